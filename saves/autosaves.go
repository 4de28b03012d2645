package saves

import (
	"os"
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
	own    []string // the oldest first
}

// Write saves a game, and then removes the folder's oldest autosaves if it has over a dozen.
func (a *Autosaves) Write(record *state.Record) error {
	path, others := a.Folder.NewPath(Autosave, record.Summary.Seed), a.own
	if len(a.own) == autosavesOfAGame {
		path, others = a.own[0], a.own[1:]
	}
	if err := a.Folder.Write(path, record); err != nil {
		return err
	}
	a.own = append(slices.Clone(others), path)
	rest := slices.DeleteFunc(a.Folder.List(), func(e Entry) bool { return e.Kind != Autosave || slices.Contains(a.own, e.Path) })
	for _, old := range rest[min(autosavesInAll-len(a.own), len(rest)):] {
		_ = os.Remove(old.Path) // one too many does no harm
	}
	return nil
}
