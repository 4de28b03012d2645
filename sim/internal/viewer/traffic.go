package viewer

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

const (
	// trafficCells lets a street show from as far as its houses do.
	trafficCells = 1 << 17
	// halfLife is how soon a footfall counts for half.
	halfLife = protocol.TicksPerDay / 2
	// stepsAhead is how much of a walker's route counts at each sighting. It makes
	// trails of what would be dots, in a paused game and in a fast one alike.
	stepsAhead = 12
	// The share of the busiest tile's traffic from which a tile is Marked, and Severe.
	markedShare, severeShare = 16, 4
)

// traffic is where people have been seen walking while its overlay was shown.
type traffic struct {
	sightings pyramid // of peaks
	most      uint32  // on any tile
	pass      pass
	tick      protocol.Tick // when the pass began
}

func (t *traffic) advance(w *world.World) {
	if t.sightings.pages == nil {
		t.sightings = newPyramid(&w.Terrain)
	}
	if t.pass.finished() && (w.Tick != t.tick || !t.pass.begun.valid) {
		halvings := uint64(w.Tick/halfLife - t.tick/halfLife)
		t.sightings.halve(halvings)
		t.tick, t.most = w.Tick, t.most>>halvings
		t.pass.begin(moment{valid: true}, w.People.Slots())
	}
	for slot, end := t.pass.take(false); slot < end; slot++ {
		if p := w.People.At(slot); p != 0 && w.Positions.Get(p).Stride > 0 {
			t.countRoute(w, p)
		}
	}
}

func (t *traffic) countRoute(w *world.World, p world.Person) {
	at, path := w.Positions.Get(p).Tile, w.Routes.Get(p).Path
	for range stepsAhead {
		if t.most = max(t.most, t.sightings.addToPeaks(at)); path.Empty() {
			return
		}
		at = at.Add(path.Pop().Offset())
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
