package world

import (
	"iter"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// tileMap is the ground, which is state, and the caches that follow from the
// ground and the buildings on it.
type tileMap struct {
	Terrain protocol.Terrain // change it only through SetGround
	Grid    *nav.Grid
	Edits   uint64 // changes to the map since it was made or loaded

	occupants []uint32  // by tile: one more than the index of the building on it
	wires     *nav.Grid // nil until first asked for
	changes   changes
	fields    fields
	sources   [protocol.Rock - protocol.Water + 1]sources
}

func (w *World) rebuildMap() {
	t := &w.Terrain
	t.Width, t.Height = w.Settings.Width, w.Settings.Height
	chunks := w.chunkOf(protocol.Tile{X: t.Width - 1, Y: t.Height - 1}) + 1
	t.Revisions = make([]uint32, chunks)
	for i := range t.Revisions {
		t.Revisions[i] = 1
	}
	w.Grid, w.wires, w.fields = nav.NewGrid(t.Width, t.Height), nil, fields{}
	w.occupants = make([]uint32, len(t.Ground))
	w.dirtySet = dirtySet{chunks: w.newChunkSet()}
	w.rebuildSources()
	for place := range ecs.Query(w.Buildings) {
		w.occupy(w.PlanOf(place).Area, place)
	}
	w.regrid(t.Bounds())
	w.ClearDirty()
}

func (w *World) cell(t protocol.Tile) int32 { return t.Y*w.Terrain.Width + t.X }

func (w *World) chunkOf(t protocol.Tile) int32 {
	return t.Y/protocol.ChunkSize*w.Terrain.ChunksAcross() + t.X/protocol.ChunkSize
}

// OnMap reports whether t is a tile of the map.
func (w *World) OnMap(t protocol.Tile) bool { return w.Terrain.Bounds().Contains(t) }

// Occupant returns the building or site on a tile, or zero.
func (w *World) Occupant(t protocol.Tile) Place {
	if !w.OnMap(t) || w.occupants[w.cell(t)] == 0 {
		return 0
	}
	return w.Places.At(int(w.occupants[w.cell(t)] - 1))
}

func (w *World) occupy(area protocol.Rect, place Place) {
	mark := uint32(0)
	if place != 0 {
		mark = uint32(ecs.Index(place) + 1)
	}
	for t := range area.Tiles() {
		w.occupants[w.cell(t)] = mark
		w.changes.note(w.cell(t))
	}
	w.Edits++
}

// SetGround changes one tile. Before blocking one, make sure that it traps nobody.
func (w *World) SetGround(t protocol.Tile, ground protocol.Ground) {
	was := w.Terrain.At(t)
	if was == ground {
		return
	}
	w.Terrain.Ground[w.cell(t)] = ground
	w.Terrain.Revisions[w.chunkOf(t)]++
	w.changes.note(w.cell(t))
	w.noteSource(t, was, false)
	w.noteSource(t, ground, true)
	w.regrid(protocol.Square(t, 1))
	w.Edits++
	if was.Conducts() || ground.Conducts() {
		w.PowerEdits++
	}
	if was == protocol.Road || ground == protocol.Road {
		near := protocol.Square(t, 1).Grow(w.Rules.Town.RoadReach).Intersect(w.Terrain.Bounds())
		for at := range near.Tiles() {
			if place := w.Occupant(at); place != 0 && w.PlanOf(place).Area.Intersect(near).Min == at {
				w.RoadChecks = append(w.RoadChecks, place)
			}
		}
	}
}

// regrid tells the grid the pace of each tile of an area.
func (w *World) regrid(area protocol.Rect) {
	if w.wires != nil {
		w.rewireTiles(area)
	}
	for t := range area.Tiles() {
		place := w.Occupant(t)
		switch ground := w.Terrain.At(t); {
		case ground.Blocks(), place != 0 && w.Sites.Get(place) == nil && w.PlanOf(place).Kind.Shape == protocol.ShapeSolid:
			w.Grid.SetPace(t, nav.Blocked)
		case ground == protocol.Road:
			w.Grid.SetPace(t, nav.Pace(w.Rules.People.RoadStep))
		default:
			w.Grid.SetPace(t, nav.Pace(w.Rules.People.Step))
		}
	}
}

// Ring visits the tiles that surround an area, clockwise from its north-west
// corner. Each shares a side with the one before.
func Ring(area protocol.Rect) iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		t := area.Min.Add(protocol.Tile{X: -1, Y: -1})
		for side := range 4 {
			length := [2]int32{area.Max.X - area.Min.X, area.Max.Y - area.Min.Y}[side%2] + 1
			for range length {
				if !yield(t) {
					return
				}
				t = t.Add(nav.Sides[(side+3)%4])
			}
		}
	}
}
