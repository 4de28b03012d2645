package people

import (
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func (c *Systems) eat(p world.Person, from world.Place, g protocol.GoodID) {
	if from != 0 {
		c.w.ConsumeAs(from, annals.Eaten, g, 1)
	} else {
		c.w.ConsumeCarried(p)
	}
	c.swallow(p, g)
}

// swallow gives someone all that one unit of a good does for them.
func (c *Systems) swallow(p world.Person, g protocol.GoodID) {
	good := &c.r.Goods[g]
	if good.Feeds > 0 {
		c.w.Ledger.Meals++
		c.w.NoteMeal(p, g)
		c.relieve(p, protocol.Hunger, good.Feeds)
	}
	if good.Quenches > 0 {
		c.relieve(p, protocol.Thirst, min(good.Quenches, c.w.Level(p, protocol.Thirst)))
	}
	c.cheer(p, good.Cheers)
}

// serveGuest uses up the good that someone who has taken a seat is served.
func (c *Systems) serveGuest(p world.Person, task *world.Task) {
	c.releaseGood(p, task)
	c.w.ConsumeAs(task.Venue, annals.Served, task.Good, 1)
	c.swallow(p, task.Good)
}

// meetNeed begins the stay of someone who has come for a need that the rules add.
func (c *Systems) meetNeed(p world.Person, task *world.Task) {
	lifts := c.r.Need(task.Need).Lifts
	if c.r.Need(task.Need).MetBy == rules.ByHeat {
		lifts = c.warmthGained(task)
	}
	if from := task.From; from != 0 && from == task.Venue {
		c.serveGuest(p, task)
	} else if from != 0 {
		c.releaseGood(p, task)
		c.w.ConsumeFor(from, task.Need, task.Good)
	}
	c.relieve(p, task.Need, min(lifts, c.w.Level(p, task.Need)))
}

// releaseGood gives up the reservation of a good that is about to be used up.
func (c *Systems) releaseGood(p world.Person, task *world.Task) {
	released := *task
	released.From, released.Amount = 0, 0
	c.w.Assign(p, &released)
}

func (c *Systems) relax(p world.Person, venue world.Place, company bool) {
	switch {
	case venue != 0 && c.w.SeatsAt(venue) > 0:
		c.cheer(p, protocol.Full)
	case company:
		c.cheer(p, c.r.Comfort.Company)
	default:
		c.cheer(p, c.r.Comfort.Solitude)
	}
}

func (c *Systems) inCompany(task *world.Task) bool {
	return task.Venue != 0 && c.w.Guests(task.Venue) > 1
}

func (c *Systems) cheer(p world.Person, by protocol.Permille) {
	c.relieve(p, protocol.Fun, min(by, c.w.Level(p, protocol.Fun)))
}

func (c *Systems) relieve(p world.Person, n protocol.Need, by protocol.Permille) {
	c.w.SetLevel(p, n, c.w.Level(p, n)-by)
	c.w.Needs.At(p).Unmet.Put(n, false)
}
