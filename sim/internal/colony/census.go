package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// census sums up each region for the systems that follow it in the same tick.
type census struct {
	byRegion map[nav.Region]*locality
	all      []*locality             // the first len(byRegion) are in use
	wanted   [protocol.MaxGoods]bool // some site is short of it
}

// locality is the people and goods that can all reach each other.
type locality struct {
	region                 nav.Region
	people, adults, elders int32
	employed               int32

	stock   protocol.Goods // everywhere but at sites
	spare   protocol.Goods // free for any use, or on its way to being so
	shelves protocol.Goods // what the storages can hold
	buffers protocol.Goods // what the workplaces can hold of their products

	made     [protocol.MaxGoods]bool // more is to be expected
	growing  bool                    // some workplace could make food
	building bool                    // some site could use a pair of hands
}

func (c *census) of(region nav.Region) *locality {
	l := c.byRegion[region]
	if l == nil {
		if len(c.byRegion) == len(c.all) {
			c.all = append(c.all, &locality{})
		}
		l = c.all[len(c.byRegion)]
		*l = locality{region: region}
		c.byRegion[region] = l
	}
	return l
}

// localityOf returns the most populous locality that can use a place.
func (c *Colony) localityOf(place world.Place) *locality {
	best, last := c.census.of(nav.Nowhere), nav.Nowhere
	for access, i := c.w.AccessOf(place), int32(0); i < access.Len(); i++ {
		if region := c.w.Grid.Region(access.Tile(i)); region != nav.Nowhere && region != last {
			if l := c.census.of(region); last == nav.Nowhere || l.people > best.people {
				best = l
			}
			last = region
		}
	}
	return best
}

func (c *Colony) localityAt(t protocol.Tile) *locality { return c.census.of(c.w.Grid.Region(t)) }

// Census counts the people and goods of each region, and notes whether food is short.
func (c *Colony) Census() {
	w := c.w
	if c.census.byRegion == nil {
		c.census.byRegion = map[nav.Region]*locality{}
	}
	clear(c.census.byRegion)
	clear(c.census.wanted[:])
	for p, row := range ecs.Query4(w.Positions, w.Identities, w.Tasks, w.Loads) {
		c.countPerson(c.localityAt(row.A.Tile), p, row.B.Stage, row.C, row.D)
	}
	for place := range ecs.Query(w.Piles) {
		c.countGoods(place)
	}
	for place, b := range ecs.Query(w.Buildings) {
		if c.r.Kinds[b.Kind].Holds > 0 && w.Finished(place) {
			c.countGoods(place)
		}
	}

	enough := c.r.Food.Short
	if w.Policy.FoodShort {
		enough = c.r.Food.Spare
	}
	w.Policy.FoodShort = false
	for _, l := range c.census.all[:len(c.census.byRegion)] {
		w.Policy.FoodShort = w.Policy.FoodShort || !c.feeds(l, 0, enough)
	}
}

// feeds reports whether a locality's food would last its people, and some more, so long.
func (c *Colony) feeds(l *locality, more int32, span protocol.Tick) bool {
	_, lasts := c.w.Food(&l.stock)
	return !c.w.Settings.Feels[protocol.Hunger] || lasts >= protocol.Tick(l.people+more)*span
}

func (c *Colony) countPerson(l *locality, p world.Person, stage protocol.Stage, task *world.Task, load *world.Load) {
	l.people++
	switch {
	case task.Purpose == world.Leave:
	case stage == protocol.Adult:
		l.adults++
	case stage == protocol.Retired:
		l.elders++
	}
	if c.w.Jobs.Of(p) != 0 {
		l.employed++
	}
	l.stock[load.Good] += load.Amount
	l.spare[load.Good] += load.Amount
	switch {
	case task.Purpose == world.Fetch && c.w.Gives(task.To, task.Good):
		l.spare[task.Good] += task.Amount
	case task.Purpose == world.Deliver && !c.w.Gives(task.To, task.Good):
		l.spare[task.Good] -= task.Amount
	}
}

func (c *Colony) countGoods(place world.Place) {
	w, l := c.w, c.localityOf(place)
	held, b := w.Held(place), w.Buildings.Get(place)
	for g := range c.r.GoodCount() {
		l.stock[g] += held[g]
		l.spare[g] += w.Spare(place, g)
		if b == nil {
			continue
		}
		switch kind := &c.r.Kinds[b.Kind]; {
		case kind.Stores && b.Paused:
			l.shelves[g] += held[g]
		case kind.Stores:
			l.shelves[g] += kind.Holds
		case kind.Makes[g] > 0:
			l.buffers[g] += kind.Holds
		}
	}
}
