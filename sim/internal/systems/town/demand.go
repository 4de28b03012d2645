package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Demand works out how much more of each zone the town wants, beyond what is
// already on its way: some beds to spare, shops for its people, and jobs for
// those without one.
func (t *Systems) Demand() {
	w, people := t.w, int32(t.w.Identities.Len())
	demand := &w.Policy.Demand
	*demand = [protocol.ZoneCount]int32{
		protocol.Residential: max(people*t.r.SpareBedsPercent/100, t.r.SpareBeds) + people - w.Homes.Len(),
		protocol.Commercial:  people * t.r.CustomersPercent / 100,
	}
	for _, l := range t.census.Localities() {
		demand[protocol.Industrial] += max(l.Adults-t.census.FreeHands(l.Adults)-l.Employed, 0)
	}
	for place, lot := range ecs.Query(w.Lots) {
		zone := w.KindOf(place).Zone
		// Open jobs are not subtracted, because anyone who could fill one has already done so.
		if beds, seats := w.FreeBeds(place), w.SeatsAt(place); beds+seats > 0 && !t.census.Deserted(t.census.Of(place)) {
			demand[protocol.Residential] -= beds
			demand[protocol.Commercial] -= seats
		}
		if lot.Wants || lot.State == protocol.UnderConstruction {
			demand[zone] -= t.gain(zone, lot)
		}
	}
}

// gain returns how much demand a lot's next level meets.
func (t *Systems) gain(zone protocol.Zone, lot *world.Lot) int32 {
	if zone == protocol.Commercial {
		return t.r.Customers
	}
	return 1 << max(lot.Level, 1)
}
