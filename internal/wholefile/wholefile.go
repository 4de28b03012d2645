// Package wholefile replaces a file whole or not at all, whenever the program or
// the machine stops, and keeps a file to one writer. It imports nothing of the project.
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
	// mostLinks ends a chain of links that the system itself would follow no further.
	mostLinks = 40
)

// Write writes a temporary file, syncs it, and renames it to path, or to where
// path leads if it is a link. A file that was there keeps its permissions.
func Write(path string, data []byte) error {
	path, mode, err := locate(path)
	if err != nil {
		return err
	}
	removeStale(filepath.Dir(path))
	temporary, err := os.CreateTemp(filepath.Dir(path), temporaryPrefix+"*")
	if err != nil {
		return err
	}
	_, err = temporary.Write(data)
	_ = temporary.Chmod(mode) // some file systems have no modes
	if err = cmp.Or(err, temporary.Sync(), temporary.Close()); err == nil {
		err = Rename(temporary.Name(), path)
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

// Probe returns why Write would fail, as far as that can be known without touching the file.
func Probe(path string) error {
	path, _, err := locate(path)
	if err != nil {
		return err
	}
	return cmp.Or(ProbeFolder(filepath.Dir(path)), checkReplaceable(path, os.Geteuid()))
}

// ProbeFolder finds out whether a folder takes a new file, by writing one and removing it.
func ProbeFolder(folder string) error {
	probe, err := os.CreateTemp(folder, temporaryPrefix+"probe-*")
	if err != nil {
		return err
	}
	_, err = probe.Write([]byte{0})
	return cmp.Or(err, probe.Close(), Remove(probe.Name()))
}

// locate follows links to the file that a path names, which need not exist yet, and
// returns the permissions that it is to have.
func locate(path string) (target string, mode fs.FileMode, err error) {
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err = filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			return "", 0, err
		}
		target = filepath.Join(folder, name)
		info, err := os.Lstat(target)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return target, 0o644, nil
		case err != nil:
			return "", 0, err
		case info.Mode().IsRegular():
			return target, info.Mode().Perm(), nil
		case info.Mode()&fs.ModeSymlink == 0:
			return "", 0, errors.New("it is not an ordinary file")
		}
		path, err = os.Readlink(target)
		if err != nil {
			return "", 0, err
		}
		if !filepath.IsAbs(path) { // Join would cancel a ".." against a link before it.
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", 0, errors.New("it leads through too many links")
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
