package saves

import (
	"errors"
	"fmt"
	"os"

	"hearthgrid/internal/wholefile"
	"hearthgrid/sim/state"
)

// ErrInPlay is the cause when a save cannot be claimed, written or deleted because it has a writer.
var ErrInPlay = errors.New("it is in play: a window, a server or a run that saves to it is still going")

// File is a save of which the holder is the only writer, until Release or the end of the
// process. Anyone may still read it. It is not safe for concurrent use.
type File struct {
	path string
	lock *wholefile.Lock // nil once released
}

// Claim makes the caller the writer of a save, which need not exist yet. It fails if the
// save has a writer, under whatever path, or if nothing can be written there. Claim a save
// before reading it, or its last writer may change it in between.
func Claim(path string) (*File, error) {
	lock, err := wholefile.TryLock(path)
	if err != nil {
		return nil, cannotSave(path, err)
	}
	if err := wholefile.Probe(path); err != nil {
		lock.Unlock()
		return nil, cannotSave(path, err)
	}
	return &File{path, lock}, nil
}

// ClaimNew claims a path that is not in use, for a save of the game's own making. It makes the
// folder if need be. No two callers get the same path, even in different processes.
func (f Folder) ClaimNew(kind Kind, seed int64) (*File, error) { return f.claimNew(kind, seed, "") }

// ClaimColony is ClaimNew for the save that is written on leaving a game, whose file is named after its town.
func (f Folder) ClaimColony(town string, seed int64) (*File, error) {
	return f.claimNew(Colony, seed, town)
}

func (f Folder) claimNew(kind Kind, seed int64, town string) (*File, error) {
	if err := f.create(); err != nil {
		return nil, err
	}
	for n := 1; ; n++ {
		path := f.numbered(kind, seed, n, town)
		if exists(path) || exists(f.numbered(kind, seed, n, "")) { // The two would have one title.
			continue
		}
		file, err := Claim(path)
		switch {
		case errors.Is(err, ErrInPlay):
		case err == nil && exists(path): // another process wrote it just now
			file.Release()
		default:
			return file, err
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Path returns the path that was claimed.
func (f *File) Path() string { return f.path }

// Write saves a game. Whatever goes wrong, the file is replaced whole or not at all.
func (f *File) Write(record *state.Record) error {
	if f.lock == nil {
		return cannotSave(f.path, os.ErrClosed)
	}
	data, err := encode(record)
	if err == nil {
		err = f.lock.Write(data)
	}
	if err != nil {
		return cannotSave(f.path, err)
	}
	return nil
}

// Release lets others write the save. It does nothing to a nil File, or a second time.
func (f *File) Release() {
	if f != nil && f.lock != nil {
		f.lock.Unlock()
		f.lock = nil
	}
}

func cannotSave(path string, err error) error {
	return fmt.Errorf("cannot save to %w", describe(path, err))
}

// remove deletes a save unless it is in play. Removing a link harms nothing that it leads to.
func remove(path string) error {
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
		lock, err := wholefile.TryLock(path)
		if errors.Is(err, wholefile.ErrLocked) {
			return err
		}
		if err == nil { // A disk that is too full for a lock file must still let saves be deleted.
			defer lock.Unlock()
		}
	}
	return wholefile.Remove(path)
}
