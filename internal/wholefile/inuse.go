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
	// RemoveAll would pass over a missing file, and empty a folder. Under Wine it also gives up if the
	// other program lets go in the middle of an attempt, so os.Remove has the last word.
	if info, err := os.Lstat(path); err == nil && !info.IsDir() && robustio.RemoveAll(path) == nil {
		return nil
	}
	return os.Remove(path)
}
