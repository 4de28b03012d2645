package nav

import (
	"math"

	"hearthgrid/sim/protocol"
)

// Searcher finds routes. It never edits the grid, so several can work at once. Its
// memory follows the area of its largest search, and it allocates nothing once
// warm. The steps that it returns are valid until its next call.
type Searcher struct {
	grid  *Grid
	pages pageTable
	nodes []node // by slot
	round uint16 // nodes of another round are unvisited
	queue queue[protocol.Tile]
	relay relay
	steps []Direction
}

// node is the quickest way found to a tile, which ends in a straight run.
type node struct {
	cost    Cost // from the start
	round   uint16
	heading Direction
	run     uint8 // in steps; 0 at the start
}

const unreached Cost = math.MaxInt32

// NewSearcher returns a searcher of g.
func NewSearcher(g *Grid) *Searcher {
	s := &Searcher{grid: g, pages: newPageTable(g.chunks), steps: make([]Direction, 0, 1024)}
	s.nodes = make([]node, chunkTiles, s.pages.reserved())
	s.queue.entries = make([]entry[protocol.Tile], 0, buckets)
	s.relay.init(g)
	return s
}

// Nearest returns the tile quickest to walk to that accept allows, or from
// itself, which has to be open, if there is none.
func (s *Searcher) Nearest(from protocol.Tile, accept func(protocol.Tile) bool) protocol.Tile {
	g := s.grid
	nearest, least := from, unreached
	for s.begin(from, 0, Straight*Cost(g.quickest)); s.queue.size > 0 && s.queue.floor() < least; {
		at, cost := s.queue.pop()
		if cost >= least || cost != s.node(at).cost {
			continue
		}
		if accept(at) {
			nearest, least = at, cost
		}
		for steps := g.around[g.cell(at)].steps(); steps != 0; steps = steps.rest() {
			d := steps.first()
			next := at.Add(d.Offset())
			if total := cost + d.Cost()*Cost(g.Pace(next)); s.improve(next, total, d, 1) {
				s.queue.push(total, next, total)
			}
		}
	}
	return nearest
}

// begin forgets the last search, and queues the start of another.
func (s *Searcher) begin(from protocol.Tile, key, bucketWidth Cost) {
	if s.round == math.MaxUint16 {
		clear(s.nodes)
		s.round = 0
	}
	s.round++
	s.pages.reset()
	s.queue.reset(key, bucketWidth)
	s.improve(from, 0, 0, 0)
	s.queue.push(key, from, 0)
}

func (s *Searcher) node(t protocol.Tile) *node { return &s.nodes[s.pages.slot(t)] }

// improve records a way to a tile if it is the quickest yet.
func (s *Searcher) improve(t protocol.Tile, cost Cost, heading Direction, run int32) bool {
	slot := s.pages.slot(t)
	if slot < chunkTiles {
		slot = s.pages.add(t)
		s.nodes = lengthened(s.nodes, s.pages.slots())
	}
	n := &s.nodes[slot]
	if n.round == s.round && n.cost <= cost {
		return false
	}
	*n = node{cost: cost, round: s.round, heading: heading, run: uint8(run)}
	return true
}

func (g *Grid) connected(a, b protocol.Tile) bool {
	r := g.Region(a)
	return r != Nowhere && r == g.Region(b)
}
