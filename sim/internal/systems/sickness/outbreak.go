package sickness

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// neighbourhood is how far from its first home an outbreak begins in others, in tiles.
const neighbourhood = 32

func (s *System) startScheduled() {
	w := s.w
	for e := range hazard.In(w, protocol.Sickness, hazard.Scheduled) {
		if e.Tick > w.Tick {
			break
		}
		e.Stage = hazard.UnderWay
		if home, _ := w.Offering(world.Dwelling).Nearest(spatial.Query{From: e.At}, nil); home != 0 {
			s.breakOut(home, e.Origin())
		}
	}
}

// breakOut makes one person in a home sick, and the rest carriers. In a large town it does so in the
// nearest homes too.
func (s *System) breakOut(first world.Place, origin protocol.Origin) {
	w, at := s.w, s.w.Centre(first)
	s.homes = slices.AppendSeq(s.homes[:0], w.Offering(world.Dwelling).Around(spatial.Query{From: at, Within: nav.Tiles(neighbourhood)}))
	slices.SortFunc(s.homes, func(a, b world.Place) int {
		return cmp.Or(cmp.Compare(nav.Distance(at, w.Centre(a)), nav.Distance(at, w.Centre(b))), cmp.Compare(a, b))
	})
	homes := 1
	if s.rule.PeoplePerHome > 0 {
		homes += w.Identities.Len() / int(s.rule.PeoplePerHome)
	}
	for _, home := range s.homes[:min(homes, len(s.homes))] {
		for i, p := range w.Homes.At(home) {
			switch ill := illnesses.In(w).Get(p); {
			case i == 0 && (ill == nil || ill.Stage == immune): // No immunity keeps an outbreak from beginning.
				s.fallSick(p, origin)
			case ill == nil:
				illnesses.In(w).Set(p, illness{Stage: carrying, Until: w.Tick + s.rule.Incubates, Origin: origin})
			}
		}
	}
	news := fmt.Sprintf("Sickness has broken out in %v", w.PlanOf(first))
	w.SoundAlarm(news, protocol.Spot{At: at, Building: w.Buildings.At(first).ID}, origin)
}
