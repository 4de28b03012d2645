package viewer

import (
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

const (
	// wearHalfLife is the time in which half of the wear grows over.
	wearHalfLife = protocol.TicksPerDay
	// wearPeriod is about how long a walker takes over stepsAhead tiles, so that a pass this often
	// counts each footstep about once. A pass that comes later counts for more, up to heaviestPass.
	wearPeriod, heaviestPass = 108, 16
	// A viewer that has seen nothing yet guesses the past from the routes of those who are walking, and
	// from the workers' daily walks. In a game's first day, the guess counts for less.
	firstSteps, firstWeight, habitWeight = 96, 5, 12
	// A chunk is graded again only after so many ticks and so many snapshots, because it then has to be
	// sent and painted again.
	regradeTicks, regradeSnapshots = protocol.TicksPerDay / 12, 90
)

// leastFootsteps is the count from which a tile has each grade of wear.
var leastFootsteps = [...]uint32{protocol.Slight: 12, protocol.Marked: 30, protocol.Severe: 90}

// wear is where people have been seen walking on grass while anyone looked at the map. It belongs
// to the viewer, so no save has it and no hash depends on it.
type wear struct {
	footsteps countGrid // Only the counts of single tiles are used.
	pass      pass
	tick      protocol.Tick // when the pass began
	weight    uint32        // of a footstep in this pass

	round          uint32        // rises whenever the chunks are due to be graded again
	roundTick      protocol.Tick // when it began
	roundSnapshots int           // since then
	graded         []uint32      // by chunk: the round in which it was last graded, or zero
	grades         []protocol.Grade
}

// advance counts the next slice of the walkers, and brings the wear of the blocks in view up to date.
func (r *wear) advance(w *world.World, blocks []protocol.Block, views []*protocol.View) {
	if !slices.ContainsFunc(views, func(view *protocol.View) bool { return !view.Area.Intersect(view.Wide).Empty() }) {
		return
	}
	r.count(w)
	r.roundSnapshots++
	if r.round == 0 || w.Tick-r.roundTick >= regradeTicks && r.roundSnapshots >= regradeSnapshots {
		r.round, r.roundTick, r.roundSnapshots = r.round+1, w.Tick, 0
	}
	for _, view := range views {
		regraded := false // Chunks take turns, so that no frame has to paint them all.
		for chunk := range w.Terrain.Chunks(view.Area.Intersect(view.Wide)).Tiles() {
			if i := w.Terrain.ChunkIndex(chunk); r.graded[i] == 0 || r.graded[i] != r.round && !regraded {
				regraded = r.grade(&w.Terrain, i, &blocks[i]) || regraded
			}
		}
	}
}

func (r *wear) count(w *world.World) {
	first, steps := r.graded == nil, stepsAhead
	switch {
	case first:
		r.footsteps, r.graded = newCountGrid(&w.Terrain), make([]uint32, len(w.Terrain.Revisions))
		age := min(w.Tick, wearHalfLife)
		r.weight = uint32(habitWeight * age / wearHalfLife)
		for at := range habitualSteps(w) {
			r.tread(w, at)
		}
		r.tick, r.weight, steps = w.Tick, uint32(firstWeight*age/wearHalfLife), firstSteps
		r.pass.begin(refreshKey{valid: true}, w.People.Slots())
	case r.pass.finished() && w.Tick-r.tick >= wearPeriod:
		r.footsteps.halve(uint64(w.Tick/wearHalfLife - r.tick/wearHalfLife))
		r.tick, r.weight = w.Tick, uint32(min((w.Tick-r.tick)/wearPeriod, heaviestPass))
		r.pass.begin(refreshKey{valid: true}, w.People.Slots())
	}
	from, to := r.pass.take(first)
	for slot := from; slot < to; slot++ {
		if p := w.People.At(slot); p != 0 && w.Positions.Get(p).Stride > 0 {
			for at := range routeAhead(w, p, steps) {
				r.tread(w, at)
			}
		}
	}
}

func (r *wear) tread(w *world.World, at protocol.Tile) {
	if w.Terrain.At(at) == protocol.Grass {
		r.footsteps.open(at).counts[cellIndex(at, 1)] += r.weight
	}
}

// wearMargin is how many tiles round a chunk can affect the shape of the paths in it.
const wearMargin = 2

// grade rewrites the wear of a chunk's block, and reports whether it has changed.
func (r *wear) grade(terrain *protocol.Terrain, chunk int, block *protocol.Block) (changed bool) {
	area, worn := terrain.Chunk(chunk).Grow(wearMargin).Intersect(terrain.Bounds()), false
	r.graded[chunk], r.grades = r.round, r.grades[:0]
	for t := range area.Tiles() {
		grade, footsteps := protocol.Ungraded, r.footsteps.at(t, 1)
		for grade < protocol.Severe && footsteps >= leastFootsteps[grade+1] {
			grade++
		}
		r.grades, worn = append(r.grades, grade), worn || grade > protocol.Ungraded
	}
	if !worn {
		r.grades = r.grades[:0]
	}
	if slices.Equal(r.grades, block.Wear.Cells) {
		return false
	}
	block.Revision++
	if worn {
		block.Wear = protocol.Raster[protocol.Grade]{Side: 1, Area: area, Cells: append(block.Wear.Cells[:0], r.grades...)}
	} else {
		block.Wear = protocol.Raster[protocol.Grade]{}
	}
	return true
}
