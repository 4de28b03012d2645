package balance

import (
	"fmt"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

// district is one block of a district. As a stamp it can be ordered as soon as its lots can, a rank before the district itself.
const district = planning.Streets + "commercial 1,1\nresidential 4,1-12,3 1,4-9,6\nindustrial 10,4\n"

// sprawl has the mayor play until lots are unlocked, and from then on orders only districts, farmland and power.
func sprawl(seed int64) (finding, error) {
	g, err := begin(sim.Setup{Seed: seed}, "normal")
	if err != nil {
		return finding{}, err
	}
	player, end := newSeat(g.Game), g.years(yearsToLargeTown)
	g.SetMayor(true)
	if !g.playUntil(end, func() bool { return planning.Survey(player, g.catalog).Unlocked("residential") != nil }) {
		return finding{figure: "no lots"}, g.Check() // It has shown nothing.
	}
	g.SetMayor(false)
	var most int32
	promoted := g.playUntil(end, func() bool {
		t := planning.Survey(player, g.catalog)
		most = max(most, t.People)
		for _, order := range nextSprawl(t).Orders {
			if player.Order(order) != nil {
				break
			}
		}
		return g.hasRank("large_town")
	})
	return finding{held: !promoted, figure: fmt.Sprint(most)}, g.Check()
}

// nextSprawl keeps fields, power and beds ahead of the people, as fast as the builders keep up.
func nextSprawl(t *planning.Town) planning.Plan {
	const fedByFarm, fedByFarmland, lotsInBlock = 12, 60, 8
	lot := t.Kind("residential")
	beds := 2 * t.Count("home")
	for _, b := range t.All("residential") {
		beds += 1 << t.LevelInReach(b)
	}
	wanted := protocol.Power(t.Count("residential", "commercial", "industrial")+lotsInBlock) * (lot.Draws + lot.Heating)
	central := planning.Around(t.Hub, planning.Far)
	switch {
	case t.Sites > 2+t.People/50 || t.TileSites > 40+t.People/10:
		return planning.Plan{}
	case fedByFarm*t.Count("farm")+fedByFarmland*t.Count("farmland") < 2*t.People:
		return t.Stamp(planning.Layout{Title: "Farmland", Text: planning.Streets + "farmland 1,1 7,1\n", Least: 1, Where: central})
	case protocol.Power(t.Count("power_plant"))*t.Kind("power_plant").Supplies < wanted:
		return t.Build("power_plant", t.Central())
	case beds < 3*t.People/2:
		return t.Stamp(planning.Layout{Title: "District", Text: district, Least: lotsInBlock / 2, Where: central})
	default:
		return planning.Plan{}
	}
}
