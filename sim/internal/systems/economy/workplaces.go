package economy

import (
	"cmp"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Workplaces decides whether each workplace can run, and if not, why.
func (e *Systems) Workplaces() {
	w := e.w
	for place, b := range ecs.Query(w.Buildings) {
		kind := &e.r.Kinds[b.Kind]
		if kind.Beds > 0 || kind.Zone == protocol.Residential || !w.Finished(place) {
			continue
		}
		l := e.census.Of(place)
		b.Status = e.workplaceStatus(place, b, l)
		w.SetStopped(place, kind.Produces() && (b.Status.Reason != protocol.OK || w.JobsAt(place) == 0))
		if !kind.Produces() || w.JobsAt(place) == 0 {
			continue
		}
		staffed := len(w.Jobs.At(place)) > 0
		if b.Status.Reason == protocol.OK {
			b.LastRan = w.Tick
			l.Growing = l.Growing || kind.Feeding == rules.MakesFood
			e.census.Wanted[kind.Product] = e.census.Wanted[kind.Product] || l.Goods[kind.Product].Stock == 0
			if !staffed {
				b.Status.Reason = protocol.NoWorkers
			}
		}
		// A workplace that stopped because there is enough still counts as a supplier, as it starts again as
		// soon as some is taken.
		plenty := b.Status.Reason == protocol.StorageFull || b.Status.Reason == protocol.EnoughInStock && w.Policy.Targets[kind.Product] > 0
		l.Goods[kind.Product].Made = l.Goods[kind.Product].Made || plenty || staffed && e.ranLately(b)
	}
}

// Runs reports whether a workplace with this status has work for its people.
func Runs(status protocol.Status) bool {
	return status.Reason == protocol.OK || status.Reason == protocol.NoWorkers
}

func (e *Systems) ranLately(b *world.Building) bool {
	return !b.Paused && e.w.Tick-b.LastRan <= e.r.Work.Patience
}

func (e *Systems) workplaceStatus(place world.Place, b *world.Building, l *census.Locality) protocol.Status {
	w, kind := e.w, &e.r.Kinds[b.Kind]
	product := kind.Product
	switch target := w.Policy.Targets[product]; {
	case b.Paused:
		return protocol.Status{Reason: protocol.SwitchedOff}
	case e.census.Deserted(l):
		return protocol.Status{Reason: protocol.Unreachable}
	case b.Remote:
		return protocol.Status{Reason: protocol.TooFar}
	case !kind.Produces():
		return protocol.Status{}
	case target != protocol.NoTarget && l.Goods[product].Spare+l.Goods[product].Making >= target:
		return protocol.Status{Reason: protocol.EnoughInStock, Good: product}
	case l.Goods[product].Spare >= l.Goods[product].InPausedStorage+cmp.Or(l.Goods[product].StorageCapacity, l.Goods[product].MakerCapacity):
		return protocol.Status{Reason: protocol.StorageFull, Good: product}
	}
	for g := range e.r.GoodCount() {
		if kind.Takes[g] > 0 && w.Held(place, g)+w.Coming(place, g)+min(l.Goods[g].Spare-w.Spare(place, g), w.Policy.Surplus[g]) < kind.Takes[g] {
			return protocol.Status{Reason: protocol.NeedsInputs, Good: g}
		}
	}
	if kind.Gathers != protocol.Grass {
		if _, found := land.Source(w, kind, WorkingArea(w, place, l.Region), false); !found {
			return NothingToGather(kind)
		}
	}
	return protocol.Status{}
}

// WorkingArea is where a workplace's people look for what they gather.
func WorkingArea(w *world.World, place world.Place, region nav.Region) spatial.Query {
	return spatial.Reach(w.Centre(place), region, nav.Tiles(w.KindOf(place).Reach))
}

// NothingToGather returns the status of a workplace with nothing to gather in reach.
func NothingToGather(kind *rules.Kind) protocol.Status {
	return protocol.Status{Reason: [...]protocol.Reason{
		protocol.Tree: protocol.NoTrees, protocol.Rock: protocol.NoRock,
		protocol.Water: protocol.NoFish, protocol.Coal: protocol.NoCoal, protocol.Ruin: protocol.NoRuins,
	}[kind.Gathers]}
}
