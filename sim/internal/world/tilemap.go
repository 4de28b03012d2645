package world

import (
	"cmp"
	"errors"
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// tileMap is the ground, which is state, and the caches that follow from the
// ground and the buildings on it.
type tileMap struct {
	Terrain   protocol.Terrain // Change it only through SetGround.
	Grid      *nav.Grid
	Edits     uint64          // the number of changes to the map since it was made or loaded
	Displaced uint64          // how often such a change has moved someone out of its way
	Changes   spatial.Changes // the tiles whose ground or building has changed

	occupants spatial.Layer[uint32] // by tile: the building's index plus one, or zero
	wires     *nav.Grid             // nil until Wires is first called
	roads     *nav.Grid             // nil until Roads first has a depot to serve
	fields    fields
	sources   [protocol.GroundCount]spatial.TileIndex // in use for the grounds of which isSource holds
	Spots     spatial.Spots

	addedGrounds []spatial.TileIndex // in the order of the rules
}

func (w *World) rebuildMap() {
	t := &w.Terrain
	t.Width, t.Height = w.Settings.Width, w.Settings.Height
	t.Revisions = make([]uint32, spatial.ChunkCount(t))
	for i := range t.Revisions {
		t.Revisions[i] = 1
	}
	w.Grid, w.wires, w.roads, w.fields = nav.NewGrid(t.Width, t.Height), nil, nil, fields{}
	w.occupants = spatial.NewLayer[uint32](t)
	w.dirtySet = newDirtySet(t)
	w.Grid.OnSplit = w.dirtySet.addChunk
	w.rebuildSources()
	w.indexAddedGrounds()
	w.Spots = spatial.NewSpots(&w.Terrain)
	for place := range ecs.Query(w.Buildings) {
		w.occupy(w.PlanOf(place).Area, place)
	}
	w.updateGrids(t.Bounds())
	w.ClearDirty()
}

// OnMap reports whether t is a tile of the map.
func (w *World) OnMap(t protocol.Tile) bool { return w.Terrain.Bounds().Contains(t) }

// Occupant returns the building or site on a tile, or zero.
func (w *World) Occupant(t protocol.Tile) Place {
	if !w.OnMap(t) || w.occupants.At(t) == 0 {
		return 0
	}
	return w.Places.At(int(w.occupants.At(t) - 1))
}

func (w *World) occupy(area protocol.Rect, place Place) {
	mark := uint32(0)
	if place != 0 {
		mark = uint32(ecs.Index(place) + 1)
	}
	for t := range area.Tiles() {
		w.occupants.Set(t, mark)
		w.noteTile(t, place != 0)
	}
	w.Edits++
}

// SetGround changes one tile. Before blocking one, make sure that it traps nobody.
func (w *World) SetGround(t protocol.Tile, ground protocol.Ground) {
	was := w.Terrain.At(t)
	if was == ground {
		return
	}
	w.Terrain.Ground[t.Y*w.Terrain.Width+t.X] = ground
	w.Terrain.Revisions[spatial.ChunkOf(&w.Terrain, t)]++
	w.noteTile(t, false)
	w.noteSource(t, was, false)
	w.noteSource(t, ground, true)
	w.updateGrids(protocol.Square(t, 1))
	w.Edits++
	if was.Conducts() || ground.Conducts() {
		w.PowerEdits++
	}
	if was.IsRoad() != ground.IsRoad() {
		near := protocol.Square(t, 1).Grow(w.Rules.Town.RoadReach).Intersect(w.Terrain.Bounds())
		for at := range near.Tiles() {
			if place := w.Occupant(at); place != 0 && w.PlanOf(place).Area.Intersect(near).Min == at {
				w.RoadChecks = append(w.RoadChecks, place)
			}
		}
	}
}

// updateGrids recomputes the walking pace of each tile of an area, and whether it conducts power.
func (w *World) updateGrids(area protocol.Rect) {
	if w.wires != nil {
		w.updateWires(area)
	}
	splits := w.Grid.Splits()
	for t := range area.Tiles() {
		place := w.Occupant(t)
		switch ground := w.Terrain.At(t); {
		case ground.Blocks(), place != 0 && w.Sites.Get(place) == nil && w.PlanOf(place).Kind.Shape == protocol.ShapeSolid:
			w.Grid.SetPace(t, nav.Blocked)
		case ground == protocol.Avenue:
			w.Grid.SetPace(t, nav.Pace(cmp.Or(w.Rules.People.AvenueStep, w.Rules.People.RoadStep)))
		case ground.IsRoad():
			w.Grid.SetPace(t, nav.Pace(w.Rules.People.RoadStep))
		case ground == protocol.Grass, ground == protocol.PowerLine:
			w.Grid.SetPace(t, w.barePace(t))
		default:
			w.Grid.SetPace(t, nav.Pace(w.Rules.People.Step))
		}
	}
	// Blocking tile by tile can cut off the rest of the area for a moment, which is no reason to look at everyone.
	if splits != w.Grid.Splits() && splits == w.dirtySet.splits && w.inOneRegion(area.Grow(1).Intersect(w.Terrain.Bounds())) {
		w.dirtySet.splits = w.Grid.Splits()
	}
	if w.roads != nil {
		w.updateRoads(area)
	}
}

// inOneRegion reports whether all the open tiles of an area are joined to each other.
func (w *World) inOneRegion(area protocol.Rect) bool {
	first := nav.Nowhere
	for t := range area.Tiles() {
		region := w.Grid.Region(t)
		first = cmp.Or(first, region)
		if region != nav.Nowhere && region != first {
			return false
		}
	}
	return true
}

// TryBlocking blocks some tiles of an area in the grid while judge runs, and then opens them again.
func (w *World) TryBlocking(area protocol.Rect, blocks func(protocol.Tile) bool, judge func()) {
	for t := range area.Tiles() {
		if blocks(t) {
			w.Grid.SetPace(t, nav.Blocked)
		}
	}
	defer w.updateGrids(area)
	judge()
}

// TryPlan is TryBlocking for the tiles that a plan blocks. It also opens the trees that the plan would fell.
func (w *World) TryPlan(plan footprint.Plan, judge func()) {
	for t := range plan.Area.Grow(1).Intersect(w.Terrain.Bounds()).Tiles() {
		if w.Terrain.At(t) == protocol.Tree && !w.Grid.Open(t) && plan.Clears(t) && !plan.Blocks(t) {
			w.Grid.SetPace(t, nav.Pace(w.Rules.People.Step))
			defer w.Grid.SetPace(t, nav.Blocked)
		}
	}
	w.TryBlocking(plan.Area, plan.Blocks, judge)
}

// Conducts reports whether power passes through a tile.
func (w *World) Conducts(t protocol.Tile) bool {
	if place := w.Occupant(t); place != 0 && w.Finished(place) {
		return w.KindOf(place).Conducts()
	}
	return w.OnMap(t) && w.Terrain.At(t).Conducts()
}

// Wires returns a grid whose open tiles are those that conduct. Its regions are
// the power networks, and are repaired edit by edit like those of the ground.
func (w *World) Wires() *nav.Grid {
	if w.wires == nil {
		w.wires = nav.NewGrid(w.Terrain.Width, w.Terrain.Height)
		w.updateWires(w.Terrain.Bounds())
	}
	return w.wires
}

func (w *World) updateWires(area protocol.Rect) {
	for t := range area.Tiles() {
		pace := nav.Blocked
		if w.Conducts(t) {
			pace++
		}
		w.wires.SetPace(t, pace)
	}
}

// Roads returns a grid whose open tiles are the roads, so that its regions are the road networks. It
// is nil while no depot stands. In a parallel pass, RefreshCaches must have been called first.
func (w *World) Roads() *nav.Grid {
	if w.Offering(Depot).Len() == 0 {
		return nil
	}
	if w.roads == nil {
		w.buildRoads()
	}
	return w.roads
}

func (w *World) buildRoads() {
	w.roads = nav.NewGrid(w.Terrain.Width, w.Terrain.Height)
	w.updateRoads(w.Terrain.Bounds())
}

func (w *World) updateRoads(area protocol.Rect) {
	for t := range area.Tiles() {
		pace := nav.Blocked
		if w.Terrain.At(t).IsRoad() {
			pace = w.Grid.Pace(t)
		}
		w.roads.SetPace(t, pace)
	}
}

func (w *World) notePowerEdit(changed footprint.Plan) {
	if changed.Kind.Conducts() {
		w.PowerEdits++
	}
}

// CheckMap verifies the caches whose cost follows the map's area.
func (w *World) CheckMap() error {
	fresh := *w
	fresh.rebuildMap()
	if !w.occupants.Equal(&fresh.occupants) {
		return errors.New("caches equal a recomputation: not the buildings' tiles")
	}
	if t, same := spatial.SameGrid(w.Grid, fresh.Grid, w.Terrain.Bounds()); !same {
		return fmt.Errorf("caches equal a recomputation: not the region of %v", t)
	}
	if w.wires != nil {
		if t, same := spatial.SameGrid(w.wires, fresh.Wires(), w.Terrain.Bounds()); !same {
			return fmt.Errorf("caches equal a recomputation: not the power network at %v", t)
		}
	}
	if w.roads != nil {
		fresh.buildRoads()
		if t, same := spatial.SameGrid(w.roads, fresh.roads, w.Terrain.Bounds()); !same {
			return fmt.Errorf("caches equal a recomputation: not the road network at %v", t)
		}
	}
	for i := range w.sources {
		if !w.sources[i].Equal(&fresh.sources[i]) {
			return errors.New("caches equal a recomputation: not the water, trees, rock and deposits")
		}
	}
	if !w.Spots.SameRoadways(&fresh.Spots) {
		return errors.New("caches equal a recomputation: not the roads and their sites")
	}
	return w.checkFields(&fresh)
}

// noteTile must be called after a tile's ground or building has changed. onlyTaken says that all that
// has happened is that a site now stands there.
func (w *World) noteTile(t protocol.Tile, onlyTaken bool) {
	w.Changes.Note(t)
	w.Spots.Note(t, w.IsRoadway(t), onlyTaken)
}

// IsRoadway reports whether a tile has a road, or the site of one.
func (w *World) IsRoadway(t protocol.Tile) bool {
	site := w.Occupant(t)
	return w.OnMap(t) && w.Terrain.At(t).IsRoad() || site != 0 && w.Rules.Kinds[w.Buildings.At(site).Kind].Ground.IsRoad()
}
