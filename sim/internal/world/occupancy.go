package world

import "hearthgrid/sim/protocol"

// BedsAt returns how many a finished building houses.
func (w *World) BedsAt(place Place) int32 {
	return w.KindOf(place).Beds + w.occupancy(place, protocol.Residential, protocol.Residential)
}

// FreeBeds returns how many more it could house. Children need no bed in a
// home, but count among the people that a lot holds.
func (w *World) FreeBeds(place Place) int32 {
	if w.Lots.Get(place) != nil {
		return w.BedsAt(place) - int32(len(w.Homes.At(place)))
	}
	grown, _ := w.household(place)
	return w.BedsAt(place) - grown
}

// household counts a home's residents: those who take a bed, and children.
func (w *World) household(home Place) (grown, children int32) {
	for _, p := range w.Homes.At(home) {
		if w.Identities.At(p).Stage == protocol.Child {
			children++
		} else {
			grown++
		}
	}
	return grown, children
}

// JobsAt returns how many a finished building employs.
func (w *World) JobsAt(place Place) int32 {
	return w.KindOf(place).Jobs + w.occupancy(place, protocol.Commercial, protocol.Industrial)
}

// SeatsAt returns how many guests or customers a finished building serves at once.
func (w *World) SeatsAt(place Place) int32 {
	if lot := w.Lots.Get(place); lot != nil && lot.Trading {
		return w.Rules.Town.Customers * int32(lot.Level)
	}
	return w.KindOf(place).Seats
}

// occupancy returns how many a lot houses or employs, if it is of one of the zones.
func (w *World) occupancy(place Place, first, last protocol.Zone) int32 {
	if zone := w.KindOf(place).Zone; zone >= first && zone <= last {
		if lot := w.Lots.Get(place); lot != nil && lot.State == protocol.Developed {
			return 1 << lot.Level
		}
	}
	return 0
}
