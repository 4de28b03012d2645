package world

import (
	"hearthgrid/ecs"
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
	side, piles := inside.Max.X-inside.Min.X, int32(0)
	for g := range w.Rules.GoodCount() {
		if held[g] > 0 {
			t := inside.Min.Add(protocol.Tile{X: piles % side, Y: piles / side % side})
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
func (w *World) GrowTree(t protocol.Tile) {
	w.SetGround(t, protocol.Tree)
	w.moveOffBlocked(protocol.Square(t, 1))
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
