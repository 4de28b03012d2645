package colony

import (
	"cmp"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Workplaces decides whether each workplace can run, and if not, why.
func (c *Colony) Workplaces() {
	w := c.w
	for place, b := range ecs.Query(w.Buildings) {
		kind := &c.r.Kinds[b.Kind]
		if kind.Beds > 0 || kind.Zone == protocol.Residential || !w.Finished(place) {
			continue
		}
		l := c.census.Of(place)
		b.Status = c.hindrance(place, b, l)
		w.SetStopped(place, kind.Produces() && (b.Status.Reason != protocol.OK || w.JobsAt(place) == 0))
		if !kind.Produces() || w.JobsAt(place) == 0 {
			continue
		}
		staffed := len(w.Jobs.At(place)) > 0
		if b.Status.Reason == protocol.OK {
			b.LastRan = w.Tick
			l.Growing = l.Growing || kind.Feeding == rules.MakesFood
			c.census.Wanted[kind.Product] = c.census.Wanted[kind.Product] || l.Stock[kind.Product] == 0
			if !staffed {
				b.Status.Reason = protocol.NoWorkers
			}
		}
		// One that stopped for plenty starts again as soon as some is taken.
		plenty := b.Status.Reason == protocol.StorageFull || b.Status.Reason == protocol.EnoughInStock && w.Policy.Targets[kind.Product] > 0
		l.Made[kind.Product] = l.Made[kind.Product] || plenty || staffed && c.ranLately(b)
	}
}

// runs reports whether a workplace with this status has work for its people.
func runs(status protocol.Status) bool {
	return status.Reason == protocol.OK || status.Reason == protocol.NoWorkers
}

func (c *Colony) ranLately(b *world.Building) bool {
	return !b.Paused && c.w.Tick-b.LastRan <= c.r.Work.Patience
}

func (c *Colony) hindrance(place world.Place, b *world.Building, l *census.Locality) protocol.Status {
	w, kind := c.w, &c.r.Kinds[b.Kind]
	product := kind.Product
	switch target := w.Policy.Targets[product]; {
	case b.Paused:
		return protocol.Status{Reason: protocol.SwitchedOff}
	case c.census.Deserted(l):
		return protocol.Status{Reason: protocol.Unreachable}
	case !kind.Produces():
		return protocol.Status{}
	case target != protocol.NoTarget && l.Spare[product]+l.Making[product] >= target:
		return protocol.Status{Reason: protocol.EnoughInStock, Good: product}
	case l.Spare[product] >= l.Frozen[product]+cmp.Or(l.Shelves[product], l.Buffers[product]):
		return protocol.Status{Reason: protocol.StorageFull, Good: product}
	}
	for g := range c.r.GoodCount() {
		if kind.Takes[g] > 0 && w.Held(place)[g]+w.Coming(place)[g]+min(l.Spare[g]-w.Spare(place, g), w.Policy.Surplus[g]) < kind.Takes[g] {
			return protocol.Status{Reason: protocol.NeedsInputs, Good: g}
		}
	}
	if kind.Gathers != protocol.Grass {
		if _, found := w.NearestSource(kind.Gathers, c.workingArea(place, l.Region), nil); !found {
			return nothingToGather(kind)
		}
	}
	return protocol.Status{}
}
