package wholefile

import (
	"os"

	"github.com/rogpeppe/go-internal/robustio"
)

// Windows neither renames, replaces nor removes a file while another program has it open, and virus
// scanners and indexers open each new file for a moment. These functions try again for about two seconds.

// Rename is os.Rename, but outlasts a brief use of either file.
func Rename(from, to string) error { return robustio.Rename(from, to) }

// Remove is os.Remove, but outlasts a brief use of the file.
func Remove(path string) error {
	if info, err := os.Lstat(path); err != nil || info.IsDir() {
		return os.Remove(path) // RemoveAll would pass over a missing file, and empty a folder.
	}
	return robustio.RemoveAll(path)
}
