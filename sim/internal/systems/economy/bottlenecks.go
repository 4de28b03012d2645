package economy

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// promoteBottlenecks puts whatever makes a good ahead of the sites that wait for it. Without this, sites
// could hold the very inputs that their own materials are made from. A promotion passes one link up a
// chain in each town step.
func (e *Systems) promoteBottlenecks() {
	w := e.w
	e.findShortages()
	for _, c := range e.workshops {
		to := world.LowestPrecedence
		for _, g := range w.KindOf(c.place).Products {
			if product := &c.locality.Goods[g]; product.Shortage() > 0 {
				to = max(to, product.Urgency)
			}
		}
		w.Promote(c.place, to)
	}
	for _, site := range w.Queue() {
		w.Promote(site, e.promotionOf(site))
	}
}

// findShortages sums up what the sites and the promoted workplaces still need.
func (e *Systems) findShortages() {
	w := e.w
	for _, c := range e.workshops {
		if w.Buildings.At(c.place).Promotion > 0 {
			for _, g := range w.KindOf(c.place).Inputs {
				e.owe(c, g, min(e.nextLoad(c.place, g), w.KindOf(c.place).Takes[g]))
			}
		}
	}
	for _, site := range w.Queue() {
		if l := e.census.Of(site); e.canBeBuilt(site, l) {
			for g, cost := range w.KindOf(site).Cost[:e.r.GoodCount()] {
				if cost > 0 {
					e.owe(consumer{site, l}, protocol.GoodID(g), w.Owed(site, protocol.GoodID(g)))
				}
			}
		}
	}
}

func (e *Systems) canBeBuilt(site world.Place, l *census.Locality) bool {
	b := e.w.Buildings.At(site)
	return !b.Paused && !b.Remote && !e.census.Deserted(l)
}

// owe adds to what is needed of a good. The highest in precedence of those who go short sets its urgency.
func (e *Systems) owe(c consumer, g protocol.GoodID, n protocol.Amount) {
	good := &c.locality.Goods[g]
	wasShort := good.Shortage() > 0
	good.Owed += n
	if urgency := e.w.PrecedenceOf(c.place).At(world.Bottleneck); n > 0 && good.Shortage() > 0 && (!wasShort || urgency > good.Urgency) {
		good.Urgency = urgency
	}
}

// promotionOf returns the precedence due to a site. The first that would make a good which is short, and
// which nobody makes, goes ahead. So does any that would grow food while that is short.
func (e *Systems) promotionOf(site world.Place) world.Precedence {
	kind, to := e.w.KindOf(site), world.LowestPrecedence
	if !kind.Produces() {
		return to
	}
	l := e.census.Of(site)
	if !e.canBeBuilt(site, l) {
		return to
	}
	if l.FoodShort && kind.Feeding == rules.MakesFood && len(kind.Inputs) == 0 {
		to = e.w.OwnPrecedence(site).At(world.Bottleneck)
	}
	for _, g := range kind.Products {
		if product := &l.Goods[g]; product.Shortage() > 0 && !product.Made && !product.MakerPromoted {
			product.MakerPromoted, to = true, max(to, product.Urgency)
		}
	}
	return to
}
