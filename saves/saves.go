// Package saves stores games in files, in the format of docs/saves.md. It knows
// a game only as a state.Record, and imports nothing else of the simulation but
// its protocol.
package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"hearthgrid/sim/state"
)

// Version is the format that Write writes, and the newest that Read reads.
const Version = 2

// Extension ends the name of a save.
const Extension = ".hgsave"

// Save is what a file held.
type Save struct {
	Version int // of the file's format
	Record  *state.Record
}

// Read opens a save. It never changes the file.
func Read(path string) (Save, error) {
	file, err := os.Open(path)
	if err != nil {
		return Save{}, describe(path, err)
	}
	var save Save
	if err = checkSize(file); err == nil {
		save, err = decode(file)
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return Save{}, describe(path, err)
	}
	return save, nil
}

// Write saves a game. The file is replaced whole or not at all.
func Write(path string, record *state.Record) error {
	data, err := encode(record)
	if err == nil {
		err = replace(path, data)
	}
	if err != nil {
		return fmt.Errorf("cannot save to %w", describe(path, err))
	}
	return nil
}

func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	} else if err == nil {
		mode = old.Mode().Perm()
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if err != nil {
		return err
	}
	_, err = temporary.Write(data)
	if err = errors.Join(err, temporary.Chmod(mode), temporary.Sync(), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary.Name()))
	}
	// Syncing the folder makes the rename itself last. Not every system can.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

// describe names the user's path once, in place of whichever one the system named.
func describe(path string, err error) error {
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
