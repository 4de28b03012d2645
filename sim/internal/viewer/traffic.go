package viewer

import (
	"iter"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

const (
	// trafficCells is enough cells for a street to be visible at any zoom at which its houses are.
	trafficCells = 1 << 17
	// halfLife is the time after which a sighting counts for half.
	halfLife = protocol.TicksPerDay / 2
	// stepsAhead is how many tiles of a walker's route are counted at each sighting. It turns dots into
	// trails, whether the game is paused or fast.
	stepsAhead = 12
	// A tile is Marked from a sixteenth of the busiest tile's traffic, and Severe from a quarter.
	markedShare, severeShare = 16, 4
)

// traffic is where people have been seen walking while its overlay was shown.
type traffic struct {
	sightings countGrid // Each cell holds the maximum of its tiles.
	most      uint32    // the highest count on any tile
	pass      pass
	tick      protocol.Tick // when the pass began
}

func (t *traffic) advance(w *world.World) {
	if t.sightings.pages == nil {
		t.sightings = newCountGrid(&w.Terrain)
	}
	if t.pass.finished() && (w.Tick != t.tick || !t.pass.begun.valid) {
		halvings := uint64(w.Tick/halfLife - t.tick/halfLife)
		t.sightings.halve(halvings)
		t.tick, t.most = w.Tick, t.most>>halvings
		t.pass.begin(refreshKey{valid: true}, w.People.Slots())
	}
	from, to := t.pass.take(false)
	for slot := from; slot < to; slot++ {
		if p := w.People.At(slot); p != 0 && w.Positions.Get(p).Stride > 0 {
			for at := range routeAhead(w, p, stepsAhead) {
				t.most = max(t.most, t.sightings.addToPeaks(at))
			}
		}
	}
}

// routeAhead yields at most so many tiles of someone's route, from the one that they are on.
func routeAhead(w *world.World, p world.Person, steps int) iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		at, path := w.Positions.Get(p).Tile, w.Routes.Get(p).Path
		for left := steps; left > 0 && yield(at) && !path.Empty(); left-- {
			at = at.Add(path.Pop().Offset())
		}
	}
}

func (t *traffic) grade(corner protocol.Tile, side int32) protocol.Grade {
	switch count := t.sightings.at(corner, side); {
	case count == 0:
		return protocol.Ungraded
	// One sighting is no sign of a crowd, however quiet the rest of the map.
	case count > 2 && count >= t.most/severeShare:
		return protocol.Severe
	case count > 1 && count >= t.most/markedShare:
		return protocol.Marked
	default:
		return protocol.Slight
	}
}
