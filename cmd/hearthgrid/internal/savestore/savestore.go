// Package savestore is where games are kept on disk: it opens saves as games, and writes
// autosaves, last saves and crash files in the player's folder. It imports sim and saves.
package savestore

import (
	"errors"
	"fmt"

	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/state"
)

// Store saves games in the player's folder, for the window and the server alike.
type Store struct {
	Folder   saves.Folder
	NoFolder error // why nothing can be saved
}

// ForUser returns the store of the player's own folder.
func ForUser() (s Store) {
	s.Folder, s.NoFolder = saves.UserFolder()
	return s
}

// Write saves a game at a path in the folder.
func (s Store) Write(path string, record *state.Record) error {
	if s.NoFolder != nil {
		return s.NoFolder
	}
	return s.Folder.Write(path, record)
}

// Autosaver returns what writes the autosaves of one game.
func (s Store) Autosaver() func(*state.Record) error {
	if s.NoFolder != nil {
		return func(*state.Record) error { return s.NoFolder }
	}
	return (&saves.Autosaves{Folder: s.Folder}).Write
}

// WriteLast saves a game that is stopping at path, or in the folder if that is empty or
// fails, so that a game outlives a bad path. A lost colony is not saved over the file that
// it came from. It returns where the game was saved, if anywhere, even beside an error.
func (s Store) WriteLast(record *state.Record, path string, from Origin) (saved string, err error) {
	if path != "" {
		err = saves.Write(path, record)
		if err == nil {
			return path, nil
		}
	}
	if record.Summary.People == 0 {
		from = Origin{}
	}
	path = s.Folder.ColonyPath(from.OwnFile(), record.Summary.Seed)
	if failure := s.Write(path, record); failure != nil {
		return "", errors.Join(err, failure)
	}
	return path, err
}

// Load opens the save at a path as a game.
func Load(path string) (*sim.Game, saves.Save, error) {
	save, err := saves.Read(path)
	if err != nil {
		return nil, save, err
	}
	game, err := sim.Restore(save.Record)
	if err != nil {
		return nil, save, fmt.Errorf("%s: %w", path, err)
	}
	return game, save, nil
}
