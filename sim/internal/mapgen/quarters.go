package mapgen

import (
	"cmp"
	"slices"

	"hearthgrid/sim/protocol"
)

// quarter is the homes of up to wardPeople, with all that feeds, employs and serves them.
type quarter struct {
	people int32 // who live in its lots
	heart  protocol.Tile
	lots   []*site // its homes and shops
}

// A quarter of wardPeople has so many of each.
const (
	shopsPerQuarter    = 16
	industryPerQuarter = 48
	fieldsPerQuarter   = 24 // on ordinary soil
	cottagesPerQuarter = 3
	wellsPerQuarter    = 2 // among its homes
)

// hallSpacing keeps nearly every home within reach of a town hall, with no more of them than the town can pay for.
const hallSpacing = 165

// settle adds the quarters, each at the first plot that is left for homes.
func (c *city) settle() {
	var starts []*plot
	for i := range c.plots {
		if p := &c.plots[i]; p.dislike[housing] == 0 && p.room > 0 {
			starts = append(starts, p)
		}
	}
	slices.SortStableFunc(starts, func(a, b *plot) int { return cmp.Compare(a.order, b.order) })
	c.add(1, storage, housing, c.square.Centre().Add(protocol.Tile{Y: -1})) // A game opens at its first store.
	count := wardsFor(c.people)
	for i := range count {
		for len(starts) > 0 && (starts[0].use != wild || !c.hasRoomAround(starts[0])) {
			starts = starts[1:]
		}
		if len(starts) == 0 {
			c.failToPlace(residential)
		}
		if c.failure != nil {
			return
		}
		near := c.square.Centre()
		if first := starts[0].area.Centre(); count > 1 {
			near = towards(near, first, apart(near, first)+10)
		}
		c.addQuarter((c.people+i)/count, near)
	}
}

// hasRoomAround reports whether a quarter that began at a plot would find most of its homes close by.
func (c *city) hasRoomAround(start *plot) bool {
	const leastRoom = 400
	var room int32
	for at := range protocol.Span(start.at.Add(protocol.Tile{X: -2, Y: -3}), start.at.Add(protocol.Tile{X: 2, Y: 3})).Tiles() {
		if p := c.plotAt(at); p != nil && p.use == wild && p.dislike[housing] == 0 {
			room += p.room
		}
	}
	return room >= min(leastRoom, c.people/4)
}

// share returns how many so many people need of something of which a whole quarter has some, and at least one.
func share(whole, people int32) int32 { return (whole*people + wardPeople - 1) / wardPeople }

func (c *city) addQuarter(people int32, near protocol.Tile) {
	q := &quarter{people: people - cottagesPerQuarter*c.kind(home).Beds}
	c.quarters = append(c.quarters, q)
	c.addHomes(q, people, near)
	if c.failure != nil {
		return
	}
	yard := c.addWorks(q, people)
	c.addWorking(quarry, pits, yard)
	if c.colliery {
		c.addWorking(mine, pits, yard)
	}
	var farms protocol.Tile
	for _, half := range divide(q.lots, int(c.halves)) {
		farms = c.addFields(middleOf(half), people/c.halves)
	}
	for range 2 {
		c.addWorking(woodcutter, woods, q.heart)
	}
	wheat := int32(1)
	if c.has(brewery) {
		wheat += 2
	}
	c.fill(wheatField, fields, farms, func(s *site) bool {
		c.manure(s)
		wheat--
		return wheat == 0
	})
	c.add(cottagesPerQuarter, home, cottages, farms)
	c.add(1, well, cottages, farms)
}

// addHomes adds a quarter's services around a tile, and its lots around those.
func (c *city) addHomes(q *quarter, people int32, near protocol.Tile) {
	if c.has(townHall) && !slices.ContainsFunc(c.halls, func(hall protocol.Tile) bool { return apart(hall, near) < hallSpacing }) {
		c.halls = append(c.halls, c.add(1, townHall, housing, near))
	}
	c.add(1, tavern, housing, near)
	for _, service := range c.services {
		c.add(1, service, housing, near)
	}
	var among []string // These take the place of lots, all over the quarter.
	scatter := func(kind string, count int32) {
		if side := c.kind(kind).Size; side == c.kind(residential).Size || side == 1 {
			among = append(among, slices.Repeat([]string{kind}, int(count))...)
		} else {
			c.add(count, kind, housing, near)
		}
	}
	scatter(well, share(wellsPerQuarter, people))
	if c.has(park) {
		scatter(park, int32(c.parks))
	}
	if c.has(school) {
		c.add(1, school, housing, near)
	}
	shops := share(shopsPerQuarter, people)
	wanted := int(c.lotsFor(q.people, near)+shops) + len(among)
	c.fill(residential, housing, near, func(s *site) bool {
		q.lots = append(q.lots, s)
		return len(q.lots) == wanted
	})
	if c.failure != nil {
		return
	}
	q.heart = middleOf(q.lots)
	for i, group := range divide(q.lots, len(among)) {
		middle := middleOf(group)
		s := slices.MinFunc(group, func(a, b *site) int { return cmp.Compare(apart(a.area.Min, middle), apart(b.area.Min, middle)) })
		s.kind = among[i%2*((len(among)+1)/2)+i/2] // Neighbouring groups take from opposite halves of the list.
		if c.kind(s.kind).Size == 1 {              // It gets a little square of its own.
			for t := range s.area.Tiles() {
				c.set(t, protocol.Floor)
			}
			s.area = protocol.Square(s.area.Centre(), 1)
		}
	}
	q.lots = slices.DeleteFunc(q.lots, func(s *site) bool { return s.kind != residential })
	c.openShops(q, shops)
}

// openShops turns into shops the lots that are on a main street or the square, or else nearest the quarter's heart.
func (c *city) openShops(q *quarter, count int32) {
	const passingTrade = 18 // is worth so many tiles
	cost := func(s *site) int32 {
		way := apart(s.area.Centre(), q.heart)
		for t := range s.area.Grow(1).Tiles() {
			if c.square.Contains(t) {
				return way - 2*passingTrade
			}
			if c.At(t).IsRoad() { // The lesser streets are yet to be laid.
				return way - passingTrade
			}
		}
		return way
	}
	slices.SortStableFunc(q.lots, func(a, b *site) int { return cmp.Compare(cost(a), cost(b)) })
	for _, s := range q.lots[:count] {
		s.kind = commercial
	}
}

// divide reorders some sites, and splits them into so many compact groups of about one size.
func divide(sites []*site, groups int) [][]*site {
	if groups <= 1 {
		return [][]*site{sites}[:groups]
	}
	middle := middleOf(sites)
	var across, down int32
	for _, s := range sites {
		d := s.area.Centre().Add(protocol.Tile{X: -middle.X, Y: -middle.Y})
		across, down = across+max(d.X, -d.X), down+max(d.Y, -d.Y)
	}
	slices.SortStableFunc(sites, func(a, b *site) int {
		if across > down {
			return cmp.Compare(a.area.Min.X, b.area.Min.X)
		}
		return cmp.Compare(a.area.Min.Y, b.area.Min.Y)
	})
	cut := len(sites) * (groups / 2) / groups
	return append(divide(sites[:cut], groups/2), divide(sites[cut:], groups-groups/2)...)
}

// addWorks adds a quarter's industry, in reach of each half of its homes, and its power and workshops. It
// returns where their store is.
func (c *city) addWorks(q *quarter, people int32) (yard protocol.Tile) {
	for _, half := range divide(q.lots, int(c.halves)) {
		yard = c.add(1, c.store, works, middleOf(half))
		c.add(share(industryPerQuarter, people)/c.halves, industrial, works, yard)
	}
	away := towards(q.heart, yard, apart(q.heart, yard)+12) // Smoke is kept from the homes.
	if c.plants > 0 {
		c.add(c.plants, plant, works, away)
	} else {
		c.add(1, station, works, away)
	}
	if len(c.quarters) == 1 && c.has(tradingPost) {
		c.add(1, tradingPost, works, yard)
	}
	if len(c.quarters)%2 == 1 && c.has(depot) && c.has(townHall) {
		c.add(1, depot, works, yard)
	}
	for _, kind := range [...]string{sawmill, mill, bakery, brewery, well} {
		if kind != brewery || c.has(brewery) {
			c.add(1, kind, works, yard)
		}
	}
	return yard
}

// addFields adds a granary in the nearest farming land to a tile, and round it the fields for so many people.
// They need fewer on rich soil. It returns where the granary is.
func (c *city) addFields(near protocol.Tile, people int32) protocol.Tile {
	store, wanted := c.add(1, granary, fields, near), 100*share(fieldsPerQuarter, people) // in percent of an ordinary field
	c.fill(farmland, fields, store, func(s *site) bool {
		wanted -= c.manure(s)
		return wanted <= 0
	})
	return store
}

// manure makes the poor soil of a field ordinary, and any soil rich in the middle of a large city, where land is dear.
// It returns the field's yield in percent.
func (c *city) manure(s *site) int32 {
	if c.rules.Land.Soil.Patch == 0 || !c.kind(s.kind).Soil {
		return 100
	}
	var sum, tiles int32
	for t := range s.area.Tiles() {
		soil, yield := protocol.Ordinary, int32(100)
		if c.Fertility[c.cell(t)] == protocol.Rich || c.hasDiagonals() && apart(s.area.Min, c.origin) < c.radius/2 {
			// The way to the granary takes no less time, so a quarter of the gain is left out.
			soil, yield = protocol.Rich, 100+max(c.rules.Land.Soil.RichPercent-100, 0)*3/4
		}
		c.setFertility(t, soil)
		sum, tiles = sum+yield, tiles+1
	}
	return sum / tiles
}
