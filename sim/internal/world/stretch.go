package world

import (
	"iter"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Stretch is a straight run of tile sites, such as a piece of road, that one person supplies from a single
// load and builds in turn. It is reserved by tile, so that it stays sound if a site on it is cancelled.
type Stretch struct {
	First   protocol.Tile
	Heading nav.Direction
	Length  uint8
}

// Tiles visits the tiles in the order of building.
func (s Stretch) Tiles() iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		for rest := s; rest.Length > 0; rest = rest.Rest() {
			if !yield(rest.First) {
				return
			}
		}
	}
}

// Rest returns a stretch without its first tile.
func (s Stretch) Rest() Stretch {
	if s.Length <= 1 {
		return Stretch{}
	}
	return Stretch{s.First.Add(s.Heading.Offset()), s.Heading, s.Length - 1}
}

func (w *World) validStretch(s Stretch) bool {
	for t := range s.Tiles() {
		if !w.InBounds(t) {
			return false
		}
	}
	return s.Heading < nav.Directions
}

// InStretch reports whether a site is on someone's stretch.
func (w *World) InStretch(site Place) bool {
	_, reserved := w.stretchGood(site)
	return reserved
}

func (w *World) stretchGood(site Place) (g protocol.GoodID, reserved bool) {
	if w.KindOf(site).Shape == protocol.ShapeTile {
		g, reserved = w.stretches[w.Centre(site)]
	}
	return g, reserved
}

// Owed returns how much of a good a site needs that nobody is bringing.
func (w *World) Owed(site Place, g protocol.GoodID) protocol.Amount {
	if w.KindOf(site).Cost[g] == 0 {
		return 0
	}
	if brought, reserved := w.stretchGood(site); reserved && brought == g {
		return 0
	}
	return w.Room(site, g)
}

func (w *World) reserveStretch(task *Task, reserved bool) {
	for t := range task.Stretch.Tiles() {
		if reserved {
			w.stretches[t] = task.Good
		} else {
			delete(w.stretches, t)
		}
		if site := w.Occupant(t); site != 0 {
			w.updateVenueOffers(site)
		}
	}
}
