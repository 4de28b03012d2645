package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

const (
	// homeToWork is the longest walk from a home at which the mayor puts a workshop, in steps.
	homeToWork = 36
	// A woodcutter is kept busy by plentyOfTrees, which grow back, and is not worth having below fewestTrees.
	plentyOfTrees = 50
	fewestTrees   = 12
)

// byWoods prefers many trees that few other woodcutters share, near homes and a store.
func (t *town) byWoods() planning.Judge {
	commute, rivals, haul := t.NearHomes(), t.Placed("woodcutter"), t.haul()
	return func(area protocol.Rect, doorstep protocol.Tile) int32 {
		if commute.At(doorstep) > homeToWork {
			return planning.Far
		}
		share := t.Trees(area.Grow(planning.WoodReach*2/3)) / (1 + planning.Within(rivals, planning.WoodReach, area.Centre()))
		if share < fewestTrees {
			return planning.Far
		}
		return max(plentyOfTrees-share, 0) + commute.At(doorstep)/2 + haul(doorstep)
	}
}

// byRock prefers a rock face, which never runs out.
func (t *town) byRock() planning.Judge {
	const furthest = 10
	return t.byFace(protocol.Rock, furthest)
}

// byFace prefers a short walk to some rock or coal, near homes and a store.
func (t *town) byFace(ground protocol.Ground, furthest int32) planning.Judge {
	commute, haul := t.NearHomes(), t.haul()
	toFace := t.WalkTo(func(tile protocol.Tile) bool { return t.Snapshot.Terrain.At(tile) == ground })
	return func(_ protocol.Rect, doorstep protocol.Tile) int32 {
		if commute.At(doorstep) > homeToWork || toFace.At(doorstep) > furthest {
			return planning.Far
		}
		return toFace.At(doorstep) + commute.At(doorstep)/2 + haul(doorstep)
	}
}

// byWoodcutters prefers the stores that woodcutters fill.
func (t *town) byWoodcutters() planning.Judge {
	commute, haul, toWood := t.NearHomes(), t.haul(), t.WalkFrom(t.All("woodcutter"))
	return func(_ protocol.Rect, doorstep protocol.Tile) int32 {
		if commute.At(doorstep) > homeToWork {
			return planning.Far
		}
		return 2*haul(doorstep) + min(toWood.At(doorstep), homeToWork)/2
	}
}

// haul returns how bad the way is from a tile to a store of materials. A town can build another
// store instead, so there it counts only up to a point.
func (t *town) haul() func(protocol.Tile) int32 {
	steps, limit := t.WalkFrom(t.All(materialStores...)), int32(4*workshopToStore)
	if t.People >= townFrom {
		limit = workshopToStore
	}
	return func(tile protocol.Tile) int32 { return min(steps.At(tile), limit) }
}
