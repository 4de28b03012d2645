// Package savestore is where games are kept on disk: it opens saves as games, and writes
// autosaves, last saves and crash files in the player's folder. It keeps claims on those that
// are in play. It imports sim and saves.
package savestore

import (
	"fmt"

	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/state"
)

// Store saves games in the player's folder, for the window and the server alike. A program
// has one, made by In or ForUser.
type Store struct {
	Folder   saves.Folder
	NoFolder error // why nothing can be saved

	claims *claims
}

// In returns the store of a folder.
func In(folder saves.Folder) Store {
	return Store{Folder: folder, claims: &claims{users: map[*saves.File]int{}}}
}

// ForUser returns the store of the player's own folder.
func ForUser() Store {
	folder, err := saves.UserFolder()
	s := In(folder)
	s.NoFolder = err
	return s
}

// Check returns why no save could be written in the folder.
func (s Store) Check() error {
	if s.NoFolder != nil {
		return s.NoFolder
	}
	return s.Folder.Check()
}

// WriteNamed saves a game under a name that the player typed.
func (s Store) WriteNamed(name string, record *state.Record) error {
	if s.NoFolder != nil {
		return s.NoFolder
	}
	path, err := s.Folder.NamedPath(name)
	if err != nil {
		return err
	}
	return s.Folder.Write(path, record)
}

// WriteNew saves a game in a new file of a kind, and returns its path.
func (s Store) WriteNew(kind saves.Kind, record *state.Record) (path string, err error) {
	if s.NoFolder != nil {
		return "", s.NoFolder
	}
	file, err := s.Folder.ClaimNew(kind, record.Summary.Seed)
	if err != nil {
		return "", err
	}
	defer file.Release()
	return file.Path(), file.Write(record)
}

// Delete removes one of the folder's saves, unless it is in play. The program's own quick save may go.
func (s Store) Delete(path string) error {
	if path == s.OwnQuick() {
		s.ReleaseQuick()
	}
	return s.Folder.Delete(path)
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
