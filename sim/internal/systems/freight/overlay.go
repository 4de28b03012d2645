package freight

import (
	"slices"

	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

var _ = overlays.Declare(func() overlays.Overlay {
	all := overlayOf("freight", "Freight", func(protocol.GoodID) bool { return true }, cartable)
	all.Meanings[0] = "Has what carts could bring"
	all.Offered = func(r *rules.Rules) bool {
		return slices.ContainsFunc(r.Kinds, func(k rules.Kind) bool { return k.IsDepot() })
	}
	all.Variants = func(r *rules.Rules) (each []overlays.Overlay) {
		for g := range r.GoodCount() {
			only := func(other protocol.GoodID) bool { return other == g }
			each = append(each, overlayOf("freight_"+r.Goods[g].Name, r.Goods[g].Label(), only, belowLeast))
		}
		return each
	}
	return all
}())

// goodFilter says which goods an overlay is about.
type goodFilter func(protocol.GoodID) bool

// shortage says whether a store counts as short of a good.
type shortage func(w *world.World, store world.Place, g protocol.GoodID) bool

func belowLeast(w *world.World, store world.Place, g protocol.GoodID) bool {
	return w.Held(store, g) < w.LimitOf(store, g).Least
}

// cartable leaves out a good of which no store has a surplus. Otherwise one good that is scarce
// everywhere would mark every store, and hide what freight could mend.
func cartable(w *world.World, store world.Place, g protocol.GoodID) bool {
	return belowLeast(w, store, g) && (w.Coming(store, g) > 0 || w.Offering(world.SurplusOf(g)).Len() > 0)
}

func overlayOf(name, title string, shows goodFilter, short shortage) overlays.Overlay {
	return overlays.Overlay{
		OverlayInfo: protocol.OverlayInfo{Name: name, Title: title, Meanings: [...]string{"Has its least", "Goods on the way", "Short, with none coming"}},
		GradeTile:   shows.gradeTile,
		Trace:       func(w *world.World, mark func(protocol.Rect, protocol.Grade)) { shows.trace(w, short, mark) },
	}
}

// gradeTile marks the sites, lots and workplaces that wait for a good.
func (shows goodFilter) gradeTile(w *world.World, t protocol.Tile) protocol.Grade {
	place := w.Occupant(t)
	if place == 0 {
		return protocol.Ungraded
	}
	status := w.Buildings.Get(place).Status
	if lot := w.Lots.Get(place); lot != nil && lot.Growth.Reason.AboutAGood() {
		status = lot.Growth
	}
	switch waits := status.Reason == protocol.NeedsMaterials || status.Reason == protocol.NoSupplier || status.Reason == protocol.NeedsInputs; {
	case !waits || !shows(status.Good):
		return protocol.Ungraded
	case w.Coming(place, status.Good) > 0:
		return protocol.Marked
	default:
		return protocol.Severe
	}
}

// trace marks every store, and the way ahead of every cart.
func (shows goodFilter) trace(w *world.World, short shortage, mark func(protocol.Rect, protocol.Grade)) {
	for store := range w.Offering(world.Meeting).Around(spatial.Query{}) {
		mark(w.PlanOf(store).Area, shows.gradeStore(w, short, store))
	}
	for depot := range w.Offering(world.Depot).Around(spatial.Query{}) {
		for _, carter := range w.Jobs.At(depot) {
			if task := w.Tasks.At(carter); task.Carted && shows(task.Good) {
				for from, step := range w.Routes.At(carter).Path.Steps(w.Positions.At(carter).Tile) {
					mark(protocol.Square(from.Add(step.Offset()), 1), protocol.Marked)
				}
			}
		}
	}
}

func (shows goodFilter) gradeStore(w *world.World, short shortage, store world.Place) (worst protocol.Grade) {
	for g := range w.Rules.GoodCount() {
		switch {
		case !shows(g) || !w.KindOf(store).Keeps[g]:
		case !short(w, store, g):
			worst = max(worst, protocol.Slight)
		case w.Coming(store, g) > 0:
			worst = max(worst, protocol.Marked)
		default:
			worst = protocol.Severe
		}
	}
	return worst
}
