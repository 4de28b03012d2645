package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Demand works out how much more of each zone each locality wants, beyond what is
// already on its way: some beds to spare, shops for its people, and jobs for
// those without one.
func (t *Systems) Demand() {
	w := t.w
	for place, lot := range ecs.Query(w.Lots) {
		// Open jobs are not counted, because anyone who could fill one has already done so.
		beds, seats, growing := w.FreeBeds(place), w.SeatsAt(place), lot.Wants || lot.State == protocol.UnderConstruction
		if beds+seats == 0 && !growing {
			continue
		}
		l, zone := t.census.Of(place), w.KindOf(place).Zone
		l.Supplied[protocol.Residential] += beds
		l.Supplied[protocol.Commercial] += seats
		if growing {
			l.Supplied[zone] += t.gain(zone, lot)
		}
	}
	for zone := protocol.Residential; zone < protocol.ZoneCount; zone++ {
		w.Policy.Demand[zone] = 0
		for _, l := range t.census.Localities() {
			if l.People > 0 {
				w.Policy.Demand[zone] += max(t.demand(l, zone), 0)
			}
		}
	}
}

// demand returns how much more of a zone a locality wants.
func (t *Systems) demand(l *census.Locality, zone protocol.Zone) int32 {
	var wanted int32
	switch zone {
	case protocol.Residential:
		wanted = max(l.People*t.r.SpareBedsPercent/100, t.r.SpareBeds) + l.Homeless
	case protocol.Commercial:
		wanted = l.People * t.r.CustomersPercent / 100
	default:
		wanted = max(l.Adults-t.census.FreeHands(l.Adults)-l.Employed, 0)
	}
	return wanted - l.Supplied[zone]
}

// gain returns how much demand a lot's next level meets.
func (t *Systems) gain(zone protocol.Zone, lot *world.Lot) int32 {
	if zone == protocol.Commercial {
		return t.r.Customers
	}
	return 1 << max(lot.Level, 1)
}
