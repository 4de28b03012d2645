package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// Finish turns a site into its building and uses up the materials there. Ask
// placement.CutOff first. A site of tile shape leaves only its ground.
func (w *World) Finish(site Place) {
	plan := w.PlanOf(site)
	for g := range w.Rules.GoodCount() {
		w.Consume(site, g, w.Held(site, g))
	}
	w.markPlaceDirty(site)
	w.requeue(site, false)
	w.Sites.Remove(site)
	w.fillPlaceCache(site)
	if plan.Kind.Zone != protocol.NoZone {
		w.Lots.Set(site, Lot{})
	}
	w.notePowerEdit(plan)
	w.updateOffers(site)
	b := w.Buildings.Get(site)
	b.Status, b.LastRan, b.Promotion = protocol.Status{}, w.Tick, 0
	if plan.Kind.Shape == protocol.ShapeTile {
		w.occupy(plan.Area, 0)
		w.removePlace(site)
	}
	for t := range plan.Area.Tiles() {
		w.SetGround(t, plan.Ground(t, w.Terrain.At(t)))
	}
	w.updateGrids(plan.Area)
	w.Edits++
	if plan.Blocks(plan.Area.Min) {
		w.moveOffBlocked(plan.Area)
	}
}

// Demolish removes a building or cancels a site. Its goods are left in piles.
func (w *World) Demolish(place Place) {
	plan, held := w.PlanOf(place), w.AllHeld(place)
	w.notePowerEdit(plan)
	razed := plan.IsRoom() && w.Finished(place)
	if !w.Finished(place) {
		w.requeue(place, false)
	}
	w.markPlaceDirty(place)
	w.occupy(plan.Area, 0)
	w.removePlace(place)
	if razed {
		for t := range plan.Area.Tiles() {
			w.SetGround(t, protocol.Grass)
		}
	}
	w.updateGrids(plan.Area)

	inside := plan.Inside()
	across, down, piles := inside.Max.X-inside.Min.X, inside.Max.Y-inside.Min.Y, int32(0)
	for g := range w.Rules.GoodCount() {
		if held[g] > 0 {
			t := inside.Min.Add(protocol.Tile{X: piles % across, Y: piles / across % down})
			w.adjust(w.pileOn(w.stepAside(t, plan.Area)), g, held[g])
			piles++
		}
	}
}

// Fell leaves a stump where a tree stood.
func (w *World) Fell(t protocol.Tile) {
	w.Stumps = append(w.Stumps, Stump{At: t, Felled: w.Tick})
	w.Clear(t)
}

// Clear turns a tile into grass, and stops anyone who was gathering from it.
func (w *World) Clear(t protocol.Tile) {
	w.SetGround(t, protocol.Grass)
	if w.felling[t] {
		w.markAreaDirty(protocol.Square(t, 1))
	}
}

// GrowTree puts a tree on a tile where package placement allows one.
func (w *World) GrowTree(t protocol.Tile) { w.Lay(t, protocol.Tree) }

// Lay changes a tile's ground where package placement allows it, and moves whoever and whatever it displaces.
func (w *World) Lay(t protocol.Tile, ground protocol.Ground) {
	w.SetGround(t, ground)
	if ground.Blocks() {
		w.moveOffBlocked(protocol.Square(t, 1))
	}
}

// occupiedTiles caches the tiles on which someone may be standing, so that an order of a thousand
// pieces scans the people once and not once for each piece. Edits come before anyone walks in a tick,
// so it stays valid for all the edits of one tick.
type occupiedTiles struct {
	tiles spatial.TileSet
	taken protocol.Tick
}

// mayBeOccupied reports whether anyone may be in an area.
func (w *World) mayBeOccupied(area protocol.Rect) bool {
	s := &w.occupiedTiles
	if !s.tiles.InUse() || s.taken != w.Tick {
		s.tiles.Reset(&w.Terrain)
		s.taken = w.Tick
		for _, position := range ecs.Query(w.Positions) {
			s.tiles.Add(position.Tile)
		}
	}
	return s.tiles.Meets(area)
}

// moveOffBlocked moves people and piles off the newly blocked tiles of an area.
func (w *World) moveOffBlocked(area protocol.Rect) {
	w.moveOffTo(area, func(t protocol.Tile) protocol.Tile { return w.stepAside(t, area) })
}

// Flood takes away a tile of bridge, and moves whoever and whatever is on it to a bank. Ask
// placement.Flooding first.
func (w *World) Flood(t, bank protocol.Tile) {
	w.SetGround(t, protocol.Water)
	w.moveOffTo(protocol.Square(t, 1), func(protocol.Tile) protocol.Tile { return bank })
}

// moveOffTo is moveOffBlocked with a function that gives an open tile for each blocked one.
func (w *World) moveOffTo(area protocol.Rect, refuge func(protocol.Tile) protocol.Tile) {
	w.markAreaDirty(area)
	for _, p := range w.PeopleOn(area) {
		if position := w.Positions.At(p); !w.Grid.Open(position.Tile) {
			*position = Position{Tile: refuge(position.Tile), Heading: position.Heading}
			w.Displaced++
			w.occupiedTiles.tiles.Add(position.Tile)
			w.indexPersonAt(p, position.Tile)
			w.Reroute(p)
		}
	}
	for t := range area.Tiles() {
		if pile := w.piles[t]; pile != 0 && !w.Grid.Open(t) {
			held := w.AllHeld(pile)
			delete(w.piles, t)
			w.markPlaceDirty(pile)
			w.removePlace(pile)
			moved := w.pileOn(refuge(t))
			for g := range w.Rules.GoodCount() {
				w.holding(moved, g).held += held[g]
			}
			w.updateOffers(moved)
		}
	}
}

// stepAside returns t if it is open, and otherwise the nearest open tile around the area. One always
// exists: whatever is on t got there through such a tile, and placement.CutOff keeps one open.
func (w *World) stepAside(t protocol.Tile, area protocol.Rect) protocol.Tile {
	if w.Grid.Open(t) {
		return t
	}
	aside, _ := spatial.Around(area).Closest(w.Grid, spatial.Outside(w.Grid, area), t)
	return aside
}

// dirtySet records the changes that may have made someone's task or route invalid. It may include more
// than is necessary, and nothing is pending between steps and commands.
type dirtySet struct {
	pending bool
	places  []bool           // by index: gone, paused, abandoned or built against
	chunks  spatial.ChunkSet // with a tile newly blocked or cut off, or a reserved tree felled
	areas   []protocol.Rect  // by chunk, for those in the set: what the newly blocked tiles are within
	nearby  spatial.ChunkSet // those that have such an area, and the chunks around them
	splits  uint64           // the grid's Splits at the last ClearDirty

	placeList []int           // the indexes that are set in places
	chunkList []protocol.Tile // a tile of each of chunks
}

// usualEdits is more than the edits of an ordinary tick touch, so that such a tick allocates nothing.
const usualEdits = 256

func newDirtySet(terrain *protocol.Terrain) dirtySet {
	return dirtySet{
		chunks: spatial.NewChunkSet(terrain), nearby: spatial.NewChunkSet(terrain), areas: make([]protocol.Rect, spatial.ChunkCount(terrain)),
		placeList: make([]int, 0, usualEdits), chunkList: make([]protocol.Tile, 0, usualEdits),
	}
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
	for chunk := range spatial.ChunksOf(area.Grow(1 + protocol.ChunkSize).Intersect(w.Terrain.Bounds())) {
		w.dirtySet.nearby.Put(chunk.Min, true)
	}
	for t := range area.Grow(1).Intersect(w.Terrain.Bounds()).Tiles() {
		w.dirtySet.addChunk(t)
		edited := &w.dirtySet.areas[spatial.ChunkOf(&w.Terrain, t)]
		*edited = enclose(*edited, t)
		if place := w.Occupant(t); place != 0 {
			w.markPlaceDirty(place)
		}
	}
}

// enclose returns the smallest area that has another, which may be empty, and a tile.
func enclose(area protocol.Rect, t protocol.Tile) protocol.Rect {
	if area.Empty() {
		return protocol.Square(t, 1)
	}
	return protocol.Rect{
		Min: protocol.Tile{X: min(area.Min.X, t.X), Y: min(area.Min.Y, t.Y)},
		Max: protocol.Tile{X: max(area.Max.X, t.X+1), Y: max(area.Max.Y, t.Y+1)},
	}
}

// mayBeBlocked reports whether an area of the map may have a tile that is newly blocked.
func (w *World) mayBeBlocked(area protocol.Rect) bool {
	for chunk := range spatial.ChunksOf(area) {
		if w.dirtySet.chunks.Has(chunk.Min) && !w.dirtySet.areas[spatial.ChunkOf(&w.Terrain, chunk.Min)].Intersect(area).Empty() {
			return true
		}
	}
	return false
}

// Dirty reports whether any edit is yet to be reconciled.
func (w *World) Dirty() bool { return w.dirtySet.pending }

// TouchedByEdits reports whether the edits in the dirty set could affect someone's task, or the step that they are taking.
func (w *World) TouchedByEdits(p Person) bool {
	u, task := &w.dirtySet, w.Tasks.At(p)
	for _, place := range [...]Place{task.From, task.To, task.Venue, w.Loads.At(p).For} {
		if i := ecs.Index(place); i < len(u.places) && u.places[i] && place != 0 {
			return true
		}
	}
	at := w.Positions.At(p).Tile
	if u.chunks.Has(at) || u.chunks.Has(task.Goal) || task.Felling && u.chunks.Has(task.Source) {
		return true
	}
	return u.splits != w.Grid.Splits() && task.To != 0 // They may be cut off from where their load is to go.
}

// The compiler refuses this if a leg of a path could reach beyond the chunks around the one where it starts.
const _ uint = protocol.ChunkSize - uint(nav.LongestLeg)

// RouteBlockedByEdits reports whether someone can no longer walk their path.
func (w *World) RouteBlockedByEdits(p Person) bool {
	at, path := w.Positions.At(p).Tile, &w.Routes.At(p).Path
	for from, to := range path.Legs(at) {
		if w.dirtySet.nearby.Has(from) && w.mayBeBlocked(protocol.Span(from, to)) {
			return !w.Grid.Walkable(at, *path)
		}
	}
	return false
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
		for chunk := range spatial.ChunksOf(protocol.Square(t, 1).Grow(protocol.ChunkSize).Intersect(w.Terrain.Bounds())) {
			u.nearby.Put(chunk.Min, false)
		}
		u.areas[spatial.ChunkOf(&w.Terrain, t)] = protocol.Rect{}
	}
	u.placeList, u.chunkList = u.placeList[:0], u.chunkList[:0]
}
