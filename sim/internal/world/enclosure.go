package world

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Cut is someone or something that a plan would shut away. Zero means nothing.
type Cut struct {
	Person Person
	Place  Place
	Itself bool // the plan's own door
	Water  bool // the last that there is to drink
}

// CutOff returns what finishing a plan would shut away. Where the plan would
// split a region, one part counts as outside, and no person or place, nor the
// last water, may be left in another. Whatever is on the plan's own tiles steps
// outside.
func (w *World) CutOff(plan Plan) Cut {
	if !plan.Blocks(plan.Area.Min) {
		return Cut{}
	}
	if w.openings(plan.Area) == 1 && w.Grid.Open(plan.Area.Min) {
		return Cut{Place: w.smothered(plan), Water: !plan.Kind.Water && w.coversLastShore(plan.Area, plan.Blocks)}
	}

	for t := range plan.Area.Tiles() {
		if plan.Blocks(t) {
			w.Grid.SetPace(t, nav.Blocked)
		}
	}
	defer w.regrid(plan.Area)

	outside := w.outside(plan.Area)
	pockets := w.pockets(plan.Area, outside)
	if plan.IsRoom() && w.Grid.Region(plan.Doorstep()) != outside {
		return Cut{Itself: true}
	}
	cut := Cut{}
	if outside != nav.Nowhere && len(pockets) == 0 {
		cut.Place = w.stranded(plan, outside)
	} else {
		cut = w.pocketed(plan, outside, pockets)
	}
	watered := func(r nav.Region) bool { return w.HasWater(Query{From: plan.Area.Min, Region: r}, nil) }
	cut.Water = w.Settings.Feels[protocol.Thirst] && outside != nav.Nowhere && !plan.Kind.Water &&
		(w.OnShore(plan.Area) || slices.ContainsFunc(pockets, watered)) && !watered(outside)
	return cut
}

// pockets returns the regions beside an area other than the outside.
func (w *World) pockets(area protocol.Rect, outside nav.Region) (pockets []nav.Region) {
	for side := range Around(area).Tiles() {
		if r := w.Grid.Region(side); r != nav.Nowhere && r != outside && !slices.Contains(pockets, r) {
			pockets = append(pockets, r)
		}
	}
	return pockets
}

// leavesWayRound reports whether blocking an open tile would keep its region whole.
func (w *World) leavesWayRound(t protocol.Tile) bool {
	area := protocol.Square(t, 1)
	if n := w.openings(area); n <= 1 {
		return n == 1
	}
	w.Grid.SetPace(t, nav.Blocked)
	defer w.regrid(area)
	return len(w.pockets(area, w.outside(area))) == 0
}

// openings counts the separate stretches of open tiles around an area that
// share a side with it. With one, blocking the area leaves a way round.
func (w *World) openings(area protocol.Rect) int {
	var stretches int
	var touching, first, broken bool // first: the stretch before the first break touches
	for t := range Ring(area) {
		if w.Grid.Open(t) {
			touching = touching || t.X >= area.Min.X && t.X < area.Max.X || t.Y >= area.Min.Y && t.Y < area.Max.Y
			continue
		}
		if !broken {
			first, broken = touching, true
		} else if touching {
			stretches++
		}
		touching = false
	}
	if touching || first { // the last stretch runs on into the first
		stretches++
	}
	return stretches
}

// outside returns the largest region beside an area, of those that reach the
// map's edge if any does.
func (w *World) outside(area protocol.Rect) nav.Region {
	largest := nav.Nowhere
	for side := range Around(area).Tiles() {
		r := w.Grid.Region(side)
		if open, wasOpen := !w.Grid.Enclosed(r), !w.Grid.Enclosed(largest); open && !wasOpen || open == wasOpen && w.Grid.Size(r) > w.Grid.Size(largest) {
			largest = r
		}
	}
	return largest
}

// smothered is stranded for a plan that splits nothing, and so needs no trial.
func (w *World) smothered(plan Plan) Place {
	for t := range Ring(plan.Area) {
		if w.Occupant(t) != 0 {
			return w.stranded(plan, w.Grid.Region(plan.Area.Min))
		}
	}
	return 0
}

// stranded returns a neighbour that is used from the plan's tiles and from no
// other tile of the region.
func (w *World) stranded(plan Plan, region nav.Region) Place {
	for t := range Ring(plan.Area) {
		place := w.Occupant(t)
		if place == 0 || !w.needsAccess(place) {
			continue
		}
		covered, kept := false, false
		for side := range w.AccessOf(place).Tiles() {
			blocked := plan.Blocks(side)
			covered = covered || blocked
			kept = kept || !blocked && w.Grid.Region(side) == region
		}
		if covered && !kept {
			return place
		}
	}
	return 0
}

// pocketed looks for anyone or anything in the pockets, with the plan's tiles
// blocked. It is the one search of all people here, and runs only on a real split.
func (w *World) pocketed(plan Plan, outside nav.Region, pockets []nav.Region) Cut {
	shut := func(t protocol.Tile) bool {
		return slices.Contains(pockets, w.Grid.Region(t)) || outside == nav.Nowhere && plan.Blocks(t)
	}
	for p, position := range ecs.Query(w.Positions) {
		if shut(position.Tile) {
			return Cut{Person: p}
		}
	}
	own := w.Occupant(plan.Area.Min)
	for place := range ecs.Query(w.stocks) {
		if place == own || !w.needsAccess(place) || outside != nav.Nowhere && w.Reaches(outside, place) {
			continue
		}
		for side := range w.AccessOf(place).Tiles() {
			if shut(side) {
				return Cut{Place: place}
			}
		}
	}
	return Cut{Place: w.stranded(plan, outside)}
}

// needsAccess is false only for a piece of wall that nobody need visit again,
// and for a lot that nobody uses.
func (w *World) needsAccess(place Place) bool {
	if w.Lots.Get(place) != nil {
		return len(w.Homes.At(place))+len(w.Jobs.At(place)) > 0 || *w.Held(place) != protocol.Goods{} || *w.Coming(place) != protocol.Goods{}
	}
	site := w.Sites.Get(place)
	return site == nil || site.Labour < w.KindOf(place).Labour || w.KindOf(place).Ground != protocol.Wall
}
