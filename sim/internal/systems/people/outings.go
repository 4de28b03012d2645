package people

import (
	"math/bits"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
)

func (c *Systems) wishesForOuting(m *chooser) bool {
	mood := c.w.Moods.Get(m.p)
	return mood != nil && mood.Wishes != 0
}

// outing returns a task to go to the nearest building that has room for someone and offers an amenity that
// they wish for. Ask wishesForOuting first. A wish that nothing within reach can meet is dropped until their next review.
func (c *Systems) outing(m *chooser) world.Task {
	w := c.w
	for mood := w.Moods.At(m.p); mood.Wishes != 0; mood.Wishes &= mood.Wishes - 1 {
		amenity := &c.r.Amenities[bits.TrailingZeros8(mood.Wishes)]
		place := w.Nearest(w.Offering(world.RoomFor(amenity.ID)), m.near().NoFurtherThan(nav.Tiles(amenity.Reach)))
		if place == 0 || w.KindOf(place).Reach < amenity.Reach && c.distanceTo(m, place) > nav.Tiles(w.KindOf(place).Reach) {
			continue
		}
		task := world.Task{Purpose: world.Visit, Venue: place}
		if amenity.Amount > 0 {
			task.From, task.Good, task.Amount = place, amenity.Good, amenity.Amount
		}
		return c.visit(m, place, task)
	}
	return world.Task{}
}

// beginVisit gives someone who has arrived the amenity that they came for.
func (c *Systems) beginVisit(p world.Person, task *world.Task) {
	amenity := c.w.KindOf(task.Venue).Offers
	if from, amount := task.From, task.Amount; from != 0 {
		c.releaseGood(p, task)
		c.w.ConsumeAs(from, annals.Served, task.Good, amount)
	}
	c.cheer(p, amenity.Cheers)
	society.Enjoy(c.w, p, amenity)
}
