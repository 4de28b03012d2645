package mapgen

import "hearthgrid/sim/protocol"

// squareAt returns the square that a town would have around an origin, with the street round it.
// A town hall needs a larger one, and a monument a larger one still.
func (c *city) squareAt(origin protocol.Tile) protocol.Rect {
	first, last := protocol.Tile{Y: -1}, protocol.Tile{X: 1}
	switch {
	case c.has(monument):
		first, last = protocol.Tile{X: -1, Y: -2}, protocol.Tile{X: 1, Y: 2}
	case c.has(townHall):
		first, last = protocol.Tile{X: -1, Y: -1}, protocol.Tile{X: 1, Y: 1}
	}
	return protocol.Span(origin.Add(cornerOf(first)), origin.Add(cornerOf(last)))
}

// laySquare paves the square, and puts its town hall, wells and gardens on it. It leaves the place of the
// monument open, because finishing that wins the game.
func (c *city) laySquare() {
	c.square = c.squareAt(c.origin)
	inside := c.square.Grow(-1)
	for t := range c.square.Tiles() {
		c.set(t, c.mainStreet())
		if inside.Contains(t) {
			c.set(t, protocol.Floor)
		}
		c.setFertility(t, protocol.Ordinary)
		c.taken[c.cell(t)] = true
	}
	put := func(kind string, at protocol.Tile) {
		s := &site{kind: kind, area: protocol.Square(at, c.kind(kind).Size), front: c.square.Min}
		for t := range s.area.Tiles() {
			if kind == park {
				c.set(t, protocol.Grass)
			}
		}
		c.sites = append(c.sites, s)
	}
	middle := inside.Centre()
	if !c.has(townHall) {
		put(well, middle)
		for _, x := range [...]int32{inside.Min.X + 1, inside.Max.X - 2} {
			c.set(protocol.Tile{X: x, Y: inside.Min.Y + 1}, protocol.Tree)
			c.set(protocol.Tile{X: x, Y: inside.Max.Y - 2}, protocol.Tree)
		}
		return
	}
	put(townHall, protocol.Tile{X: middle.X - c.kind(townHall).Size/2, Y: inside.Min.Y})
	c.halls = append(c.halls, middle)
	put(well, middle.Add(protocol.Tile{X: -6, Y: 2}))
	put(well, middle.Add(protocol.Tile{X: 5, Y: 2}))
	side := c.kind(park).Size
	for _, x := range [...]int32{inside.Min.X + 1, inside.Max.X - 1 - side} {
		if c.has(park) {
			put(park, protocol.Tile{X: x, Y: inside.Min.Y + 1})
			put(park, protocol.Tile{X: x, Y: inside.Max.Y - 1 - side})
		}
		for y := inside.Min.Y + side + 3; y < inside.Max.Y-side-2; y += 2 {
			c.set(protocol.Tile{X: x + side/2, Y: y}, protocol.Tree)
		}
	}
	if c.has(monument) {
		c.layLawns(middle.Add(protocol.Tile{Y: 2}))
	}
}

// layLawns frames the place of the monument with four lawns, between which paths lead to it.
func (c *city) layLawns(place protocol.Tile) {
	const paved, lawn = 4, 8 // from the middle
	for t := range protocol.Square(place, 0).Grow(lawn).Tiles() {
		dx, dy := max(t.X-place.X, place.X-1-t.X), max(t.Y-place.Y, place.Y-1-t.Y)
		if min(dx, dy) >= 2 && max(dx, dy) >= paved {
			c.set(t, protocol.Grass)
		}
		if dx == lawn-2 && dy == lawn-2 {
			c.set(t, protocol.Tree)
		}
	}
}
