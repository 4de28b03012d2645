package world

import (
	"iter"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// RoadsNear visits the roads that give an area road access. NearRoad says whether there are any.
func (w *World) RoadsNear(area protocol.Rect) iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		reach := w.Rules.Town.RoadReach
		for t := range area.Grow(reach).Intersect(w.Terrain.Bounds()).Tiles() {
			if w.Terrain.At(t).IsRoad() && max(area.Min.X-t.X, t.X-area.Max.X+1, 0)+max(area.Min.Y-t.Y, t.Y-area.Max.Y+1, 0) <= reach && !yield(t) {
				return
			}
		}
	}
}

// HasShore is HasWater without the wells.
func (w *World) HasShore(q spatial.Query) bool {
	_, found := w.sourceInLine(protocol.Water, q, nil)
	return found
}

// ExpectedPace returns the pace that someone with somewhere to be counts on when they find their way. It is a little
// quicker than grass, so they go some way aside for a road. It is zero if they search for the quickest way of all.
func (w *World) ExpectedPace() nav.Pace {
	people := &w.Rules.People
	if people.AvenueStep > 0 && !people.ExpectsRoads {
		return 0
	}
	return nav.Pace((3*people.Step + min(people.RoadStep, people.Step)) / 4)
}

// StrollingPace is ExpectedPace for someone who is in no hurry. They take a road only where it lies on their way.
func (w *World) StrollingPace() nav.Pace {
	return nav.Pace(w.Rules.People.Step + w.Rules.People.Step/4)
}
