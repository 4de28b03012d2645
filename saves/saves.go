// Package saves stores games in files, in the format of docs/save-format.md. It knows
// a game only as a state.Record, and imports nothing else of the simulation but
// its protocol.
package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"hearthgrid/internal/wholefile"
	"hearthgrid/sim/state"
)

// Version is the format that Write writes, and the newest that Read reads.
const Version = 7

// Extension ends the name of a save.
const Extension = ".hgsave"

// Save is what a file held.
type Save struct {
	Version int // of the file's format
	Record  *state.Record
}

// Read opens a save of any format. It never changes the file.
func Read(path string) (save Save, err error) {
	err = withFile(path, func(file *os.File, _ int64) error {
		save, err = Decode(file)
		return err
	})
	return save, err
}

func withFile(path string, read func(file *os.File, size int64) error) error {
	file, err := os.Open(path)
	if err != nil {
		return describe(path, err)
	}
	info, err := file.Stat()
	if err == nil && info.Size() > largestFile {
		err = errTooLarge
	} else if err == nil {
		err = read(file, info.Size())
	}
	if err := cmp.Or(err, file.Close()); err != nil {
		return describe(path, err)
	}
	return nil
}

// Decode is Read for a save that is not at a path.
func Decode(r io.Reader) (Save, error) {
	version, found, err := unpack(r)
	if err == nil {
		err = migrateSections(migrations, version, found)
	}
	if err != nil {
		return Save{}, err
	}
	record, err := decode(found)
	if err == nil {
		err = migrateImages(migrations, version, record)
	}
	return Save{version, record}, err
}

// Write saves a game, unless the file is in play. Whatever goes wrong, the file is
// replaced whole or not at all.
func Write(path string, record *state.Record) error {
	file, err := Claim(path)
	if err != nil {
		return err
	}
	defer file.Release()
	return file.Write(record)
}

// describe names the user's path once, in place of whichever one the system named.
func describe(path string, err error) error {
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	} else if system, ok := errors.AsType[*os.LinkError](err); ok {
		err = system.Err
	} else if errors.Is(err, wholefile.ErrLocked) {
		err = ErrInPlay
	}
	return fmt.Errorf("%s: %w", path, err)
}
