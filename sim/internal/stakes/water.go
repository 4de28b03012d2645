package stakes

import (
	"fmt"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// farWater is how many tiles from a well the next water may be, for the well not to be missed.
const farWater = 32

// weighWater tells of the first well that has no other water anywhere in reach, or none near by.
func (l *loss) weighWater() {
	w := l.w
	for _, well := range l.buildings {
		if !w.KindOf(well).Water || !w.Settings.Feels[protocol.Thirst] {
			continue
		}
		anywhere := spatial.Query{From: w.Centre(well), Region: spatial.Outside(w.Grid, w.PlanOf(well).Area)}
		nearby := anywhere.NoFurtherThan(nav.Tiles(farWater))
		if l.leavesWater(nearby) {
			continue
		}
		if all := l.residents(anywhere); all > 0 && !l.leavesWater(anywhere) {
			l.say(true, people(all)+" would have nothing to drink")
			return
		}
		if near := l.residents(nearby); near > 0 {
			l.say(true, fmt.Sprintf("There is no other water within %d tiles, where %s", farWater, peopleLive(near)))
			return
		}
	}
}

func (l *loss) leavesWater(q spatial.Query) bool {
	for well := range l.w.Offering(world.Water).Around(q) {
		if l.stays(well) && l.w.Reaches(q.Region, well) {
			return true
		}
	}
	return l.w.HasShore(q)
}

// residents counts those who live within a query's region and limit.
func (l *loss) residents(q spatial.Query) (count int) {
	for home := range l.w.Offering(world.Dwelling).Around(q) {
		if l.w.Adjoins(q.Region, home) {
			count += len(l.w.Homes.At(home))
		}
	}
	return count
}

// weighPipes tells of those whose homes only the waterworks that go supply.
func (l *loss) weighPipes() {
	w, dry := l.w, 0
	going := slices.DeleteFunc(slices.Clone(l.buildings), func(place world.Place) bool { return !w.Offers(place, world.Pipes) })
	if len(going) == 0 {
		return
	}
	others, counted := slices.Collect(l.staying(world.Pipes)), map[world.Place]bool{}
	for _, works := range going {
		for home := range w.Offering(world.Dwelling).Around(spatial.Query{From: w.Centre(works), Within: nav.Tiles(w.KindOf(works).Pipes)}) {
			supplies := func(other world.Place) bool {
				return nav.Distance(w.Centre(home), w.Centre(other)) <= nav.Tiles(w.KindOf(other).Pipes)
			}
			if !counted[home] && l.stays(home) && !slices.ContainsFunc(others, supplies) {
				counted[home] = true
				dry += len(w.Homes.At(home))
			}
		}
	}
	if dry > 0 {
		l.say(true, people(dry)+" would lose piped water")
	}
}
