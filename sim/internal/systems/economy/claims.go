package economy

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// consumer is a workplace that has inputs, or a lot that waits for materials.
type consumer struct {
	place    world.Place
	locality *census.Locality
}

// listConsumers lists the workplaces that would use inputs if they had them, and the lots that would grow.
// Fuel is claimed on the way.
func (e *Systems) listConsumers() {
	w := e.w
	e.workshops, e.growingLots = e.workshops[:0], e.growingLots[:0]
	for place, b := range ecs.Query(w.Buildings) {
		if !w.Finished(place) {
			continue
		}
		kind := &e.r.Kinds[b.Kind]
		if kind.Produces() && w.JobsAt(place) > 0 && (Runs(b.Status) || b.Status.Reason == protocol.NeedsInputs) && len(kind.Inputs) > 0 {
			e.workshops = append(e.workshops, consumer{place, e.census.Of(place)})
		} else {
			b.Promotion = 0
		}
		if kind.Burns > 0 {
			e.claimFuel(place)
		}
		if kind.Zone != protocol.NoZone && w.Lots.At(place).Growth.Reason == protocol.NeedsMaterials {
			e.growingLots = append(e.growingLots, consumer{place, e.census.Of(place)})
		}
	}
}

// nextLoad returns how much of a good a workplace needs set aside: a load, once it lacks its next batch.
func (e *Systems) nextLoad(place world.Place, g protocol.GoodID) protocol.Amount {
	w, batch := e.w, e.w.KindOf(place).Takes[g]
	if batch == 0 || w.Unclaimed(place, g)+w.Coming(place, g) >= batch {
		return 0
	}
	return max(min(w.Room(place, g), e.r.People.Carry), batch)
}

// claimInputs keeps a workplace's next inputs from those of lower precedence. One that has no workers,
// or lacks a good that nobody is making, could not use them and claims nothing.
func (e *Systems) claimInputs(c consumer) {
	w, l, kind := e.w, c.locality, e.w.KindOf(c.place)
	if w.Buildings.At(c.place).Status.Reason == protocol.NoWorkers {
		return
	}
	for _, g := range kind.Inputs {
		if e.nextLoad(c.place, g) > 0 && !l.Goods[g].Made && l.Goods[g].Spare < kind.Takes[g] {
			return
		}
	}
	// Promoted workplaces hold back no more than it takes to end the shortage.
	precedence := w.OwnPrecedence(c.place)
	for _, g := range kind.Products {
		if product := &l.Goods[g]; product.Shortage() > product.Promised {
			precedence = w.PrecedenceOf(c.place)
			product.Promised += kind.Makes[g]
		}
	}
	for _, g := range kind.Inputs {
		if n := e.nextLoad(c.place, g); n > 0 {
			l.Claim(g, precedence, n)
		}
	}
}

// claimFuel keeps the next load for a hearth, a furnace or a plant from the sites of its priority, and asks for more
// to be made if it has run out.
func (e *Systems) claimFuel(place world.Place) {
	w := e.w
	for _, g := range w.KindOf(place).Fuels {
		if w.Offers(place, world.WantOf(g)) {
			l, load := e.census.Of(place), min(w.Room(place, g), e.r.People.Carry)
			l.Goods[g].Wanted = l.Goods[g].Wanted || l.LeftBelow(g, world.LowestPrecedence) < load
			l.Claim(g, w.OwnPrecedence(place).At(world.Bottleneck), load)
		}
	}
}

// claimMaterials keeps what a lot lacks for its next level from those of lower precedence.
func (e *Systems) claimMaterials(c consumer) {
	w := e.w
	for _, g := range w.KindOf(c.place).LotGoods {
		if needed := w.NextMaterials(c.place)[g]; needed > 0 {
			c.locality.Claim(g, w.OwnPrecedence(c.place), max(needed-w.Held(c.place, g)-w.Coming(c.place, g), 0))
		}
	}
}
