package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// occupancy returns how many a lot houses or employs, if it is of one of the zones.
func (w *World) occupancy(place Place, first, last protocol.Zone) int32 {
	if zone := w.KindOf(place).Zone; zone >= first && zone <= last {
		if lot := w.Lots.Get(place); lot != nil && lot.State == protocol.Developed {
			return 1 << lot.Level
		}
	}
	return 0
}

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
	grown, _ := w.Household(place)
	return w.BedsAt(place) - grown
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

// NextMaterials returns what a lot's next level takes outside a sandbox.
func (w *World) NextMaterials(place Place) *protocol.Goods {
	return &w.KindOf(place).Materials[w.Lots.Get(place).Level]
}

// SetLot changes a lot, and whatever follows from its state.
func (w *World) SetLot(place Place, lot Lot) {
	old := w.Lots.Get(place)
	if *old == lot {
		return
	}
	if old.State != lot.State {
		w.PowerEdits++
		if lot.State == protocol.Abandoned {
			w.upsetPlace(place)
		}
	}
	*old = lot
	w.refile(place)
}

// SetPowered switches a building's power on or off.
func (w *World) SetPowered(place Place, powered bool) {
	if b := w.Buildings.Get(place); b.Powered != powered {
		b.Powered = powered
		w.refile(place)
	}
}

// NearRoad reports whether a road is within reach of an area, by Manhattan distance.
func (w *World) NearRoad(area protocol.Rect) bool {
	reach := w.Rules.Town.RoadReach
	for t := range area.Grow(reach).Intersect(w.Terrain.Bounds()).Tiles() {
		if w.Terrain.At(t) == protocol.Road && max(area.Min.X-t.X, t.X-area.Max.X+1, 0)+max(area.Min.Y-t.Y, t.Y-area.Max.Y+1, 0) <= reach {
			return true
		}
	}
	return false
}

// Populate fills the residential lots that a game starts with, until it has the most people.
func (w *World) Populate(most int32) {
	for place := range ecs.Query(w.Lots) {
		region := w.outside(w.PlanOf(place).Area)
		for w.FreeBeds(place) > 0 && w.Grid.Size(region) > 0 && w.Identities.Len() < int(most) {
			w.NewTownsperson(place, region)
		}
	}
}
