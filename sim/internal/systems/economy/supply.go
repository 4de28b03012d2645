package economy

import (
	"math"

	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/ranges"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Supply shares the spare goods among the sites in queue order, and sets each site's status. A site
// that lacks a good which nobody is making gets nothing, so that it does not hold materials that
// another site could use.
func (e *Systems) Supply() {
	w := e.w
	for g := range w.Policy.Surplus {
		w.Policy.Surplus[g] = math.MaxInt32
	}
	for _, place := range w.Queue() {
		site, b, l := w.Sites.Get(place), w.Buildings.Get(place), e.census.Of(place)
		if isNew := !site.Open && b.Status.Reason == protocol.OK; isNew {
			ranges.Of(w).JudgeRemoteness(w, place)
		}
		open := false
		switch {
		case b.Paused:
			b.Status = protocol.Status{Reason: protocol.SwitchedOff}
		case site.Labour == w.KindOf(place).Labour: // Construction sets the status of such a site.
		case e.census.Deserted(l):
			b.Status = protocol.Status{Reason: e.whyOutOfReach(place)}
		case b.Remote:
			b.Status = protocol.Status{Reason: protocol.TooFar}
		default:
			b.Status, open = e.allocateMaterials(place, l)
		}
		w.SetOpen(place, open)
	}
}

// allocateMaterials sets spare goods aside for a site. It returns the site's status, and whether there
// is anything to fetch or build for it now.
func (e *Systems) allocateMaterials(site world.Place, l *census.Locality) (status protocol.Status, open bool) {
	w := e.w
	for g := range e.r.GoodCount() {
		if w.Room(site, g) <= l.Goods[g].Spare {
			continue
		}
		e.census.Wanted[g] = true
		if !l.Goods[g].Made {
			status = protocol.Status{Reason: protocol.NoSupplier, Good: g}
		} else if status.Reason == protocol.OK {
			status = protocol.Status{Reason: protocol.NeedsMaterials, Good: g}
		}
	}
	if status.Reason == protocol.NoSupplier {
		return status, false
	}
	for g := range e.r.GoodCount() {
		if owed := w.Room(site, g); owed > 0 {
			open = open || l.Goods[g].Spare > 0
			l.Goods[g].Spare -= min(owed, l.Goods[g].Spare)
			w.Policy.Surplus[g] = l.Goods[g].Spare
		}
	}
	if status.Reason != protocol.OK {
		return status, open
	}
	l.Building = true
	if w.Visitors(site) == 0 && !w.ExpectsGoods(site) {
		status.Reason = protocol.NeedsBuilders
		if w.Night() && w.Settings.Feels[protocol.Sleep] {
			status.Reason = protocol.BuildersAsleep
		}
	}
	return status, true
}
