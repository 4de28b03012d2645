package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() {
	register(concern{name: "power", urgency: supporting, weigh: weighPower})
	register(concern{name: "connections", urgency: supporting, weigh: weighConnections})
}

var plants = []string{"power_plant", "power_station"}

// stationFrom is the population that can afford a power station.
const stationFrom = 90

// blockDraw returns the power that a block of lots takes.
func (t *town) blockDraw() protocol.Power {
	const lotsInBlock = 8
	return lotsInBlock * t.draws(&t.Kind("residential").Kind)
}

// draws returns the power to keep for one of a kind. That includes its heating, unless the town is
// still small and has all summer to provide for that.
func (t *town) draws(k *protocol.Kind) protocol.Power {
	if t.People < stationFrom && t.Calendar.Season < protocol.Autumn {
		return k.Draws
	}
	return k.Draws + k.Heating
}

// sparePower returns what is left once every plant and lot that is ordered stands. Workshops are
// served last and run without it, so they do not count.
func (t *town) sparePower() protocol.Power {
	spare := t.supply()
	for id := range t.Catalog.Kinds {
		if k := &t.Catalog.Kinds[id]; k.Zone != protocol.NoZone || k.Jobs == 0 {
			spare -= protocol.Power(t.CountOf(id)) * t.draws(k)
		}
	}
	return spare
}

// supply returns what the plants give once all that are ordered stand.
func (t *town) supply() (total protocol.Power) {
	for id := range t.Catalog.Kinds {
		if k := &t.Catalog.Kinds[id]; k.Supplies > 0 {
			total += protocol.Power(t.CountOf(id)) * k.Supplies
		}
	}
	return total
}

// weighPower keeps enough power in hand for the next blocks, and for the coldest days that the outlook foresees.
func weighPower(t *town) planning.Plan {
	if !t.zoning() {
		return planning.Plan{}
	}
	name := "power_plant"
	if (t.People >= stationFrom || t.free()) && t.Unlocked("power_station") != nil {
		name = "power_station"
	}
	if other := t.Orderable(func(k *protocol.Kind) bool { return k.Supplies > 0 }); other != nil && t.Unlocked(name) == nil {
		name = other.Name
	}
	switch spare, supply := t.sparePower(), t.supply(); {
	case spare < t.blockDraw()*protocol.Power(1+t.People/300):
		return t.buildPlant(name).Because("There is %d power to spare, and a block of lots takes %d.", max(spare, 0), t.blockDraw())
	case t.Calendar.Season >= protocol.Autumn && t.Outlook.Power > supply:
		return t.buildPlant(name).Because("The winter takes %d power, and the plants give %d.", t.Outlook.Power, supply)
	}
	return planning.Plan{}
}

// buildPlant keeps a plant from the homes. A large town spreads its plants out, so that each has fuel near by.
func (t *town) buildPlant(name string) planning.Plan {
	const apart, stokersWalk = 60, 30
	lived := planning.Those(t.All("residential"), func(lot protocol.Outline) bool { return lot.Level >= protocol.TopLevel })
	if distant := planning.Uncovered(lived, t.Placed(plants...), apart); t.inBulk() && len(distant) > 0 {
		if p := t.Build(name, t.sparingHomes(name, t.NearArea(planning.MiddleOf(distant, apart), stokersWalk))); p.Acts() {
			return p
		}
	}
	return t.Build(name, t.sparingHomes(name, t.Central()))
}

// weighConnections lays a street to a lot, plant or waterworks that is off the main network.
func weighConnections(t *town) planning.Plan {
	// A city always has some street on the way, so there it looks now and then regardless.
	settled := t.TileSites == 0 || t.inBulk() && t.improving()
	if !settled || t.Alerted(protocol.AlertNoPower)+t.Alerted(protocol.AlertNoRoad) == 0 {
		return planning.Plan{}
	}
	var gate protocol.Tile
	var cutOff *protocol.Outline
	for _, b := range t.All("power_station", "power_plant", "waterworks", "residential", "commercial", "industrial") {
		if !b.Reason.Lacking() && t.Catalog.Kinds[b.Kind].Supplies == 0 {
			continue
		}
		nearest := t.Gate(b.Area)
		if cost := t.JoiningCost(nearest); cost > 0 && cost < planning.Far && (cutOff == nil || cost < t.JoiningCost(gate)) {
			gate, cutOff = nearest, &b
		}
	}
	if cutOff == nil {
		return planning.Plan{}
	}
	return planning.Plan{What: "Street", At: gate, Orders: t.Join(gate)}.Because("No street brings power to or from what stands at %v.", cutOff.Area.Min)
}
