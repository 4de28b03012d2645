package savestore

import (
	"errors"
	"fmt"
	"path/filepath"

	"hearthgrid/saves"
	"hearthgrid/sim/state"
)

// GameFiles is the files in the player's folder that one game writes unasked: its colony's save
// and its autosaves. They are claimed until Release. Autosave may run beside WriteColony.
type GameFiles struct {
	// Notice is what to tell the player if the colony's save is in play elsewhere, or else "".
	Notice string

	store     Store
	origin    Origin
	colony    *saves.File // nil unless origin is a colony's save that the game has claimed
	autosaves saves.Autosaves
}

// FilesOf returns the files of a game that is about to be read from a path, which may be empty.
func (s Store) FilesOf(from string) *GameFiles {
	g := &GameFiles{store: s, autosaves: saves.Autosaves{Folder: s.Folder, Hold: true}}
	if s.NoFolder == nil && s.Folder.ColonyPath(from, 0) == from {
		var err error
		g.colony, err = s.claims.share(from)
		if errors.Is(err, saves.ErrInPlay) {
			g.Notice = fmt.Sprintf("“%s” is in play in another window or server, so this game will be saved in a new file.", saves.Title(filepath.Base(from)))
		}
	}
	g.origin = OriginAt(from)
	return g
}

// Autosave writes the next of the game's autosaves.
func (g *GameFiles) Autosave(record *state.Record) error {
	if g.store.NoFolder != nil {
		return g.store.NoFolder
	}
	return g.autosaves.Write(record)
}

// WriteColony saves a game that is being left, and returns where. That is the colony's save which
// it came from, unless the colony is lost or another game has that file or has been saved there.
// The save of a town that has been renamed moves to a file of the new name.
func (g *GameFiles) WriteColony(record *state.Record) (path string, err error) {
	if g.store.NoFolder != nil {
		return "", g.store.NoFolder
	}
	keepsFile, previous := g.colony != nil && g.origin.OwnFile() != "" && record.Summary.People > 0, g.origin.OwnFile()
	renamed := keepsFile && saves.NamesOtherTown(previous, record.Summary.Name)
	if !keepsFile || renamed {
		file, err := g.store.Folder.ClaimColony(record.Summary.Name, record.Summary.Seed)
		if err != nil {
			return "", err
		}
		g.store.claims.release(g.colony)
		g.store.claims.add(file)
		g.colony, g.origin = file, Origin{}
	}
	if err := g.colony.Write(record); err != nil {
		return "", err
	}
	if renamed {
		_ = g.store.Folder.Delete(previous) // If another game of this program still has it, it stays as an older save.
	}
	g.origin = OriginAt(g.colony.Path())
	return g.colony.Path(), nil
}

// Release leaves the files to others. No autosave may be under way.
func (g *GameFiles) Release() {
	g.store.claims.release(g.colony)
	g.colony = nil
	g.autosaves.Release()
}
