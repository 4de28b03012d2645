package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Status sets what holds up a lot, a plant, a tavern or a waterworks. No power takes precedence over no road
// access, and both replace the status that the economy's systems set. So does being a ruin, for any building.
func (t *Systems) Status() {
	w := t.w
	for place, b := range ecs.Query(w.Buildings) {
		kind, lot := &w.Rules.Kinds[b.Kind], w.Lots.Get(place)
		switch {
		case b.Ruined:
			b.Status = protocol.Status{Reason: protocol.Ruined}
		case kind.HasHearth() && kind.Beds == 0 && fuel.Unheated(w, place):
			b.Status = fuel.Lack(w, place)
		case !kind.Conducts() || b.Paused || !w.Finished(place):
		case !b.Powered && (lot != nil || kind.Pipes > 0):
			b.Status = protocol.Status{Reason: protocol.NoPower}
		case !b.RoadAccess && (lot != nil || kind.Supplies > 0):
			b.Status = protocol.Status{Reason: protocol.NoRoadAccess}
		case b.Unfired && b.Status.Reason == protocol.OK, kind.Heating > 0 && fuel.Unheated(w, place):
			b.Status = fuel.Lack(w, place)
		case lot == nil:
		case lot.State != protocol.Developed:
			b.Status = lot.Growth
		case kind.Zone == protocol.Residential:
			b.Status = protocol.Status{Reason: t.whyVacant(place)}
		}
	}
}

func (t *Systems) whyVacant(place world.Place) protocol.Reason {
	if !t.w.Offers(place, world.Bed) {
		return protocol.OK
	}
	switch l := t.census.Of(place); {
	case l.Region == nav.Nowhere:
		return protocol.Unreachable
	case t.w.Lost():
		return protocol.NoNewcomers
	case t.w.Settings.Newcomers:
		why := t.census.WhyNoNewcomer(l, 1)
		if why == protocol.OK && !society.Awaited(t.w, 1) {
			return society.WhyNobodyComes(t.w)
		}
		return why
	default:
		return protocol.OK
	}
}
