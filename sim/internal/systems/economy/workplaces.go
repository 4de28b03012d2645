package economy

import (
	"cmp"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Workplaces decides whether each workplace can run, and if not, why.
func (e *Systems) Workplaces() {
	w := e.w
	e.noteBatches()
	for place, b := range ecs.Query(w.Buildings) {
		kind := &e.r.Kinds[b.Kind]
		if kind.Beds > 0 || kind.Zone == protocol.Residential || !w.Finished(place) {
			continue
		}
		l := e.census.Of(place)
		b.Status = e.workplaceStatus(place, b, l)
		staffed := len(w.Jobs.At(place)) > 0
		if !kind.HasHearth() { // The weather starts and stops a hearth.
			e.setStopped(place, l, (kind.Produces() || kind.IsService()) && (b.Status.Reason != protocol.OK || !staffed))
		}
		if kind.IsService() && b.Status.Reason == protocol.OK {
			b.LastRan = w.Tick
			if !staffed {
				b.Status.Reason = protocol.NoWorkers
			}
		}
		if !kind.Produces() || w.JobsAt(place) == 0 {
			continue
		}
		if b.Status.Reason == protocol.OK {
			b.LastRan = w.Tick
			l.Growing = l.Growing || kind.Feeding == rules.MakesFood
			for _, g := range kind.Products {
				l.Goods[g].Wanted = l.Goods[g].Wanted || l.Goods[g].Stock == 0 && w.Policy.Targets[g] != 0
			}
			if !staffed {
				b.Status.Reason = protocol.NoWorkers
			}
		}
		// A workplace that stopped because there is enough still counts as a supplier, as it starts again as
		// soon as some is taken.
		for _, g := range kind.Products {
			plenty := (b.Status.Reason == protocol.StorageFull || b.Status.Reason == protocol.EnoughInStock) && w.Policy.Targets[g] != 0
			l.Goods[g].Made = l.Goods[g].Made || plenty || staffed && e.ranLately(b)
		}
	}
}

// makesWanted reports whether a kind makes any good that is wanted in a locality.
func makesWanted(kind *rules.Kind, l *census.Locality) bool {
	for _, g := range kind.Products {
		if l.Goods[g].Wanted {
			return true
		}
	}
	return false
}

// noteBatches finds the most of each good that a waiting workplace or lot needs at once. Its makers go on
// until there is that much, as a lower target or limit would stop the chain for good.
func (e *Systems) noteBatches() {
	w := e.w
	note := func(place world.Place, g protocol.GoodID, n protocol.Amount) {
		good := &e.census.Of(place).Goods[g]
		good.Batch = max(good.Batch, n)
	}
	for place, b := range ecs.Query(w.Buildings) {
		if g := b.Status.Good; b.Status.Reason == protocol.NeedsInputs {
			note(place, g, w.KindOf(place).Takes[g])
		}
	}
	for place, lot := range ecs.Query(w.Lots) {
		if lot.Growth.Reason.AboutAGood() && !lot.Wants {
			note(place, lot.Growth.Good, w.NextMaterials(place)[lot.Growth.Good])
		}
	}
}

// setStopped stops or starts a workplace, and corrects the count of spare goods for its inputs. Otherwise
// two workplaces would each start on the strength of the other's inputs, and neither could have them.
func (e *Systems) setStopped(place world.Place, l *census.Locality, stopped bool) {
	w := e.w
	if w.Buildings.At(place).Stopped == stopped {
		return
	}
	count := func(sign protocol.Amount) {
		for g := range e.r.GoodCount() {
			if !w.IsRemote(place) {
				l.Goods[g].Spare += sign * w.Spare(place, g)
			}
		}
	}
	count(-1)
	w.SetStopped(place, stopped)
	count(1)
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
	switch {
	case b.Paused:
		return protocol.Status{Reason: protocol.SwitchedOff}
	case e.census.Deserted(l):
		return protocol.Status{Reason: protocol.Unreachable}
	case b.Remote:
		return protocol.Status{Reason: protocol.TooFar}
	case b.Unfunded:
		return protocol.Status{Reason: protocol.Unfunded}
	case kind.Offers != nil && w.Held(place, kind.Offers.Good)+w.Coming(place, kind.Offers.Good) < kind.Offers.Amount:
		return protocol.Status{Reason: protocol.SoldOut, Good: kind.Offers.Good}
	case kind.ServesGuests() && w.Held(place, kind.ServesGood)+w.Coming(place, kind.ServesGood) == 0:
		return protocol.Status{Reason: protocol.SoldOut, Good: kind.ServesGood}
	case !kind.Produces():
		return protocol.Status{}
	case climate.Dormant(w, kind):
		return protocol.Status{Reason: protocol.Dormant}
	}
	if status := e.whyEnough(kind, l); status.Reason != protocol.OK {
		return status
	}
	for _, g := range kind.Inputs {
		if w.Held(place, g)+w.Coming(place, g)+min(l.Goods[g].Spare-w.Spare(place, g), w.Allowance(l.Region, place, g)) < kind.Takes[g] {
			return protocol.Status{Reason: protocol.NeedsInputs, Good: g}
		}
	}
	if kind.HasFurnace() && !e.canFuel(place, l) {
		return protocol.Status{Reason: protocol.NoFuel, Good: kind.Fuels[len(kind.Fuels)-1]}
	}
	if kind.Gathers != protocol.Grass {
		if _, found := land.Source(w, kind, WorkingArea(w, place, l.Region), false); !found {
			return NothingToGather(kind)
		}
	}
	return protocol.Status{}
}

// whyEnough says why no more is wanted of anything that a kind makes, or returns OK if some is. Of several reasons
// it gives a want of room, which the player may need to mend.
func (e *Systems) whyEnough(kind *rules.Kind, l *census.Locality) (status protocol.Status) {
	for _, g := range kind.Products {
		switch target, stock := e.w.Policy.Targets[g], &l.Goods[g]; {
		case target == 0, target != protocol.NoTarget && stock.Spare+stock.Making >= max(target, stock.Batch):
			status = cmp.Or(status, protocol.Status{Reason: protocol.EnoughInStock, Good: g})
		case stock.Spare >= max(stock.InPausedStorage+cmp.Or(stock.StorageCapacity, stock.MakerCapacity), stock.Batch):
			status = protocol.Status{Reason: protocol.StorageFull, Good: g}
		default:
			return protocol.Status{}
		}
	}
	return status
}

// canFuel reports whether a furnace is alight, or there is fuel to be had for it.
func (e *Systems) canFuel(place world.Place, l *census.Locality) bool {
	w := e.w
	for _, g := range w.KindOf(place).Fuels {
		if w.Held(place, g)+w.Coming(place, g)+l.Goods[g].Spare > 0 {
			return true
		}
	}
	return w.Buildings.At(place).Embers > 0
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
