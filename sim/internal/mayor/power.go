package mayor

import "hearthgrid/sim/protocol"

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
	return lotsInBlock * t.kind("residential").Draws
}

// sparePower returns what is left once every plant and lot that is ordered stands. Workshops are
// served last and run without it, so they do not count.
func (t *town) sparePower() (spare protocol.Power) {
	for id, buildings := range t.byKind {
		k := &t.catalog.Kinds[id]
		n := protocol.Power(howMany(buildings, func(b protocol.Outline) bool { return !stuck(b) }))
		spare += n * k.Supplies
		if k.Zone != protocol.NoZone || k.Jobs == 0 {
			spare -= n * k.Draws
		}
	}
	return spare
}

// weighPower keeps enough power in hand for the next blocks.
func weighPower(t *town) plan {
	if !t.zoning() {
		return plan{}
	}
	spare := t.sparePower()
	if spare >= t.blockDraw()*protocol.Power(1+t.People/300) {
		return plan{}
	}
	name := "power_plant"
	if t.People >= stationFrom || t.free() {
		name = "power_station"
	}
	return t.build(name, t.central()).because("There is %d power to spare, and a block of lots takes %d.", max(spare, 0), t.blockDraw())
}

// weighConnections lays a street to a lot, plant or waterworks that is off the main network.
func weighConnections(t *town) plan {
	if t.tileSites > 0 || t.alerted(protocol.AlertNoPower)+t.alerted(protocol.AlertNoRoad) == 0 {
		return plan{}
	}
	n, l := t.network(), t.land()
	var gate protocol.Tile
	var cutOff *protocol.Outline
	for _, b := range t.all("power_station", "power_plant", "waterworks", "residential", "commercial", "industrial") {
		nearest := b.Area.Min
		for tile := range b.Area.Grow(1).Tiles() {
			beside := tile.X >= b.Area.Min.X && tile.X < b.Area.Max.X || tile.Y >= b.Area.Min.Y && tile.Y < b.Area.Max.Y
			if beside && l.at(tile).pavable() && n.cost.at(tile) < n.cost.at(nearest) {
				nearest = tile
			}
		}
		lacking := b.Reason.Lacking() || t.catalog.Kinds[b.Kind].Supplies > 0
		if cost := n.cost.at(nearest); lacking && cost > 0 && cost < far && (cutOff == nil || cost < n.cost.at(gate)) {
			gate, cutOff = nearest, &b
		}
	}
	if cutOff == nil {
		return plan{}
	}
	return plan{what: "Street", at: gate, orders: t.join(gate)}.because("No street brings power to or from what stands at %v.", cutOff.Area.Min)
}
