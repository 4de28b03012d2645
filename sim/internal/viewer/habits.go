package viewer

import (
	"iter"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// mostHabits is how many workers' daily walks are traced. In a town with more, those who are walking at
// any moment are sample enough.
const mostHabits = 200

// habitualSteps yields the tiles of the walks that workers make every day: from home to work, and from
// work to the nearest store. A tile comes once for each walk over it.
func habitualSteps(w *world.World) iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		if w.Jobs.Len() == 0 || w.Jobs.Len() > mostHabits {
			return
		}
		var stores []world.Place
		for place := range ecs.Query(w.Buildings) {
			if w.Stores(place) {
				stores = append(stores, place)
			}
		}
		searcher := nav.NewSearcher(w.Grid)
		for p, position := range ecs.Query(w.Positions) {
			job := w.Jobs.Of(p)
			if job == 0 {
				continue
			}
			region := w.Grid.Region(position.Tile)
			for _, other := range [...]world.Place{w.Homes.Of(p), nearestOf(w, stores, w.Centre(job))} {
				if other == 0 {
					continue
				}
				at, open := w.AccessOf(other).Closest(w.Grid, region, w.Centre(job))
				goal, reached := w.AccessOf(job).Closest(w.Grid, region, at)
				if !open || !reached {
					continue
				}
				for _, step := range searcher.SetOut(at, goal, w.ExpectedPace()).Steps(at) {
					if !yield(at) {
						return
					}
					at = at.Add(step.Offset())
				}
				if !yield(at) {
					return
				}
			}
		}
	}
}

// nearestOf returns the place whose centre is nearest to a tile in a straight line, or zero if there are none.
func nearestOf(w *world.World, places []world.Place, t protocol.Tile) (nearest world.Place) {
	for _, place := range places {
		if nearest == 0 || nav.Distance(t, w.Centre(place)) < nav.Distance(t, w.Centre(nearest)) {
			nearest = place
		}
	}
	return nearest
}
