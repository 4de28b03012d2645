package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// dirtySet records the changes that may have made someone's task or route invalid. It may include more
// than is necessary, and nothing is pending between steps and commands.
type dirtySet struct {
	pending bool
	places  []bool           // by index: gone, paused, abandoned or built against
	chunks  spatial.ChunkSet // with a tile newly blocked or cut off, or a reserved tree felled
	splits  uint64           // the grid's Splits at the last ClearDirty

	placeList []int           // the indexes that are set in places
	chunkList []protocol.Tile // a tile of each of chunks
}

// usualEdits is more than the edits of an ordinary tick touch, so that such a tick allocates nothing.
const usualEdits = 256

func newDirtySet(terrain *protocol.Terrain) dirtySet {
	return dirtySet{chunks: spatial.NewChunkSet(terrain), placeList: make([]int, 0, usualEdits), chunkList: make([]protocol.Tile, 0, usualEdits)}
}

func (u *dirtySet) addChunk(t protocol.Tile) {
	if !u.chunks.Has(t) {
		u.chunks.Put(t, true)
		u.chunkList = append(u.chunkList, t)
	}
}

func (w *World) markPlaceDirty(place Place) {
	u := &w.dirtySet
	u.places = append(u.places, make([]bool, w.Places.Slots()-len(u.places))...)
	u.pending = true
	if slot := ecs.Index(place); !u.places[slot] {
		u.places[slot], u.placeList = true, append(u.placeList, slot)
	}
}

func (w *World) markAreaDirty(area protocol.Rect) {
	w.dirtySet.pending = true
	for t := range area.Grow(1).Intersect(w.Terrain.Bounds()).Tiles() {
		w.dirtySet.addChunk(t)
		if place := w.Occupant(t); place != 0 {
			w.markPlaceDirty(place)
		}
	}
}

// Dirty reports whether any edit is yet to be reconciled.
func (w *World) Dirty() bool { return w.dirtySet.pending }

// TouchedByEdits reports whether the edits in the dirty set could affect someone's task or route.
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
	for _, slot := range u.placeList {
		u.places[slot] = false
	}
	for _, t := range u.chunkList {
		u.chunks.Put(t, false)
	}
	u.placeList, u.chunkList = u.placeList[:0], u.chunkList[:0]
}
