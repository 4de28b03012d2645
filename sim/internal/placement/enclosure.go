package placement

import (
	"slices"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Cut is a person or thing that a plan would make unreachable. Zero means nothing.
type Cut struct {
	Person world.Person
	Place  world.Place
	Itself bool // The plan's own door would be unreachable.
	Water  bool // The last drinking water would be unreachable.
}

// CutOff returns what finishing a plan would make unreachable. If the plan would split a region, one
// part counts as outside, and no person or place, nor the last water, may be left in another part.
// Whatever is on the plan's own tiles is moved outside.
func CutOff(w *world.World, plan footprint.Plan) Cut {
	if plan.Kind.Ground == protocol.Bridge {
		return Cut{Water: coversLastWater(w, plan.Area.Min)}
	}
	if !plan.Blocks(plan.Area.Min) {
		return Cut{}
	}
	if openings(w, plan.Area) == 1 && w.Grid.Open(plan.Area.Min) && (!plan.IsRoom() || w.Grid.Open(plan.Doorstep())) {
		return Cut{Place: strandedWithoutSplit(w, plan), Water: !plan.Kind.Water && coversLastShore(w, plan.Area, plan.Blocks)}
	}

	var cut Cut
	w.TryPlan(plan, func() { cut = cutWhileBlocked(w, plan) })
	return cut
}

// cutWhileBlocked judges a plan whose tiles are blocked in the grid.
func cutWhileBlocked(w *world.World, plan footprint.Plan) Cut {
	outside := spatial.Outside(w.Grid, plan.Area)
	pockets := pocketsBeside(w, plan.Area, outside)
	if plan.IsRoom() && w.Grid.Region(plan.Doorstep()) != outside {
		return Cut{Itself: true}
	}
	cut, bounds := Cut{}, pocketBounds(w, plan.Area, pockets)
	if outside != nav.Nowhere && len(pockets) == 0 {
		cut.Place = stranded(w, plan, outside)
	} else {
		cut = cutInPockets(w, plan, outside, pockets, bounds)
	}
	// A well is found by its centre, which may lie beyond the bounds.
	nearby := nav.Distance(bounds.Min, bounds.Max) + nav.Tiles(largestKind)
	watered := func(r nav.Region) bool {
		return w.HasWater(spatial.Query{From: plan.Area.Min, Region: r, Within: nearby}, nil)
	}
	cut.Water = w.Settings.Feels[protocol.Thirst] && outside != nav.Nowhere && !plan.Kind.Water &&
		(w.OnShore(plan.Area) || slices.ContainsFunc(pockets, watered)) && !w.HasWater(spatial.Query{From: plan.Area.Min, Region: outside}, nil)
	return cut
}

// pocketsBeside returns the regions beside an area other than the outside.
func pocketsBeside(w *world.World, area protocol.Rect, outside nav.Region) (pockets []nav.Region) {
	for side := range spatial.Around(area).Tiles() {
		if r := w.Grid.Region(side); r != nav.Nowhere && r != outside && !slices.Contains(pockets, r) {
			pockets = append(pockets, r)
		}
	}
	return pockets
}

// openings counts the separate stretches of open tiles around an area that
// share a side with it. With one, blocking the area leaves a way round.
func openings(w *world.World, area protocol.Rect) int {
	var stretches int
	var touching, first, broken bool // first records whether the stretch before the first blocked tile touches the area.
	for t := range spatial.Ring(area) {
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

// strandedWithoutSplit is stranded for a plan that splits no region, so that its tiles need not be
// blocked first.
func strandedWithoutSplit(w *world.World, plan footprint.Plan) world.Place {
	for t := range spatial.Ring(plan.Area) {
		if w.Occupant(t) != 0 {
			return stranded(w, plan, w.Grid.Region(plan.Area.Min))
		}
	}
	return 0
}

// stranded returns a neighbouring place that could no longer be used from the region once the plan's
// tiles are blocked, or zero.
func stranded(w *world.World, plan footprint.Plan, region nav.Region) world.Place {
	for t := range spatial.Ring(plan.Area) {
		place := w.Occupant(t)
		if place == 0 || !needsAccess(w, place) {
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

// cutInPockets looks for a person or place in the pockets, while the plan's tiles are blocked. They and
// the plan lie within bounds.
func cutInPockets(w *world.World, plan footprint.Plan, outside nav.Region, pockets []nav.Region, bounds protocol.Rect) Cut {
	shut := func(t protocol.Tile) bool {
		return slices.Contains(pockets, w.Grid.Region(t)) || outside == nav.Nowhere && plan.Blocks(t)
	}
	for _, p := range w.PeopleOn(bounds) {
		if shut(w.Positions.At(p).Tile) {
			return Cut{Person: p}
		}
	}
	own := w.Occupant(plan.Area.Min)
	for _, place := range placesOn(w, bounds) {
		if place == own || !needsAccess(w, place) || outside != nav.Nowhere && w.Adjoins(outside, place) {
			continue
		}
		for side := range w.AccessOf(place).Tiles() {
			if shut(side) {
				return Cut{Place: place}
			}
		}
	}
	return Cut{Place: stranded(w, plan, outside)}
}

// needsAccess reports whether a place must stay reachable. All must, except a wall site whose labour
// is done and a lot that nobody uses.
func needsAccess(w *world.World, place world.Place) bool {
	if w.Lots.Get(place) != nil {
		return len(w.Homes.At(place))+len(w.Jobs.At(place)) > 0 || !w.HoldsNothing(place) || w.ExpectsGoods(place)
	}
	site := w.Sites.Get(place)
	return site == nil || site.Labour < w.KindOf(place).Labour || w.KindOf(place).Ground != protocol.Wall
}

// coversLastShore reports whether blocking some open tiles, which splits
// nothing, would leave their region without water.
func coversLastShore(w *world.World, area protocol.Rect, blocks func(protocol.Tile) bool) bool {
	if !w.Settings.Feels[protocol.Thirst] || !w.OnShore(area) {
		return false
	}
	region := w.Grid.Region(area.Min)
	return !w.HasWater(spatial.Query{From: area.Min, Region: region}, func(shore protocol.Tile) bool {
		return slices.ContainsFunc(nav.Sides[:], func(side protocol.Tile) bool {
			return !blocks(shore.Add(side)) && w.Grid.Region(shore.Add(side)) == region
		})
	})
}
