package viewer

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

const (
	// needCells makes a cell about sixteen pixels wide at any zoom, so that one person shows.
	needCells    = 1 << 14
	needOverlays = protocol.NeedCount + 1 // one for each, and one for all
)

// wants is where people are in need, as one overlay shows it from a distance. That
// takes a pass over everyone. It is zero while nobody looks.
type wants struct {
	pass   pass
	counts [2]*headcount
	// Which of the counts is shown, and which is being taken. They are the same until
	// the first pass is over, as what it has found so far is better than nothing.
	shown, taking int
}

func (v *Viewer) fillNeeds(s *protocol.Snapshot, view *protocol.View) {
	w, n := v.w, &v.wants[view.Overlay-protocol.NeedsOverlay]
	count := n.counts[n.shown]
	if view.Crowd == protocol.NoCrowd { // from near by, a mark has to keep up with its person
		if v.nearby == nil {
			v.nearby = newHeadcount(&w.Terrain)
		}
		count = v.nearby
		count.clear()
		for _, p := range v.pick(view.Wide, 0) {
			count.add(w, p, view.Overlay)
		}
	}
	sample(&s.Grades, view.Wide, w.Terrain.Bounds(), needCells, count.grade)
}

func (n *wants) settled(now moment) bool { return !n.pass.begun.valid || n.pass.settled(now) }

func (n *wants) advance(w *world.World, overlay protocol.Overlay, now moment) {
	switch {
	case !n.pass.begun.valid:
		n.counts = [2]*headcount{newHeadcount(&w.Terrain), newHeadcount(&w.Terrain)}
		n.begin(w, now, n.shown)
	case n.pass.settled(now):
		return
	case n.pass.finished():
		n.begin(w, now, 1-n.shown)
	}
	for slot, end := n.pass.take(false); slot < end; slot++ {
		if p := w.People.At(slot); p != 0 {
			n.counts[n.taking].add(w, p, overlay)
		}
	}
	if n.pass.finished() {
		n.shown = n.taking
	}
}

func (n *wants) begin(w *world.World, now moment, taking int) {
	n.taking = taking
	n.counts[taking].clear()
	n.pass.begin(now, w.People.Slots())
}

// headcount is how many people there are of each grade, as sums.
type headcount struct{ content, wanting, desperate pyramid }

func newHeadcount(terrain *protocol.Terrain) *headcount {
	return &headcount{newPyramid(terrain), newPyramid(terrain), newPyramid(terrain)}
}

func (h *headcount) clear() {
	h.content.clear()
	h.wanting.clear()
	h.desperate.clear()
}

func (h *headcount) add(w *world.World, p world.Person, overlay protocol.Overlay) {
	needs, at, among := w.Needs.Get(p), seenAt(w, w.Positions.Get(p)), &h.content
	for need := range protocol.NeedCount {
		switch {
		case !overlay.Shows(need):
		case needs.Unmet[need] || w.Risen(needs, need, protocol.Full):
			h.desperate.addToSums(at)
			return
		// People go to bed long before they are tired, so Seek alone would mark everyone.
		case w.Risen(needs, need, max(w.Rules.Need(need).Seek, protocol.Full/2)):
			among = &h.wanting
		}
	}
	among.addToSums(at)
}

// seenAt returns the tile that someone is mostly on. Position.Tile is the one that they are entering.
func seenAt(w *world.World, position *world.Position) protocol.Tile {
	left := position.Tile.Add(position.Heading.Reverse().Offset())
	if 2*position.Left(w.Tick) > protocol.Tick(position.Stride) && w.OnMap(left) {
		return left
	}
	return position.Tile
}

// grade goes by a share, as in any crowd someone is on the way to a meal.
func (h *headcount) grade(corner protocol.Tile, side int32) protocol.Grade {
	switch content, wanting := h.content.at(corner, side), h.wanting.at(corner, side); {
	case h.desperate.at(corner, side) > 0:
		return protocol.Severe
	case content+wanting == 0:
		return protocol.Ungraded
	case 3*wanting >= content+wanting:
		return protocol.Marked
	default:
		return protocol.Slight
	}
}
