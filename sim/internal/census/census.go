// Package census sums up each region's people and goods once a town step, for
// the systems that follow in that step. Nothing in it carries over to the next
// tick but what Keep has stored in the world. It imports world, what world imports, and climate.
package census

import (
	"slices"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Census is the latest count of a world. A system that changes something that was counted must correct
// the count.
type Census struct {
	LacksFoodOrWater bool // Someone has found nothing to eat or drink.
	LacksWarmth      bool // Someone has found nowhere to get warm.

	w              *world.World
	crew           *crew.Crew
	people, places *crew.Pass[Locality]
	main           *Locality   // the one with more than half the people, or nil
	byRegion       []*Locality // nil where nothing has been counted
	all            []*Locality // Entries past its length are kept for reuse.
}

// New returns a census of w that is yet to be taken.
func New(w *world.World, workers *crew.Crew) *Census {
	c := &Census{w: w, crew: workers}
	c.people, c.places = crew.NewPass(c.countPeople), crew.NewPass(c.countPlaces)
	return c
}

// Take counts afresh, and notes where food is short.
func (c *Census) Take() {
	w := c.w
	c.clear()
	w.RefreshCaches()
	c.sumUp(c.people, w.People.Slots())
	c.findMain()
	c.sumUp(c.places, w.Places.Slots()) // A place is counted in the most populous region that can use it.
	c.recordSettlements()
}

func (c *Census) clear() {
	for _, l := range c.all {
		c.byRegion[l.Region] = nil
	}
	c.all, c.main, c.LacksFoodOrWater, c.LacksWarmth = c.all[:0], nil, false, false
}

func (c *Census) findMain() {
	for _, l := range c.all {
		if int(l.People)*2 > c.w.Identities.Len() {
			c.main = l
		}
	}
}

func (c *Census) sumUp(pass *crew.Pass[Locality], slots int) {
	pass.Run(c.crew, slots)
	for part := range pass.Intents() {
		c.in(part.Region, part.tile).add(part)
	}
}

// Localities returns the localities that have been counted so far.
func (c *Census) Localities() []*Locality { return c.all }

func (c *Census) counted(region nav.Region) *Locality {
	if int(region) < len(c.byRegion) {
		return c.byRegion[region]
	}
	return nil
}

// in returns the locality of a region, and adds it with one of its tiles if it has not been counted.
func (c *Census) in(region nav.Region, tile protocol.Tile) *Locality {
	if l := c.counted(region); l != nil {
		return l
	}
	c.byRegion = append(c.byRegion, make([]*Locality, max(int(region)+1-len(c.byRegion), 0))...)
	c.all = slices.Grow(c.all, 1)[:len(c.all)+1]
	l := &c.all[len(c.all)-1]
	if *l == nil {
		*l = &Locality{}
	}
	(*l).reset(region, tile, c.w.Rules.GoodCount())
	c.byRegion[region] = *l
	return *l
}

// At returns the locality of an open tile, and adds it if it has not been counted. For a tile that someone
// stands on it writes nothing, and so is safe in a parallel pass.
func (c *Census) At(t protocol.Tile) *Locality { return c.in(c.w.Grid.RegionOfOpen(t), t) }

// Of returns the most populous locality that can use a place, or else the largest.
func (c *Census) Of(place world.Place) *Locality { return c.in(c.regionOf(place)) }

// CountedOf is Of for a parallel pass. It returns nil where Of would add a locality.
func (c *Census) CountedOf(place world.Place) *Locality {
	region, _ := c.regionOf(place)
	return c.counted(region)
}

// regionOf returns the region in which a place is counted, and a tile of it.
func (c *Census) regionOf(place world.Place) (best nav.Region, tile protocol.Tile) {
	grid, most := c.w.Grid, int32(0)
	if c.main != nil && c.w.Adjoins(c.main.Region, place) {
		return c.main.Region, c.main.tile
	}
	for t := range c.w.AccessOf(place).Tiles() {
		region, people := grid.Region(t), int32(0)
		if l := c.counted(region); l != nil {
			people = l.People
		}
		if people > most || people == most && grid.Size(region) > grid.Size(best) {
			best, tile, most = region, t, people
		}
	}
	return best, tile
}

// Deserted reports whether a locality has no people although the game has some.
func (c *Census) Deserted(l *Locality) bool { return l.People == 0 && c.w.Identities.Len() > 0 }

// WhyNoNewcomer returns why a locality cannot take so many more people, or OK if it can.
func (c *Census) WhyNoNewcomer(l *Locality, more int32) protocol.Reason {
	switch {
	case !c.feeds(l, more, c.w.Rules.Food.Spare):
		return protocol.NoFoodToSpare
	case l.Thirsty, c.w.Settings.Feels[protocol.Thirst] && c.Deserted(l) && !c.w.HasWater(spatial.Query{Region: l.Region}, nil):
		return protocol.NoWater
	case l.Freezing, c.lacksFuel(l):
		return protocol.NoFuelToSpare
	default:
		return protocol.OK
	}
}

// lacksFuel reports whether people need warmth just now, and a locality has nothing spare to burn.
func (c *Census) lacksFuel(l *Locality) bool {
	w := c.w
	if warmth := w.Rules.Warmth; warmth == 0 || !w.Settings.Feels[warmth] || climate.Cold(w) == 0 || w.Identities.Len() == 0 {
		return false
	}
	for g := range w.Rules.GoodCount() {
		if w.Rules.Goods[g].Heat > 0 && l.Goods[g].Spare > 0 {
			return false
		}
	}
	return true
}

func (c *Census) feeds(l *Locality, more int32, span protocol.Tick) bool {
	var lasts protocol.Tick
	for g := range c.w.Rules.GoodCount() {
		if c.w.Rules.Goods[g].Feeds > 0 {
			lasts += c.w.Lasts(g, l.Goods[g].Stock)
		}
	}
	return !c.w.Settings.Feels[protocol.Hunger] || lasts >= protocol.Tick(l.People+more)*climate.FoodSpan(c.w, span)
}

// FreeHands returns how many of a workforce are kept out of jobs so that they can build and haul.
func (c *Census) FreeHands(workforce int32) int32 {
	work := &c.w.Rules.Work
	return max(min(workforce*work.FreeHandsPercent/100, work.TownHands+workforce*work.TownHandsPercent/100), 1)
}
