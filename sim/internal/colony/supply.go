package colony

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Supply shares the spare goods out among the sites in their order, and says
// what each is waiting for. A site that lacks something which nobody is making
// gets nothing at all, so that it starves no other of what it cannot yet use.
func (c *Colony) Supply() {
	w := c.w
	for _, place := range w.Queue() {
		site, b, l := w.Sites.Get(place), w.Buildings.Get(place), c.localityOf(place)
		site.Open = false
		switch {
		case b.Paused:
			b.Status = protocol.Status{Reason: protocol.SwitchedOff}
		case site.Labour == w.KindOf(place).Labour: // Construction has the say
		case l.people == 0:
			b.Status = protocol.Status{Reason: protocol.Unreachable}
		default:
			b.Status = c.allot(place, l)
			site.Open = b.Status.Reason != protocol.NoSupplier
		}
	}
}

func (c *Colony) allot(site world.Place, l *locality) (status protocol.Status) {
	w := c.w
	for g := range c.r.GoodCount() {
		if w.Room(site, g) <= l.spare[g] {
			continue
		}
		c.census.wanted[g] = true
		if !l.made[g] {
			status = protocol.Status{Reason: protocol.NoSupplier, Good: g}
		} else if status.Reason == protocol.OK {
			status = protocol.Status{Reason: protocol.NeedsMaterials, Good: g}
		}
	}
	if status.Reason == protocol.NoSupplier {
		return status
	}
	for g := range c.r.GoodCount() {
		l.spare[g] -= min(w.Room(site, g), l.spare[g])
	}
	if status.Reason != protocol.OK {
		return status
	}
	l.building = true
	if w.Visitors(site) == 0 && *w.Coming(site) == (protocol.Goods{}) {
		status.Reason = protocol.NeedsBuilders
		if w.UntilDawn() > 0 && w.Settings.Feels[protocol.Sleep] {
			status.Reason = protocol.BuildersAsleep
		}
	}
	return status
}
