package saves

import (
	"slices"

	"hearthgrid/sim/state"
)

const (
	autosavesOfAGame = 3
	autosavesInAll   = 12
)

// Autosaves are those of one sitting. It takes turns among three files of its own,
// so that one game never pushes out all of another's.
type Autosaves struct {
	Folder Folder
	// Hold keeps its files claimed until Release, so that no other sitting removes or reuses them.
	Hold bool

	own  []string         // the oldest first
	held map[string]*File // by path
}

// Write saves a game, and then removes the folder's oldest autosaves if it has over a dozen.
// It spares those that are in play.
func (a *Autosaves) Write(record *state.Record) error {
	file, err := a.claimNext(record.Summary.Seed)
	if err != nil {
		return err
	}
	err = file.Write(record)
	if a.Hold && err == nil {
		a.held[file.path] = file
	} else {
		delete(a.held, file.path)
		file.Release()
	}
	if err != nil {
		return err
	}
	a.own = append(a.own[max(len(a.own)-autosavesOfAGame+1, 0):], file.path)
	rest := slices.DeleteFunc(a.Folder.List(), func(e Entry) bool { return e.Kind != Autosave || slices.Contains(a.own, e.Path) })
	for _, old := range rest[min(autosavesInAll-len(a.own), len(rest)):] {
		_ = remove(old.Path) // one too many does no harm
	}
	return nil
}

// claimNext returns the oldest of its three files, or a new one if it has fewer or cannot have that.
func (a *Autosaves) claimNext(seed int64) (*File, error) {
	if a.held == nil {
		a.held = map[string]*File{}
	}
	if len(a.own) == autosavesOfAGame && a.Folder.create() == nil {
		if file := a.held[a.own[0]]; file != nil {
			return file, nil
		}
		if file, err := Claim(a.own[0]); err == nil {
			return file, nil
		}
	}
	return a.Folder.ClaimNew(Autosave, seed)
}

// Release ends the claims that Hold has kept.
func (a *Autosaves) Release() {
	for _, file := range a.held {
		file.Release()
	}
	a.held = nil
}
