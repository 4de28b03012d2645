package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// decision is what someone means to do next. Everyone decides on the world as
// it stood when their system began, so two may mean to take the same thing.
type decision struct {
	p      world.Person
	choice world.Choice
	task   world.Task // Undecided while nothing beats wandering
	drops  bool       // They drop their load first, because no place takes it.
}

// isPrivate reports whether a task can begin and end without touching anything
// but its own person.
func isPrivate(task *world.Task) bool {
	return task.From|task.To|task.Venue == 0 && task.Purpose != world.Eat && task.Purpose != world.Leave
}

// commitAlone carries out a decision in the parallel half of a system, if it
// concerns nobody else.
func (c *Systems) commitAlone(d *decision) bool {
	alone := !d.drops && isPrivate(&d.task) && isPrivate(c.w.Tasks.At(d.p))
	if alone {
		c.commit(d)
	}
	return alone
}

// stillOpen reports whether everything that a decision would reserve is still available after the
// decisions committed before it.
func (c *Systems) stillOpen(d *decision) bool {
	w, t := c.w, &d.task
	switch {
	case t.From != 0 && (!w.Places.Alive(t.From) || w.Unclaimed(t.From, t.Good) < t.Amount+t.Extra),
		t.To != 0 && w.Room(t.To, t.Good) < t.Amount,
		t.Felling && w.Felling(t.Source),
		t.Carted && t.From != 0 && !freight.StillWanted(w, t),
		!c.stretchIsFree(t), !c.isAllowed(d):
		return false
	case t.Venue == 0:
		return true
	}
	switch t.Purpose {
	case world.Eat, world.Drink, world.Relax:
		return w.Offers(t.Venue, world.SeatFor(w.KindOf(t.Venue).Serves)) || w.Offers(t.Venue, world.Meeting)
	case world.MeetNeed:
		return w.Offers(t.Venue, world.SeatFor(t.Need))
	case world.Visit:
		return w.Offers(t.Venue, world.RoomFor(w.KindOf(t.Venue).Offers.ID))
	case world.Recover:
		return w.KindOf(t.Venue).Wards == 0 || w.Offers(t.Venue, world.Ward)
	case world.Build:
		return w.Offers(t.Venue, world.SiteWork)
	case world.Work:
		_, lacks := c.lacking(t.Venue)
		return !lacks
	default:
		return true
	}
}

// commit replaces someone's task, unless they have decided on none.
func (c *Systems) commit(d *decision) {
	w := c.w
	if d.drops {
		w.DropLoad(d.p)
	}
	if d.task.Purpose == world.Undecided {
		return
	}
	if theirs, handed := c.handOver(d); handed {
		c.begin(&theirs)
		return // Someone who is left without a task chooses again in the next tick.
	}
	c.begin(d)
}

func (c *Systems) begin(d *decision) {
	w := c.w
	c.abandon(d.p)
	*w.Choices.At(d.p) = d.choice
	if user := c.userOf(d); user != 0 {
		w.UseAllowance(c.regionOf(d.p), user, d.task.Good, d.task.Amount+d.task.Extra)
	}
	c.start(d.p, &d.task)
}

// userOf returns the building or site for whose use a decision takes goods, or zero.
func (c *Systems) userOf(d *decision) world.Place {
	switch t := &d.task; {
	case t.Purpose == world.Equip:
		return c.w.Jobs.Of(d.p)
	case t.Purpose == world.Fetch && !c.w.Stores(t.To) && !c.burnsThere(t.To, t.Good):
		return t.To
	default:
		return 0
	}
}

// burnsThere reports whether a good is fuel to a finished building. No claim keeps fuel from a hearth or a plant.
func (c *Systems) burnsThere(place world.Place, g protocol.GoodID) bool {
	return c.w.Finished(place) && c.w.KindOf(place).BurnsGood(g)
}

func (c *Systems) isAllowed(d *decision) bool {
	user := c.userOf(d)
	return user == 0 || c.w.Allowance(c.regionOf(d.p), user, d.task.Good) >= d.task.Amount+d.task.Extra
}

func (c *Systems) regionOf(p world.Person) nav.Region {
	return c.w.Grid.Region(c.w.Positions.At(p).Tile)
}
