package stakes

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// split is how the networks of a grid would fall apart without some of their tiles. It leaves the grid alone,
// as blocking tiles there would number its regions afresh.
//
// A front spreads from each tile beside those that go, and fronts that meet become one. One that runs out of tiles
// is a part that is cut off. The search of a network ends when it has one front left, so it costs about as
// much as the smaller parts are large, and next to nothing where there is a short way round.
type split struct {
	grid    *nav.Grid
	gone    *sparseLayer[bool]
	reached sparseLayer[int32] // the front that came first, counted from one
	fronts  []front
	live    map[nav.Region]int // how many fronts each network has that can still spread
	anyCut  bool
}

type front struct {
	joined  int32 // the front that it has become part of, or itself
	waiting int32 // tiles in the queue
	region  nav.Region
	cutOff  bool
}

// part names a piece of a network after the split.
type part struct {
	region nav.Region
	front  int32 // zero for the rest of the network, which was not searched to its end
}

// splitOf searches a grid without the tiles of a loss.
func (l *loss) splitOf(grid *nav.Grid) *split {
	s := &split{grid: grid, gone: &l.covered, reached: newSparseLayer[int32](&l.w.Terrain), fronts: make([]front, 1), live: map[nav.Region]int{}}
	var queue []protocol.Tile
	startBeside := func(t protocol.Tile) {
		if !grid.Open(t) {
			return
		}
		for _, side := range nav.Sides {
			if at := t.Add(side); s.remains(at) && s.reached.at(at) == 0 {
				id := int32(len(s.fronts))
				s.fronts = append(s.fronts, front{joined: id, waiting: 1, region: grid.Region(at)})
				s.live[grid.Region(at)]++
				s.reached.set(at, id)
				queue = append(queue, at)
			}
		}
	}
	for _, t := range l.tiles {
		startBeside(t)
	}
	for _, building := range l.buildings {
		for t := range l.w.PlanOf(building).Area.Tiles() {
			startBeside(t)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		queue = s.spread(queue[0], queue)
	}
	return s
}

func (s *split) remains(t protocol.Tile) bool { return s.grid.Open(t) && !s.gone.at(t) }

// root returns the front that another has become part of.
func (s *split) root(id int32) int32 {
	for s.fronts[id].joined != id {
		s.fronts[id].joined = s.fronts[s.fronts[id].joined].joined
		id = s.fronts[id].joined
	}
	return id
}

func (s *split) spread(from protocol.Tile, queue []protocol.Tile) []protocol.Tile {
	id := s.root(s.reached.at(from))
	own := &s.fronts[id]
	if s.live[own.region] == 1 {
		return queue
	}
	for _, side := range nav.Sides {
		at := from.Add(side)
		if !s.remains(at) {
			continue
		}
		if other := s.root(s.reached.at(at)); other == 0 {
			s.reached.set(at, id)
			own.waiting++
			queue = append(queue, at)
		} else if other != id {
			s.fronts[other].joined = id
			own.waiting += s.fronts[other].waiting
			s.live[own.region]--
		}
	}
	if own.waiting--; own.waiting == 0 && s.live[own.region] > 1 {
		own.cutOff, s.anyCut = true, true
		s.live[own.region]--
	}
	return queue
}

// partAt returns the part that a tile would be in, which must be one that remains.
func (s *split) partAt(t protocol.Tile) part {
	if id := s.root(s.reached.at(t)); s.fronts[id].cutOff {
		return part{s.fronts[id].region, id}
	}
	return part{region: s.grid.Region(t)}
}
