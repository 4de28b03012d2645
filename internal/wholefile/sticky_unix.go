//go:build unix

package wholefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

var errNotOwner = errors.New("it belongs to another user, and in that folder only its owner may replace it")

// checkReplaceable finds the file that a user cannot replace although its folder takes new ones:
// someone else's, in a folder with the sticky bit, such as /tmp.
func checkReplaceable(path string, user int) error {
	file, fileErr := os.Stat(path)
	folder, folderErr := os.Stat(filepath.Dir(path))
	if fileErr == nil && folderErr == nil && folder.Mode()&fs.ModeSticky != 0 && user != 0 && !owns(user, file) && !owns(user, folder) {
		return errNotOwner
	}
	return nil
}

func owns(user int, file fs.FileInfo) bool {
	status, known := file.Sys().(*syscall.Stat_t)
	return !known || int(status.Uid) == user
}
