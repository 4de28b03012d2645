// Package census sums up each region's people and goods once a town step, for
// the systems that follow in the same tick. Nothing in it carries over to the
// next. It imports world and what world imports.
package census

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Census is the latest count of a world. A system that changes what was counted
// corrects the count.
type Census struct {
	Wanted [protocol.MaxGoods]bool // some site or lot is short of it, or there is none at all
	Peril  bool                    // someone has found nothing to eat or drink

	w        *world.World
	byRegion map[nav.Region]*Locality
	all      []*Locality // the first len(byRegion) are in use
}

// Locality is the people and goods that can all reach each other.
type Locality struct {
	Region                 nav.Region
	People, Adults, Elders int32
	Employed, Homeless     int32

	Stock   protocol.Goods // everywhere but at sites
	Spare   protocol.Goods // free for any use, or on its way to being so
	Shelves protocol.Goods // what the storages can hold
	Frozen  protocol.Goods // what is in paused storages
	Buffers protocol.Goods // what the workplaces can hold of their products

	Thirsty  bool                    // someone has found nothing to drink
	Made     [protocol.MaxGoods]bool // more is to be expected
	Growing  bool                    // some workplace could make food
	Building bool                    // some site could use a pair of hands
}

// Welcome counts one more person.
func (l *Locality) Welcome(stage protocol.Stage) {
	l.People++
	switch stage {
	case protocol.Adult:
		l.Adults++
	case protocol.Retired:
		l.Elders++
	default:
	}
}

// New returns a census of w that is yet to be taken.
func New(w *world.World) *Census { return &Census{w: w, byRegion: map[nav.Region]*Locality{}} }

// Take counts afresh, and notes whether food is short anywhere.
func (c *Census) Take() {
	w := c.w
	clear(c.byRegion)
	c.Wanted, c.Peril = [protocol.MaxGoods]bool{}, false
	for p, row := range ecs.Query4(w.Positions, w.Identities, w.Tasks, w.Loads) {
		l := c.At(row.A.Tile)
		c.countPerson(l, p, row.B.Stage, row.C)
		c.countLoad(l, row.C, row.D)
	}
	for place := range ecs.Query(w.Piles) {
		c.countGoods(place)
	}
	for place, b := range ecs.Query(w.Buildings) {
		if w.Rules.Kinds[b.Kind].Holds > 0 && w.Finished(place) {
			c.countGoods(place)
		}
	}

	enough := w.Rules.Food.Short
	if w.Policy.FoodShort {
		enough = w.Rules.Food.Spare
	}
	w.Policy.FoodShort = false
	for _, l := range c.Localities() {
		w.Policy.FoodShort = w.Policy.FoodShort || !c.feeds(l, 0, enough)
	}
}

// Localities returns those counted so far.
func (c *Census) Localities() []*Locality { return c.all[:len(c.byRegion)] }

func (c *Census) in(region nav.Region) *Locality {
	l := c.byRegion[region]
	if l == nil {
		if len(c.byRegion) == len(c.all) {
			c.all = append(c.all, &Locality{})
		}
		l = c.all[len(c.byRegion)]
		*l = Locality{Region: region}
		c.byRegion[region] = l
	}
	return l
}

// At returns the locality of a tile.
func (c *Census) At(t protocol.Tile) *Locality { return c.in(c.w.Grid.Region(t)) }

// Of returns the most populous locality that can use a place, or else the largest.
func (c *Census) Of(place world.Place) *Locality {
	grid, best := c.w.Grid, c.in(nav.Nowhere)
	for access, i := c.w.AccessOf(place), int32(0); i < access.Len(); i++ {
		if region := grid.Region(access.Tile(i)); region != nav.Nowhere && region != best.Region {
			if l := c.in(region); l.People > best.People || l.People == best.People && grid.Size(region) > grid.Size(best.Region) {
				best = l
			}
		}
	}
	return best
}

// Deserted reports whether there are people, and none of them in a locality.
func (c *Census) Deserted(l *Locality) bool { return l.People == 0 && c.w.Identities.Len() > 0 }

// Deterrent returns why no more people come to a locality, or OK.
func (c *Census) Deterrent(l *Locality, more int32) protocol.Reason {
	switch {
	case !c.feeds(l, more, c.w.Rules.Food.Spare):
		return protocol.NoFoodToSpare
	case l.Thirsty, c.w.Settings.Feels[protocol.Thirst] && c.Deserted(l) && !c.w.HasWater(world.Query{Region: l.Region}, nil):
		return protocol.NoWater
	default:
		return protocol.OK
	}
}

func (c *Census) feeds(l *Locality, more int32, span protocol.Tick) bool {
	_, lasts := c.w.Food(&l.Stock)
	return !c.w.Settings.Feels[protocol.Hunger] || lasts >= protocol.Tick(l.People+more)*span
}

// FreeHands returns how many of a workforce take no job, so as to build and haul.
func (c *Census) FreeHands(workforce int32) int32 {
	work := &c.w.Rules.Work
	return max(min(workforce*work.FreeHandsPercent/100, work.TownHands+workforce*work.TownHandsPercent/100), 1)
}

func (c *Census) countPerson(l *Locality, p world.Person, stage protocol.Stage, task *world.Task) {
	if task.Purpose == world.Leave {
		l.People++
		return
	}
	l.Welcome(stage)
	unmet := &c.w.Needs.Get(p).Unmet
	l.Thirsty = l.Thirsty || unmet[protocol.Thirst]
	c.Peril = c.Peril || unmet[protocol.Thirst] || unmet[protocol.Hunger]
	if c.w.Jobs.Of(p) != 0 {
		l.Employed++
	}
	if c.w.Homes.Of(p) == 0 {
		l.Homeless++
	}
}

func (c *Census) countLoad(l *Locality, task *world.Task, load *world.Load) {
	l.Stock[load.Good] += load.Amount
	l.Spare[load.Good] += load.Amount
	switch {
	case task.Purpose == world.Fetch && c.w.Gives(task.To, task.Good):
		l.Spare[task.Good] += task.Amount
	case task.Purpose == world.Fetch:
		l.Spare[task.Good] += task.Extra
	case task.Purpose == world.Deliver && !c.w.Gives(task.To, task.Good):
		l.Spare[task.Good] -= task.Amount
	}
}

func (c *Census) countGoods(place world.Place) {
	w, l := c.w, c.Of(place)
	held, b := w.Held(place), w.Buildings.Get(place)
	for g := range w.Rules.GoodCount() {
		l.Stock[g] += held[g]
		l.Spare[g] += w.Spare(place, g)
		if b == nil {
			continue
		}
		switch kind := &w.Rules.Kinds[b.Kind]; {
		case kind.Stores && b.Paused:
			l.Frozen[g] += held[g]
		case kind.Stores:
			l.Shelves[g] += kind.Capacity(g)
		case kind.Makes[g] > 0 && w.JobsAt(place) > 0:
			l.Buffers[g] += kind.Holds
		}
	}
}
