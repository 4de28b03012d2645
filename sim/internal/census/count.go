package census

import (
	"slices"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// partFor returns one slice's partial count for a region. A slice nearly always has only one region,
// so a linear search is enough.
func (c *Census) partFor(parts *[]Locality, region nav.Region, tile protocol.Tile) *Locality {
	for i := range *parts {
		if (*parts)[i].Region == region {
			return &(*parts)[i]
		}
	}
	// A part past the end of the list is left from an earlier count, and its memory is used again.
	*parts = slices.Grow(*parts, 1)[:len(*parts)+1]
	part := &(*parts)[len(*parts)-1]
	part.reset(region, tile, c.w.Rules.GoodCount())
	return part
}

func (c *Census) countPeople(s crew.Slice, parts []Locality) []Locality {
	w := c.w
	var l *Locality
	for p := range w.PeopleIn(s) {
		at, purpose := w.Positions.At(p).Tile, w.PurposeOf(p)
		if region := w.Grid.RegionOfOpen(at); l == nil || l.Region != region {
			l = c.partFor(&parts, region, at)
		}
		if load := w.Loads.At(p); load.Amount > 0 || purpose == world.Work || purpose == world.Fetch {
			c.countLoad(l, w.Tasks.At(p), load)
		}
		if purpose == world.Leave {
			l.People++
			continue
		}
		l.AddPerson(w.Identities.At(p).Stage)
		if unmet := w.Needs.At(p).Unmet; unmet != 0 {
			l.Starving, l.Thirsty = l.Starving || unmet.Has(protocol.Hunger), l.Thirsty || unmet.Has(protocol.Thirst)
			l.Freezing = l.Freezing || unmet.Has(w.Rules.Warmth) && w.Rules.Warmth != 0
		}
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
	l.Goods[load.Good].Stock += load.Amount
	l.Goods[load.Good].Spare += load.Amount
	switch {
	case task.Stretch.Length > 0: // All that they carry or fetch is spoken for.
		l.Goods[load.Good].Spare -= load.Amount
	case task.Purpose == world.Work:
		kind := c.w.KindOf(task.Venue)
		for _, g := range kind.Products {
			l.Goods[g].Making += kind.Makes[g]
		}
	case task.Purpose == world.Fetch && c.w.Gives(task.To, task.Good):
		l.Goods[task.Good].Spare += task.Amount
	case task.Purpose == world.Fetch:
		l.Goods[task.Good].Spare += task.Extra
	case task.Purpose == world.Deliver && !c.w.Gives(task.To, task.Good):
		l.Goods[task.Good].Spare -= task.Amount
	}
}

func (c *Census) countPlaces(s crew.Slice, parts []Locality) []Locality {
	w := c.w
	for slot := s.From; slot < s.To; slot++ {
		if place := w.Places.At(slot); w.Piles.Get(place) != nil || w.Finished(place) && w.KindOf(place).Holds > 0 && !w.IsRemote(place) {
			region, tile := c.regionOf(place)
			c.countGoods(c.partFor(&parts, region, tile), place)
		}
	}
	return parts
}

func (c *Census) countGoods(l *Locality, place world.Place) {
	w := c.w
	b := w.Buildings.Get(place)
	for g := range w.Rules.GoodCount() {
		held := w.Held(place, g)
		if held > 0 {
			l.Goods[g].Stock += held
			l.Goods[g].Spare += w.Spare(place, g)
		}
		if b == nil {
			continue
		}
		switch kind := &w.Rules.Kinds[b.Kind]; {
		case kind.Stores && b.Paused:
			l.Goods[g].InPausedStorage += held
		case kind.Stores:
			l.Goods[g].StorageCapacity += max(w.LimitOf(place, g).Most, held)
		case kind.Makes[g] > 0 && w.JobsAt(place) > 0:
			l.Goods[g].MakerCapacity += kind.Holds
		}
	}
}
