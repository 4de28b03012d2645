// Package wholefile replaces a file whole or not at all, whenever the program or
// the machine stops. It imports only the standard library.
package wholefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	temporaryPrefix = ".hearthgrid-saving-"
	// staleAfter is far longer than any file takes to write.
	staleAfter = time.Hour
)

// Write writes a temporary file, syncs it, and renames it to path, or to where
// path leads if it is a link. A file that was there keeps its permissions.
func Write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	} else if err == nil {
		mode = old.Mode().Perm()
	}
	removeStale(filepath.Dir(path))
	temporary, err := os.CreateTemp(filepath.Dir(path), temporaryPrefix+"*")
	if err != nil {
		return err
	}
	_, err = temporary.Write(data)
	_ = temporary.Chmod(mode) // some file systems have no modes
	if err = cmp.Or(err, temporary.Sync(), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name()) // if this fails, removeStale tries again later
		return err
	}
	// Syncing the folder makes the rename durable. Errors are ignored, because not every system
	// supports it.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

// removeStale removes, as far as it can, the temporary files of games that were killed.
func removeStale(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), temporaryPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAfter {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
