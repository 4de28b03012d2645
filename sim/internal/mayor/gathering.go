package mayor

import "hearthgrid/sim/protocol"

const (
	// homeToWork is the longest walk from a home at which the mayor puts a workshop, in steps.
	homeToWork = 36
	// woodReach is how far around a woodcutter the trees count as its own, in tiles.
	woodReach = 14
	// A woodcutter is kept busy by plentyOfTrees, which grow back, and is not worth having below fewestTrees.
	plentyOfTrees = 50
	fewestTrees   = 12
)

// byWoods prefers many trees that few other woodcutters share, near homes and a store.
func (t *town) byWoods() judge {
	trees, commute, rivals, haul := t.woods(), t.nearHomes(), t.placed("woodcutter"), t.haul()
	return func(area protocol.Rect, doorstep protocol.Tile) int32 {
		if commute.at(doorstep) > homeToWork {
			return far
		}
		share := trees.in(area.Grow(woodReach*2/3)) / (1 + within(rivals, woodReach, area.Centre()))
		if share < fewestTrees {
			return far
		}
		return max(plentyOfTrees-share, 0) + commute.at(doorstep)/2 + haul(doorstep)
	}
}

// byRock prefers a short walk to a rock face, which never runs out, near homes and a store.
func (t *town) byRock() judge {
	const furthest = 10
	commute, haul := t.nearHomes(), t.haul()
	toRock := t.walkTo(func(tile protocol.Tile) bool { return t.snapshot.Terrain.At(tile) == protocol.Rock })
	return func(_ protocol.Rect, doorstep protocol.Tile) int32 {
		if commute.at(doorstep) > homeToWork || toRock.at(doorstep) > furthest {
			return far
		}
		return toRock.at(doorstep) + commute.at(doorstep)/2 + haul(doorstep)
	}
}

// byWoodcutters prefers the stores that woodcutters fill.
func (t *town) byWoodcutters() judge {
	commute, haul, toWood := t.nearHomes(), t.haul(), t.land().walk(areasOf(t.all("woodcutter"))...)
	return func(_ protocol.Rect, doorstep protocol.Tile) int32 {
		if commute.at(doorstep) > homeToWork {
			return far
		}
		return 2*haul(doorstep) + min(toWood.at(doorstep), homeToWork)/2
	}
}

// haul returns how bad the way is from a tile to a store of materials. A town can build another
// store instead, so there it counts only up to a point.
func (t *town) haul() func(protocol.Tile) int32 {
	steps, limit := t.land().walk(areasOf(t.all(materialStores...))...), int32(4*workshopToStore)
	if t.People >= townFrom {
		limit = workshopToStore
	}
	return func(tile protocol.Tile) int32 { return min(steps.at(tile), limit) }
}
