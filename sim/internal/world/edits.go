package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Finish turns a site into its building and uses up the materials there. Ask
// CutOff first. A site of tile shape leaves only its ground.
func (w *World) Finish(site Place) {
	plan := w.PlanOf(site)
	for g := range w.Rules.GoodCount() {
		w.Consume(site, g, w.Held(site)[g])
	}
	w.markPlaceDirty(site)
	w.Sites.Remove(site)
	w.fillPlaceCache(site)
	if plan.Kind.Zone != protocol.NoZone {
		w.Lots.Set(site, Lot{})
	}
	w.rewire(plan)
	w.Requeue()
	w.updateOffers(site)
	b := w.Buildings.Get(site)
	b.Status, b.LastRan = protocol.Status{}, w.Tick
	if plan.Kind.Shape == protocol.ShapeTile {
		w.occupy(plan.Area, 0)
		w.removePlace(site)
	}
	for t := range plan.Area.Tiles() {
		w.SetGround(t, plan.Ground(t, w.Terrain.At(t)))
	}
	w.regrid(plan.Area)
	w.Edits++
	if plan.Blocks(plan.Area.Min) {
		w.clearOff(plan.Area)
	}
}

// Demolish removes a building or cancels a site. Its goods are left in piles.
func (w *World) Demolish(place Place) {
	plan, held := w.PlanOf(place), *w.Held(place)
	w.rewire(plan)
	razed := plan.IsRoom() && w.Finished(place)
	w.markPlaceDirty(place)
	w.occupy(plan.Area, 0)
	w.removePlace(place)
	w.Requeue()
	if razed {
		for t := range plan.Area.Tiles() {
			w.SetGround(t, protocol.Grass)
		}
	}
	w.regrid(plan.Area)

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
	w.SetGround(t, protocol.Grass)
	w.Stumps = append(w.Stumps, Stump{At: t, Felled: w.Tick})
	if w.felling[t] {
		w.markAreaDirty(protocol.Square(t, 1))
	}
}

// Sprout grows a tree on a tile if that harms nothing, and reports whether it did.
func (w *World) Sprout(t protocol.Tile) bool {
	area := protocol.Square(t, 1)
	if !w.OnMap(t) || w.Terrain.At(t) != protocol.Grass || w.piles[t] != 0 {
		return false
	}
	for near := range area.Grow(1).Tiles() {
		if w.Occupant(near) != 0 || w.OnMap(near) && w.Terrain.At(near) == protocol.Door {
			return false
		}
	}
	if !w.leavesWayRound(t) || w.coversLastShore(area, area.Contains) {
		return false
	}
	w.SetGround(t, protocol.Tree)
	w.clearOff(area)
	return true
}

// clearOff moves people and piles off the newly blocked tiles of an area.
func (w *World) clearOff(area protocol.Rect) {
	if w.markAreaDirty(area); w.mayBeOccupied(area) {
		for p, position := range ecs.Query(w.Positions) {
			if area.Contains(position.Tile) && !w.Grid.Open(position.Tile) {
				*position = Position{Tile: w.stepAside(position.Tile, area), Heading: position.Heading}
				w.markOccupied(position.Tile)
				w.Reroute(p)
			}
		}
	}
	for t := range area.Tiles() {
		if pile := w.piles[t]; pile != 0 && !w.Grid.Open(t) {
			held := *w.Held(pile)
			delete(w.piles, t)
			w.markPlaceDirty(pile)
			w.removePlace(pile)
			moved := w.pileOn(w.stepAside(t, area))
			for g := range w.Rules.GoodCount() {
				w.Held(moved)[g] += held[g]
			}
			w.updateOffers(moved)
		}
	}
}

// stepAside returns t if it is open, and otherwise the nearest tile outside the
// area. Whoever put something on t came by such a tile, and CutOff keeps one open.
func (w *World) stepAside(t protocol.Tile, area protocol.Rect) protocol.Tile {
	if w.Grid.Open(t) {
		return t
	}
	aside, _ := w.Closest(Around(area), w.outside(area), t)
	return aside
}
