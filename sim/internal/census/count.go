package census

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// partFor returns a slice's count of a region, which is nearly always its only one.
func partFor(parts *[]Locality, region nav.Region) *Locality {
	for i := range *parts {
		if (*parts)[i].Region == region {
			return &(*parts)[i]
		}
	}
	*parts = append(*parts, Locality{Region: region})
	return &(*parts)[len(*parts)-1]
}

func (c *Census) countPeople(s crew.Slice, parts []Locality) []Locality {
	w := c.w
	for p := range w.PeopleIn(s) {
		l, task := partFor(&parts, w.Grid.Region(w.Positions.At(p).Tile)), w.Tasks.At(p)
		c.countLoad(l, task, w.Loads.At(p))
		if task.Purpose == world.Leave {
			l.People++
			continue
		}
		l.Welcome(w.Identities.At(p).Stage)
		unmet := &w.Needs.At(p).Unmet
		l.Starving, l.Thirsty = l.Starving || unmet[protocol.Hunger], l.Thirsty || unmet[protocol.Thirst]
		if w.Jobs.Of(p) != 0 {
			l.Employed++
		}
		if w.Homes.Of(p) == 0 {
			l.Homeless++
		}
	}
	return parts
}

func (c *Census) countLoad(l *Locality, task *world.Task, load *world.Load) {
	l.Stock[load.Good] += load.Amount
	l.Spare[load.Good] += load.Amount
	switch {
	case task.Purpose == world.Work:
		kind := c.w.KindOf(task.Venue)
		l.Making[kind.Product] += kind.Makes[kind.Product]
	case task.Purpose == world.Fetch && c.w.Gives(task.To, task.Good):
		l.Spare[task.Good] += task.Amount
	case task.Purpose == world.Fetch:
		l.Spare[task.Good] += task.Extra
	case task.Purpose == world.Deliver && !c.w.Gives(task.To, task.Good):
		l.Spare[task.Good] -= task.Amount
	}
}

func (c *Census) countPlaces(s crew.Slice, parts []Locality) []Locality {
	w := c.w
	for slot := s.From; slot < s.To; slot++ {
		if place := w.Places.At(slot); w.Piles.Get(place) != nil || w.Finished(place) && w.KindOf(place).Holds > 0 {
			c.countGoods(partFor(&parts, c.regionOf(place)), place)
		}
	}
	return parts
}

func (c *Census) countGoods(l *Locality, place world.Place) {
	w := c.w
	held, b := w.Held(place), w.Buildings.Get(place)
	for g := range w.Rules.GoodCount() {
		if held[g] > 0 {
			l.Stock[g] += held[g]
			l.Spare[g] += w.Spare(place, g)
		}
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
