//go:build !js

package playerfiles

import (
	"io/fs"
	"os"
	"path/filepath"

	"hearthgrid/internal/wholefile"
)

// Open opens a file for reading.
func Open(path string) (fs.File, error) { return os.Open(path) }

// Folder returns the files of a folder, which need not exist.
func Folder(path string) fs.FS { return os.DirFS(path) }

// Exists reports whether something is known to be at a path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Write replaces a file whole, and makes its folder if that is missing.
func Write(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return wholefile.Write(path, text)
}

// Rename moves a file, over any that is in its way.
func Rename(from, to string) error { return wholefile.Rename(from, to) }

// Remove deletes a file.
func Remove(path string) error { return wholefile.Remove(path) }
