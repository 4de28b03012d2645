package viewer

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// needCells makes a cell about sixteen pixels wide at any zoom, so that one person shows.
const needCells = 1 << 14

// wants is where people are in need. From a distance that takes a pass over everyone.
type wants struct {
	overlay protocol.Overlay // that the pass is for, if there is one
	pass    pass
	reliefs [2]*relief
	// Which of the reliefs is shown, and which is being marked. They are the same until
	// the first pass is over, as what it has found so far is better than nothing.
	shown, marking int
}

func (v *Viewer) fillNeeds(s *protocol.Snapshot, view *protocol.View) {
	w, n := v.w, &v.wants
	if n.reliefs[0] == nil {
		n.reliefs = [2]*relief{newRelief(&w.Terrain), newRelief(&w.Terrain)}
	}
	if view.Crowd == protocol.NoCrowd { // from near by, a mark has to keep up with its person
		n.overlay = protocol.NoOverlay
		n.reliefs[n.shown].sink(flat)
		for _, p := range v.pick(view.Wide, 0) {
			markNeed(n.reliefs[n.shown], w, p, view.Overlay)
		}
	} else {
		n.advance(w, view.Overlay, v.moment)
	}
	sample(&s.Grades, view.Wide, w.Terrain.Bounds(), needCells, func(corner protocol.Tile, side int32) protocol.Grade {
		return protocol.Grade(n.reliefs[n.shown].at(corner, side))
	})
}

func (n *wants) settled(now moment) bool {
	return n.overlay == protocol.NoOverlay || n.pass.settled(now)
}

func (n *wants) advance(w *world.World, overlay protocol.Overlay, now moment) {
	switch {
	case overlay != n.overlay:
		n.overlay = overlay
		n.begin(w, now, n.shown)
	case n.pass.settled(now):
		return
	case n.pass.finished():
		n.begin(w, now, 1-n.shown)
	}
	for slot, end := n.pass.take(false); slot < end; slot++ {
		if p := w.People.At(slot); p != 0 {
			markNeed(n.reliefs[n.marking], w, p, overlay)
		}
	}
	if n.pass.finished() {
		n.shown = n.marking
	}
}

func (n *wants) begin(w *world.World, now moment, marking int) {
	n.marking = marking
	n.reliefs[marking].sink(flat)
	n.pass.begin(now, w.People.Slots())
}

func markNeed(on *relief, w *world.World, p world.Person, overlay protocol.Overlay) {
	needs, grade := w.Needs.Get(p), protocol.Slight
	for need := range protocol.NeedCount {
		switch {
		case !overlay.Shows(need):
		case needs.Unmet[need] || w.Risen(needs, need, protocol.Full):
			grade = protocol.Severe
		// People go to bed long before they are tired, so Seek alone would mark everyone.
		case w.Risen(needs, need, max(w.Rules.Need(need).Seek, protocol.Full/2)):
			grade = max(grade, protocol.Marked)
		}
	}
	on.raise(w.Positions.Get(p).Tile, height(grade))
}
