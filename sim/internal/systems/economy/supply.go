package economy

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/ranges"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Supply shares the spare goods of each locality in order of precedence, and sets each site's status.
// A site that lacks a good which nobody is making gets nothing, so that it does not hold materials that
// another site could use.
func (e *Systems) Supply() {
	w := e.w
	e.listConsumers()
	e.promoteBottlenecks()
	for _, c := range e.workshops {
		e.claimInputs(c)
	}
	for _, c := range e.growingLots {
		e.claimMaterials(c)
	}
	for _, place := range w.Queue() {
		site, b, l := w.Sites.Get(place), w.Buildings.Get(place), e.census.Of(place)
		if isNew := !site.Open && b.Status.Reason == protocol.OK; isNew {
			ranges.Of(w).JudgeRemoteness(w, place)
		}
		open := false
		switch {
		case b.Ruined:
			b.Status = protocol.Status{Reason: protocol.Ruined}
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
	e.census.RecordLeftovers()
}

// allocateMaterials sets spare goods aside for a site. It returns the site's status, and whether there
// is anything to fetch or build for it now.
func (e *Systems) allocateMaterials(site world.Place, l *census.Locality) (status protocol.Status, open bool) {
	w, precedence := e.w, e.w.PrecedenceOf(site)
	for g := range e.r.GoodCount() {
		if owed := w.Owed(site, g); owed == 0 || owed <= l.LeftBelow(g, precedence) {
			continue
		}
		l.Goods[g].Wanted = true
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
		if owed := w.Owed(site, g); owed > 0 {
			open = open || l.LeftBelow(g, precedence) > 0
			l.Claim(g, precedence, owed)
		}
	}
	if status.Reason != protocol.OK {
		return status, open
	}
	l.Building = true
	if w.Visitors(site) == 0 && !w.ExpectsGoods(site) && !w.InStretch(site) {
		status.Reason = protocol.NeedsBuilders
		if w.Night() && w.Settings.Feels[protocol.Sleep] {
			status.Reason = protocol.BuildersAsleep
		}
	}
	return status, true
}
