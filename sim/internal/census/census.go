// Package census sums up each region's people and goods once a town step, for
// the systems that follow in the same tick. Nothing in it carries over to the
// next. It imports world and what world imports.
package census

import (
	"slices"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Census is the latest count of a world. A system that changes what was counted
// corrects the count.
type Census struct {
	Wanted [protocol.GoodLimit]bool // some site or lot is short of it, or there is none at all
	Peril  bool                     // someone has found nothing to eat or drink

	w              *world.World
	crew           *crew.Crew
	people, places *crew.Pass[Locality]
	main           nav.Region  // where most of the people are, if anywhere
	byRegion       []*Locality // nil where nothing has been counted
	all            []*Locality // past its length, spare ones
}

// New returns a census of w that is yet to be taken.
func New(w *world.World, workers *crew.Crew) *Census {
	c := &Census{w: w, crew: workers}
	c.people, c.places = crew.NewPass(c.countPeople), crew.NewPass(c.countPlaces)
	return c
}

// Take counts afresh, and notes whether food is short anywhere.
func (c *Census) Take() {
	w := c.w
	for _, l := range c.all {
		c.byRegion[l.Region] = nil
	}
	c.all, c.Wanted, c.Peril = c.all[:0], [protocol.GoodLimit]bool{}, false
	w.RefreshCaches()
	c.sumUp(c.people, w.People.Slots())
	c.main = nav.Nowhere
	for _, l := range c.all {
		if int(l.People)*2 > w.Identities.Len() {
			c.main = l.Region
		}
	}
	c.sumUp(c.places, w.Places.Slots()) // a place counts where the most people are

	enough := w.Rules.Food.Short
	if w.Policy.FoodShort {
		enough = w.Rules.Food.Spare
	}
	w.Policy.FoodShort = false
	for _, l := range c.Localities() {
		c.Peril = c.Peril || l.Starving || l.Thirsty
		w.Policy.FoodShort = w.Policy.FoodShort || !c.feeds(l, 0, enough)
	}
}

func (c *Census) sumUp(pass *crew.Pass[Locality], slots int) {
	pass.Run(c.crew, slots)
	for part := range pass.Intents() {
		c.in(part.Region).add(part)
	}
}

// Localities returns those counted so far.
func (c *Census) Localities() []*Locality { return c.all }

func (c *Census) counted(region nav.Region) *Locality {
	if int(region) < len(c.byRegion) {
		return c.byRegion[region]
	}
	return nil
}

func (c *Census) in(region nav.Region) *Locality {
	if l := c.counted(region); l != nil {
		return l
	}
	c.byRegion = append(c.byRegion, make([]*Locality, max(int(region)+1-len(c.byRegion), 0))...)
	c.all = slices.Grow(c.all, 1)[:len(c.all)+1]
	l := &c.all[len(c.all)-1]
	if *l == nil {
		*l = &Locality{}
	}
	(*l).reset(region, c.w.Rules.GoodCount())
	c.byRegion[region] = *l
	return *l
}

// At returns the locality of a tile. Where someone stands, it only reads.
func (c *Census) At(t protocol.Tile) *Locality { return c.in(c.w.Grid.Region(t)) }

// Of returns the most populous locality that can use a place, or else the largest.
func (c *Census) Of(place world.Place) *Locality { return c.in(c.regionOf(place)) }

func (c *Census) regionOf(place world.Place) (best nav.Region) {
	grid, most := c.w.Grid, int32(0)
	if c.main != nav.Nowhere && c.w.Reaches(c.main, place) {
		return c.main
	}
	for t := range c.w.AccessOf(place).Tiles() {
		region, people := grid.Region(t), int32(0)
		if l := c.counted(region); l != nil {
			people = l.People
		}
		if people > most || people == most && grid.Size(region) > grid.Size(best) {
			best, most = region, people
		}
	}
	return best
}

// Deserted reports whether there are people, and none of them in a locality.
func (c *Census) Deserted(l *Locality) bool { return l.People == 0 && c.w.Identities.Len() > 0 }

// WhyNoNewcomer returns why no more people come to a locality, or OK.
func (c *Census) WhyNoNewcomer(l *Locality, more int32) protocol.Reason {
	switch {
	case !c.feeds(l, more, c.w.Rules.Food.Spare):
		return protocol.NoFoodToSpare
	case l.Thirsty, c.w.Settings.Feels[protocol.Thirst] && c.Deserted(l) && !c.w.HasWater(spatial.Query{Region: l.Region}, nil):
		return protocol.NoWater
	default:
		return protocol.OK
	}
}

func (c *Census) feeds(l *Locality, more int32, span protocol.Tick) bool {
	var lasts protocol.Tick
	for g := range c.w.Rules.GoodCount() {
		if c.w.Rules.Goods[g].Feeds > 0 {
			lasts += c.w.Lasts(g, l.Goods[g].Stock)
		}
	}
	return !c.w.Settings.Feels[protocol.Hunger] || lasts >= protocol.Tick(l.People+more)*span
}

// FreeHands returns how many of a workforce take no job, so as to build and haul.
func (c *Census) FreeHands(workforce int32) int32 {
	work := &c.w.Rules.Work
	return max(min(workforce*work.FreeHandsPercent/100, work.TownHands+workforce*work.TownHandsPercent/100), 1)
}
