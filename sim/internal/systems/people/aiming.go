package people

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// nearestOnFoot follows the flow field of fieldOffer, and returns the place at its end if that place
// makes offer and is within the query's range. Otherwise it searches for the nearest place that
// makes offer.
func (c *Systems) nearestOnFoot(fieldOffer, offer world.Offer, q spatial.Query) world.Place {
	w := c.w
	if end, found := w.Field(fieldOffer).Lead(q.From); found {
		if place := w.UsedFrom(end, fieldOffer); w.Offers(place, offer) && w.Finds(q, place) {
			return place
		}
	}
	return w.Nearest(w.Offering(offer), q)
}

// visit aims a task at a place that the person can reach.
func (c *Systems) visit(m *chooser, place world.Place, task world.Task) world.Task {
	w := c.w
	task.Source = w.Centre(place)
	if w.Finished(place) && w.KindOf(place).Shape != protocol.ShapeSolid {
		roll := w.Roll(uint64(m.p), dice.Standing)
		task.Goal = roll.In(w.PlanOf(place).Inside())
		return task
	}
	access := w.AccessOf(place)
	if field := w.FieldTo(place); field != nil {
		if end, found := field.Lead(m.at); found && access.Contains(end) {
			task.Goal = end
			return task
		}
	}
	task.Goal, _ = access.Closest(w.Grid, m.region, m.at)
	return task
}

// beside aims a task at a tile of water, tree or rock that the person can reach.
func (c *Systems) beside(m *chooser, source protocol.Tile, task world.Task) world.Task {
	task.Source = source
	task.Goal, _ = spatial.Beside(source).Closest(c.w.Grid, m.region, m.at)
	return task
}
