package people

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func (c *Systems) eat(p world.Person, from world.Place, g protocol.GoodID) {
	if from != 0 {
		c.w.Consume(from, g, 1)
	} else {
		c.w.ConsumeCarried(p)
	}
	c.w.Ledger.Meals++
	c.relieve(p, protocol.Hunger, c.r.Goods[g].Feeds)
	c.cheer(p, c.r.Goods[g].Cheers)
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
	c.relieve(p, protocol.Fun, min(by, c.w.Level(c.w.Needs.At(p), protocol.Fun)))
}

func (c *Systems) relieve(p world.Person, n protocol.Need, by protocol.Permille) {
	needs := c.w.Needs.At(p)
	c.w.SetLevel(needs, n, c.w.Level(needs, n)-by)
	needs.Unmet[n] = false
}
