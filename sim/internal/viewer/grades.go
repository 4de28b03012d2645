package viewer

import (
	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

const (
	// peopleCells makes a cell about sixteen pixels wide at any zoom, so that one person shows.
	peopleCells = 1 << 14
	// tileCells gives a cell to each tile of a near view.
	tileCells = 1 << 15
	// costlyCells does so only for a close one.
	costlyCells = 1 << 13
)

// overlayState is one of the game's overlays, and what has been counted for it.
type overlayState struct {
	overlays.Overlay
	far   bool // Some reader is shown it from a distance.
	count farCount
}

func newOverlayStates(w *world.World) (states []overlayState) {
	for _, o := range overlays.For(w.Rules) {
		states = append(states, overlayState{Overlay: o})
	}
	return states
}

// overlayOf returns the overlay of a view. One that the game lacks counts as none.
func (v *Viewer) overlayOf(view *protocol.View) *overlayState {
	if int(view.Overlay) >= len(v.overlays) {
		return &v.overlays[protocol.NoOverlay]
	}
	return &v.overlays[view.Overlay]
}

func (v *Viewer) fillGrades(s *protocol.Snapshot, view *protocol.View) {
	w, bounds := v.w, v.w.Terrain.Bounds()
	clearRaster(&s.Grades)
	switch o := v.overlayOf(view); {
	case o.GradePerson != nil:
		sample(&s.Grades, view.Wide, bounds, peopleCells, v.headcountFor(o, view).grade)
	case o.GradeTile != nil:
		cells := int64(tileCells)
		if o.Costly {
			cells = costlyCells
		}
		sample(&s.Grades, view.Wide, bounds, cells, func(corner protocol.Tile, side int32) protocol.Grade {
			return o.GradeTile(w, protocol.Square(corner, side).Intersect(bounds).Centre())
		})
		if o.Trace != nil && len(s.Grades.Cells) > 0 {
			o.Trace(w, func(area protocol.Rect, grade protocol.Grade) { raiseGrades(&s.Grades, area, grade) })
		}
	case view.Overlay == protocol.TrafficOverlay:
		sample(&s.Grades, view.Wide, bounds, trafficCells, v.traffic.grade)
	}
}

// raiseGrades gives the cells that an area of the map touches at least a grade.
func raiseGrades(r *protocol.Raster[protocol.Grade], area protocol.Rect, grade protocol.Grade) {
	first, last := protocol.Tile{X: area.Min.X / r.Side, Y: area.Min.Y / r.Side}, protocol.Tile{X: (area.Max.X - 1) / r.Side, Y: (area.Max.Y - 1) / r.Side}
	for cell := range protocol.Span(first, last).Intersect(r.Area).Tiles() {
		at := &r.Cells[(cell.Y-r.Area.Min.Y)*(r.Area.Max.X-r.Area.Min.X)+cell.X-r.Area.Min.X]
		*at = max(*at, grade)
	}
}

// headcountFor returns the grades to show in a view. A distant view uses the last pass over everyone.
// A near view is counted afresh, so that each mark keeps up with its person.
func (v *Viewer) headcountFor(o *overlayState, view *protocol.View) *headcount {
	if view.Crowd != protocol.NoCrowd {
		return o.count.counts[o.count.shown]
	}
	if v.nearby == nil {
		v.nearby = newHeadcount(&v.w.Terrain)
	}
	v.nearby.clear()
	for _, p := range v.pick(view.Wide, 0) {
		v.nearby.add(v.w, p, o.GradePerson(v.w, p))
	}
	return v.nearby
}

// farCount holds everyone's grades for one overlay, as shown from a distance. Counting them takes a
// pass over all people. It is the zero value while no reader shows it.
type farCount struct {
	pass   pass
	counts [2]*headcount
	// These say which of the counts is shown, and which is being taken. They are the same until
	// the first pass is over, as what it has found so far is better than nothing.
	shown, taking int
}

func (n *farCount) settled(now refreshKey) bool { return !n.pass.begun.valid || n.pass.settled(now) }

func (n *farCount) advance(w *world.World, o *overlays.Overlay, now refreshKey) {
	switch {
	case !n.pass.begun.valid:
		n.counts = [2]*headcount{newHeadcount(&w.Terrain), newHeadcount(&w.Terrain)}
		n.begin(w, now, n.shown)
	case n.pass.settled(now):
		return
	case n.pass.finished():
		n.begin(w, now, 1-n.shown)
	}
	from, to := n.pass.take(false)
	for slot := from; slot < to; slot++ {
		if p := w.People.At(slot); p != 0 {
			n.counts[n.taking].add(w, p, o.GradePerson(w, p))
		}
	}
	if n.pass.finished() {
		n.shown = n.taking
	}
}

func (n *farCount) begin(w *world.World, now refreshKey, taking int) {
	n.taking = taking
	n.counts[taking].clear()
	n.pass.begin(now, w.People.Slots())
}

// headcount is how many people of each grade there are in each cell.
type headcount struct{ content, wanting, desperate countGrid }

func newHeadcount(terrain *protocol.Terrain) *headcount {
	return &headcount{newCountGrid(terrain), newCountGrid(terrain), newCountGrid(terrain)}
}

func (h *headcount) clear() {
	h.content.clear()
	h.wanting.clear()
	h.desperate.clear()
}

func (h *headcount) add(w *world.World, p world.Person, grade protocol.Grade) {
	if among := [...]*countGrid{protocol.Slight: &h.content, protocol.Marked: &h.wanting, protocol.Severe: &h.desperate}[grade]; among != nil {
		among.addToSums(seenAt(w, w.Positions.Get(p)))
	}
}

// seenAt returns the tile that someone is mostly on. Position.Tile is the one that they are entering.
func seenAt(w *world.World, position *world.Position) protocol.Tile {
	left := position.Tile.Add(position.Heading.Reverse().Offset())
	if 2*position.Left(w.Tick) > protocol.Tick(position.Stride) && w.OnMap(left) {
		return left
	}
	return position.Tile
}

// grade returns a cell's grade. It is Marked only if a third of its people are in need, because any
// crowd has someone on the way to a meal.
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
