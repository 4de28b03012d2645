package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// dirtySet is what has changed that may have spoilt someone's task or route. It
// may name too much, and is empty between steps and commands.
type dirtySet struct {
	pending bool
	places  []bool           // by index: gone, paused, abandoned or built against
	chunks  spatial.ChunkSet // with a tile newly blocked, or a reserved tree felled
	splits  uint64           // the grid's, when last all was well
}

func (w *World) markPlaceDirty(place Place) {
	u := &w.dirtySet
	u.places = append(u.places, make([]bool, w.Places.Slots()-len(u.places))...)
	u.pending, u.places[ecs.Index(place)] = true, true
}

func (w *World) markAreaDirty(area protocol.Rect) {
	w.dirtySet.pending = true
	for t := range area.Grow(1).Intersect(w.Terrain.Bounds()).Tiles() {
		w.dirtySet.chunks.Put(t, true)
		if place := w.Occupant(t); place != 0 {
			w.markPlaceDirty(place)
		}
	}
}

// Dirty reports whether any edit is yet to be reconciled.
func (w *World) Dirty() bool { return w.dirtySet.pending }

// TouchedByEdits reports whether those edits could have touched someone.
func (w *World) TouchedByEdits(p Person) bool {
	u, task := &w.dirtySet, w.Tasks.At(p)
	for _, place := range [...]Place{task.From, task.To, task.Venue, w.Loads.At(p).For} {
		if i := ecs.Index(place); i < len(u.places) && u.places[i] && place != 0 {
			return true
		}
	}
	at := w.Positions.At(p).Tile
	if u.splits != w.Grid.Splits() || u.chunks.Has(at) || u.chunks.Has(task.Goal) || task.Felling && u.chunks.Has(task.Source) {
		return true
	}
	return task.EnRoute() && u.chunks.Meets(protocol.Square(at, 1).Grow(w.Routes.At(p).Path.Len()).Intersect(w.Terrain.Bounds()))
}

// ClearDirty notes that every task and route is sound again.
func (w *World) ClearDirty() {
	u := &w.dirtySet
	u.pending, u.splits = false, w.Grid.Splits()
	clear(u.places)
	clear(u.chunks)
}
