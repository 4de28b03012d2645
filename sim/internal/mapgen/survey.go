package mapgen

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// sideFor returns the side of the map for a city of some radius.
func sideFor(radius int32) int32 {
	const countryside = 44 // beyond the reach of its avenues
	return (2*(radius*6/5+countryside)/protocol.ChunkSize + 1) * protocol.ChunkSize
}

// survey makes the land, with a river and lakes that suit the size of the town, and chooses the spot for the square.
func (c *city) survey(seed int64) {
	c.land = newLand(seed, sideFor(c.radius))
	c.dice, c.taken, c.origin = c.roll(0, cityDice), make([]bool, len(c.Ground)), c.centre
	c.generateTerrainOf(min(max(c.radius/4, hillSpacing), 3*hillSpacing))
	if rivers := c.rules.Land.Rivers; rivers.Spacing > 0 {
		rivers.Spacing, rivers.Width = max(rivers.Spacing, min(c.radius*3/2, 600)), rivers.Width+min(c.radius/60, 6)
		c.cutRivers(rivers)
	}
	c.enrich(&c.rules.Land)
	c.level()
	if c.silt != nil {
		c.moveToRiver()
	}
}

// level takes away the crags and seams that the town would have used up as it grew, and the ponds that it would have
// filled in. Each goes whole or not at all, so that what is left has its own outline.
func (c *city) level() {
	const largestPond = 60
	seen := make([]bool, len(c.Ground))
	reach := c.radius * 4 / 5
	for start := range protocol.Square(c.centre, 1).Grow(reach).Intersect(c.Bounds()).Tiles() {
		ground := c.At(start)
		if seen[c.cell(start)] || !isObstacle(ground) || apart(start, c.centre) > reach {
			continue
		}
		whole := c.spread(start, seen, func(g protocol.Ground) bool { return g == ground })
		if ground == protocol.Water && len(whole) > largestPond {
			continue
		}
		for _, t := range whole {
			c.set(t, protocol.Grass)
			c.setFertility(t, protocol.Ordinary)
		}
	}
}

// spread marks and returns the tiles of some ground that are joined to one, and were not marked before.
func (l *land) spread(from protocol.Tile, marked []bool, over func(protocol.Ground) bool) (tiles []protocol.Tile) {
	visit := func(t protocol.Tile) {
		if l.Bounds().Contains(t) && !marked[l.cell(t)] && over(l.At(t)) {
			marked[l.cell(t)], tiles = true, append(tiles, t)
		}
	}
	visit(from)
	for done := 0; done != len(tiles); done++ { // The list grows meanwhile.
		for _, side := range nav.Sides {
			visit(tiles[done].Add(side))
		}
	}
	return tiles
}

// moveToRiver moves the origin from the middle of the map towards the nearest river, as far as the square stays dry.
func (c *city) moveToRiver() {
	const bank = 6 // of land between the square and any water
	river := c.centre
	for t := range protocol.Square(c.centre, 1).Grow(2 * nearestRiver).Intersect(c.Bounds()).Tiles() {
		if c.silt[c.cell(t)] >= 99 && (river == c.centre || squared(t, c.centre) < squared(river, c.centre)) {
			river = t
		}
	}
	for step := int32(1); step <= nearestRiver/2; step++ {
		next := towards(c.centre, river, step)
		if c.waterTiles(c.squareAt(next).Grow(bank)) > 0 {
			return
		}
		c.origin = next
	}
}
