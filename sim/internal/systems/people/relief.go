package people

import (
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// relief returns the task that would meet a need, if there is one. The choice is a switch
// because a table of functions would move every chooser to the heap.
func (c *Systems) relief(m *chooser, n protocol.Need) (task world.Task) {
	switch c.r.Need(n).MetBy {
	case rules.ByFood:
		task = c.meal(m)
	case rules.ByWater:
		task = c.betterDrink(m, c.drink(m))
	case rules.ByBed:
		task = c.bed(m)
	case rules.ByCompany:
		task = c.pastime(m)
	case rules.ByService, rules.ByGood, rules.ByHome:
		task = c.addedRelief(m, n)
	case rules.ByHeat:
		task = c.warmUp(m, n)
	}
	return task
}

// addedRelief returns a task for a need that the rules add: going to the nearest seat or good that
// meets it, or going home, as the need's rule says.
func (c *Systems) addedRelief(m *chooser, n protocol.Need) world.Task {
	w, rule, q := c.w, c.r.Need(n), m.near()
	switch {
	case rule.Reach > 0:
		q = spatial.Reach(m.at, m.region, nav.Tiles(rule.Reach))
	case rule.DeathReason != protocol.OK:
		q = m.anywhere()
	}
	task, place := world.Task{Purpose: world.MeetNeed, Need: n}, w.Homes.Of(m.p)
	switch {
	case rule.MetBy == rules.ByService:
		place = w.Nearest(w.Offering(world.SeatFor(n)), q)
		if place != 0 {
			return c.takeSeat(m, place, task)
		}
	case rule.MetBy == rules.ByGood:
		place = w.Nearest(w.Offering(world.SpareOf(rule.Good)), q)
		task.From, task.Good, task.Amount = place, rule.Good, 1
	case place != 0 && !w.Finds(q, place):
		place = 0
	}
	if place == 0 {
		return world.Task{}
	}
	return c.visit(m, place, task)
}

// takeSeat returns a task to be done as a guest, with a unit reserved of any good that guests are served.
func (c *Systems) takeSeat(m *chooser, venue world.Place, task world.Task) world.Task {
	task.Venue = venue
	if kind := c.w.KindOf(venue); kind.ServesGuests() {
		task.From, task.Good, task.Amount = venue, kind.ServesGood, 1
	}
	return c.visit(m, venue, task)
}

// meal returns a task to eat, from the person's own load or from a storage, shop, pile or farm, or as a guest.
func (c *Systems) meal(m *chooser) world.Task {
	task := world.Task{Purpose: world.Eat, Goal: m.at, Amount: 1}
	if m.load.Amount > 0 && c.r.Goods[m.load.Good].Feeds > 0 {
		task.Good = m.load.Good
		return task
	}
	task.From, task.Good = c.bestSpareFood(m)
	if shop := c.nearestOnFoot(world.Larder, world.Counter, c.noFurtherThan(m, task.From)); shop != 0 {
		task.From, task.Venue, task.Good = shop, shop, c.bestMeal(m, shop)
	}
	if venue := c.seatWorthTheWalk(m, protocol.Hunger, task.From); venue != 0 {
		return c.takeSeat(m, venue, task)
	}
	if task.From == 0 {
		return world.Task{}
	}
	return c.visit(m, task.From, task)
}

// reliefIsBeyond reports whether what would meet a need is known to be further than a distance, even in a straight line. It
// spares those who will not break off for it from measuring the long way there every second.
func (c *Systems) reliefIsBeyond(m *chooser, n protocol.Need, distance nav.Cost) bool {
	switch home := c.w.Homes.Of(m.p); {
	case distance == nav.AnyDistance:
		return false
	case c.r.Need(n).MetBy == rules.ByFood:
		return c.foodIsBeyond(m, distance)
	case c.r.Need(n).MetBy == rules.ByBed && home != 0:
		straight := nav.Distance(m.at, c.w.Centre(home))
		return straight > distance+nav.Leeway && straight <= c.ranges.Expedition && c.w.Reaches(m.region, home)
	default:
		return false
	}
}

// foodIsBeyond reports whether there is food to be had, but none within a distance.
func (c *Systems) foodIsBeyond(m *chooser, distance nav.Cost) (far bool) {
	w, near := c.w, m.anywhere().NoFurtherThan(distance)
	if m.load.Amount > 0 && c.r.Goods[m.load.Good].Feeds > 0 ||
		w.NearestInLine(w.Offering(world.Counter), near) != 0 || w.NearestInLine(w.Offering(world.SeatFor(protocol.Hunger)), near) != 0 {
		return false
	}
	for g := range c.r.GoodCount() {
		if spare := w.Offering(world.SpareOf(g)); c.r.Goods[g].Feeds > 0 {
			if w.NearestInLine(spare, near) != 0 {
				return false
			}
			far = far || w.NearestInLine(spare, m.anywhere()) != 0
		}
	}
	return far
}

// seatWorthTheWalk returns the nearest free seat for a need, unless it is much further off than some other place.
func (c *Systems) seatWorthTheWalk(m *chooser, n protocol.Need, other world.Place) world.Place {
	seats, q := c.w.Offering(world.SeatFor(n)), m.anywhere()
	if seats.Len() == 0 {
		return 0
	}
	if other != 0 {
		q = q.NoFurtherThan(c.distanceTo(m, other) + nav.Tiles(c.r.Choice.Tavern))
	}
	return c.w.Nearest(seats, q)
}

// bestSpareFood returns the food that is nearest once its quality is allowed for, and its place, or
// zero. Of equals, the first good wins.
//
// The most widespread food is tried first, and the others only as far away as they could still win.
// Otherwise everyone in a large town would measure the long way to its last few berries.
func (c *Systems) bestSpareFood(m *chooser) (from world.Place, food protocol.GoodID) {
	var least nav.Cost
	try := func(g protocol.GoodID) {
		q, worth := m.anywhere(), nav.Tiles(c.r.Choice.BetterFood*int32(c.r.Goods[g].Feeds)/int32(protocol.Full))
		if c.isNovel(m, g) {
			worth += nav.Tiles(c.r.Happiness.Variety)
		}
		if from != 0 {
			q = q.NoFurtherThan(least + worth)
		}
		if place, way := c.w.NearestWithDistance(c.w.Offering(world.SpareOf(g)), q); place != 0 {
			if cost := way - worth; from == 0 || cost < least || cost == least && g < food {
				from, food, least = place, g, cost
				m.measured, m.wayToMeasured = place, way
			}
		}
	}
	staple, found := c.mostWidespreadFood()
	if !found {
		return 0, 0
	}
	try(staple)
	for g := range c.r.GoodCount() {
		if g != staple && c.r.Goods[g].Feeds > 0 {
			try(g)
		}
	}
	return from, food
}

// mostWidespreadFood returns the food that the most places can spare.
func (c *Systems) mostWidespreadFood() (food protocol.GoodID, found bool) {
	most := 0
	for g := range c.r.GoodCount() {
		if c.r.Goods[g].Feeds == 0 {
			continue
		}
		if places := c.w.Offering(world.SpareOf(g)).Len(); places > most {
			food, most = g, places
		}
	}
	return food, most > 0
}

// isNovel reports whether a food would add to the variety of someone's diet.
func (c *Systems) isNovel(m *chooser, food protocol.GoodID) bool {
	mood := c.w.Moods.Get(m.p)
	return mood != nil && !mood.HasEatenLately(food)
}

// bestMeal returns the food in a shop that someone has not had lately, and of those the one that feeds most.
func (c *Systems) bestMeal(m *chooser, shop world.Place) (best protocol.GoodID) {
	var most protocol.Permille
	for g := range c.r.GoodCount() {
		worth := c.r.Goods[g].Feeds
		if worth == 0 || c.w.Unclaimed(shop, g) == 0 {
			continue
		}
		if c.isNovel(m, g) {
			worth += 2 * protocol.Full
		}
		if worth > most {
			best, most = g, worth
		}
	}
	return best
}

// hasPipedWater reports whether the person can reach a place, and a waterworks serves it.
func (c *Systems) hasPipedWater(m *chooser, place world.Place) bool {
	w := c.w
	if !w.Reaches(m.region, place) {
		return false
	}
	works := w.NearestInLine(w.Offering(world.Pipes), spatial.Query{From: w.Centre(place), Region: m.region, Within: c.longestPipes})
	return works != 0 && nav.Distance(w.Centre(place), w.Centre(works)) <= nav.Tiles(w.KindOf(works).Pipes)
}

// nearerTap returns the nearest of a well, which may be zero, and the person's home and workplace if those have piped water.
func (c *Systems) nearerTap(m *chooser, well world.Place) world.Place {
	w, least := c.w, nav.AnyDistance+1
	if well != 0 {
		least = c.distanceTo(m, well)
	}
	for _, tap := range [...]world.Place{w.Homes.Of(m.p), w.Jobs.Of(m.p)} {
		if tap == 0 || nav.Distance(m.at, w.Centre(tap)) >= least || !c.hasPipedWater(m, tap) {
			continue
		}
		if way := w.Distance(m.anywhere().NoFurtherThan(least), tap); way < least {
			well, least = tap, way
		}
	}
	return well
}

// longestPipes returns how far the pipes of any kind of waterworks go.
func longestPipes(r *rules.Rules) (longest nav.Cost) {
	for i := range r.Kinds {
		longest = max(longest, nav.Tiles(r.Kinds[i].Pipes))
	}
	return longest
}

// drink returns a task to drink at the nearest well, tap or shore.
func (c *Systems) drink(m *chooser) world.Task {
	w := c.w
	well := c.nearestOnFoot(world.Water, world.Water, m.anywhere())
	if w.Offering(world.Pipes).Len() > 0 {
		well = c.nearerTap(m, well)
	}
	if water, found := w.NearestSource(protocol.Water, c.noFurtherThan(m, well), nil); found {
		return c.beside(m, water, world.Task{Purpose: world.Drink})
	}
	if well == 0 {
		return world.Task{}
	}
	return c.visit(m, well, world.Task{Purpose: world.Drink})
}

// bed returns a task to sleep at home, or on the spot if they have no home in reach. Adults fill a
// home from its north side, and children from the south.
func (c *Systems) bed(m *chooser) world.Task {
	w := c.w
	task := world.Task{Purpose: world.Sleep, Goal: m.at, Source: m.at}
	home := w.Homes.Of(m.p)
	if home == 0 || !c.isInReach(m, home) {
		return task
	}
	if w.Lots.Get(home) != nil {
		return c.visit(m, home, world.Task{Purpose: world.Sleep, Venue: home})
	}
	isChild := func(p world.Person) bool { return w.Identities.At(p).Stage == protocol.Child }
	residents, nth := w.Homes.At(home), int32(0)
	for _, other := range residents[:slices.Index(residents, m.p)] {
		if isChild(other) == isChild(m.p) {
			nth++
		}
	}
	floor := w.PlanOf(home).Inside()
	across, down := floor.Max.X-floor.Min.X, floor.Max.Y-floor.Min.Y
	row := nth / across % down
	if isChild(m.p) {
		row = down - 1 - row
	}
	task.Goal, task.Venue = floor.Min.Add(protocol.Tile{X: nth % across, Y: row}), home
	task.Source = task.Goal
	return task
}

// pastime returns a task to relax: in a tavern or a shop, or with others outside a storage, or else
// alone on the spot.
func (c *Systems) pastime(m *chooser) world.Task {
	w, q := c.w, m.near().NoFurtherThan(c.ranges.Outing)
	meeting := c.nearestOnFoot(world.Meeting, world.Meeting, q)
	if meeting != 0 {
		q = q.NoFurtherThan(c.distanceTo(m, meeting) + nav.Tiles(c.r.Choice.Tavern))
	}
	if tavern := w.Nearest(w.Offering(world.SeatFor(protocol.Fun)), q); tavern != 0 {
		return c.takeSeat(m, tavern, world.Task{Purpose: world.Relax})
	}
	if meeting == 0 {
		return world.Task{Purpose: world.Relax, Goal: m.at, Source: m.at}
	}
	plan := w.PlanOf(meeting)
	square := plan.Doorstep().Add(nav.Sides[plan.Facing])
	if w.Grid.Region(square) != m.region {
		return c.visit(m, meeting, world.Task{Purpose: world.Relax, Venue: meeting})
	}
	return world.Task{Purpose: world.Relax, Venue: meeting, Goal: c.stroll(m, square, 1), Source: square}
}
