package wholefile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// longestPlainName leaves room for what a lock file's name adds, within the usual 255 bytes.
const longestPlainName = 240

// ErrLocked is the error for a file that has another writer.
var ErrLocked = errors.New("it has another writer")

// Lock makes its holder the only writer of a file, among those that ask for one. It never
// holds up a reader, and the system ends it with the process. As Write replaces the file
// itself, what is locked is a hidden file beside it. A Lock is not safe for concurrent use.
type Lock struct {
	target string
	flock  *flock.Flock
}

// TryLock locks the file that a path leads to, which need not exist. It does not wait.
func TryLock(path string) (*Lock, error) {
	target, _, err := locate(path)
	if err != nil {
		return nil, err
	}
	folder, name := filepath.Split(target)
	if len(name) > longestPlainName {
		name = fmt.Sprintf("%x", sha256.Sum256([]byte(name)))
	}
	l := &Lock{target, flock.New(filepath.Join(folder, "."+name+".lock"), flock.SetPermissions(0o644))}
	if err := l.acquire(); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Lock) acquire() error {
	for {
		locked, err := l.flock.TryLock()
		failure, _ := errors.AsType[*fs.PathError](err)
		switch {
		case failure != nil && failure.Op == "open":
			return err
		case err != nil:
			return nil //nolint:nilerr // Where the system has no locks, it is better to save without one than not at all.
		case !locked:
			return ErrLocked
		case !l.orphaned():
			return nil
		}
		// The last holder removed the lock file between its opening and its locking here.
		if err := l.flock.Unlock(); err != nil {
			return err
		}
	}
}

// orphaned reports whether the lock is on a file that has since been removed or replaced.
func (l *Lock) orphaned() bool {
	held, err := l.flock.Stat()
	if err != nil || !l.flock.Locked() {
		return false
	}
	named, err := os.Stat(l.flock.Path())
	return err != nil || !os.SameFile(held, named)
}

// Write is the package's Write. If the lock file has been removed, it locks again first.
func (l *Lock) Write(data []byte) error {
	if l.orphaned() {
		_ = l.flock.Unlock() // it guards nothing any more
	}
	if err := l.acquire(); err != nil {
		return err
	}
	return Write(l.target, data)
}

// Unlock ends the lock, and removes its file. One that is left behind blocks nobody.
func (l *Lock) Unlock() {
	switch {
	case runtime.GOOS == "windows": // It removes no file that is open, so it cannot remove the next holder's.
		_ = l.flock.Unlock()
		_ = os.Remove(l.flock.Path())
	case l.orphaned():
		_ = l.flock.Unlock()
	case l.flock.Locked(): // Once it was unlocked, the file could be the next holder's.
		_ = os.Remove(l.flock.Path())
		_ = l.flock.Unlock()
	}
}
