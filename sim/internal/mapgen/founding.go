package mapgen

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Found adds a finished building that the game starts with. A home gets a settler for every bed, and a
// lot is developed to the given level. It does not check what the building cuts off, because a drawn
// map may do that on purpose.
func Found(w *world.World, plan footprint.Plan, goods protocol.Amounts, level protocol.Level) error {
	plan.Fells = false
	if plan.Kind.Shape == protocol.ShapeTile && w.OnMap(plan.Area.Min) && plan.IsServedBy(w.Terrain.At(plan.Area.Min)) {
		return nil // roads may cross
	}
	if err := placement.Fits(w, plan); err != nil {
		return err
	}
	for g, good := range w.Rules.Goods {
		if limit := plan.Kind.Capacity(protocol.GoodID(g)); goods[g] > limit {
			return fmt.Errorf("holds at most %d %s, not %d", limit, good.Name, goods[g])
		}
	}
	place := w.NewSite(plan)
	w.Finish(place)
	if plan.Kind.Shape != protocol.ShapeTile {
		w.AddStartingGoods(place, goods)
	}
	if plan.Kind.Zone != protocol.NoZone && level > 0 {
		w.SetLot(place, world.Lot{State: protocol.Developed, Level: min(level, plan.Kind.TopLevel)})
	}
	for range plan.Kind.Beds {
		w.NewSettler(place)
	}
	return nil
}

// Populate fills the residential lots that a game starts with, up to a total of most people.
func Populate(w *world.World, most int32) {
	for place := range ecs.Query(w.Lots) {
		region := spatial.Outside(w.Grid, w.PlanOf(place).Area)
		for w.FreeBeds(place) > 0 && w.Grid.Size(region) > 0 && w.Identities.Len() < int(most) {
			w.NewTownsperson(place, region)
		}
	}
}
