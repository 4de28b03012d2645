package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// upsets is what has changed that may have spoilt someone's task or route. It
// may name too much, and is empty between steps and commands.
type upsets struct {
	pending bool
	places  []bool   // by index: gone, paused, abandoned or built against
	chunks  chunkSet // with a tile newly blocked, or a reserved tree felled
	splits  uint64   // the grid's, when last all was well
}

func (w *World) upsetPlace(place Place) {
	u := &w.upsets
	u.places = append(u.places, make([]bool, w.Places.Slots()-len(u.places))...)
	u.pending, u.places[ecs.Index(place)] = true, true
}

func (w *World) upsetArea(area protocol.Rect) {
	w.upsets.pending = true
	for t := range area.Grow(1).Intersect(w.Terrain.Bounds()).Tiles() {
		w.upsets.chunks.put(t, true)
		if place := w.Occupant(t); place != 0 {
			w.upsetPlace(place)
		}
	}
}

// Unsettled reports whether any edit is yet to be reconciled.
func (w *World) Unsettled() bool { return w.upsets.pending }

// Upset reports whether those edits could have touched someone.
func (w *World) Upset(p Person) bool {
	u, task := &w.upsets, w.Tasks.At(p)
	for _, place := range [...]Place{task.From, task.To, task.Venue, w.Loads.At(p).For} {
		if i := ecs.Index(place); i < len(u.places) && u.places[i] && place != 0 {
			return true
		}
	}
	at := w.Positions.At(p).Tile
	if u.splits != w.Grid.Splits() || u.chunks.has(at) || u.chunks.has(task.Goal) || task.Felling && u.chunks.has(task.Source) {
		return true
	}
	return task.EnRoute() && u.chunks.meets(protocol.Square(at, 1).Grow(w.Routes.At(p).Path.Len()).Intersect(w.Terrain.Bounds()))
}

// Reconciled notes that every task and route is sound again.
func (w *World) Reconciled() {
	u := &w.upsets
	u.pending, u.splits = false, w.Grid.Splits()
	clear(u.places)
	clear(u.chunks)
}
