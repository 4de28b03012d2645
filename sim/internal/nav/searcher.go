package nav

import (
	"math"

	"hearthgrid/sim/protocol"
)

// Searcher finds routes. It never edits the grid, so several can work at once. Its
// memory follows the area of its largest search, and it allocates nothing once
// warm. The steps that it returns are valid until its next call.
type Searcher struct {
	grid       *Grid
	pages      pageTable
	nodes      []node // by slot
	generation uint16 // nodes of an earlier generation count as unvisited
	queue      queue[protocol.Tile]
	searchGoal
	abstractSearch abstractSearch
	steps          []Direction
}

// node is the quickest way found to a tile, which ends in a straight run.
type node struct {
	cost       Cost // from the start
	generation uint16
	heading    Direction
	run        uint8 // in steps; 0 at the start
}

// searchGoal describes what the search in progress is looking for.
type searchGoal struct {
	goal     protocol.Tile
	estimate Cost // the pace that the heuristic assumes for the remaining distance
	toBeat   Cost // the cost of the best answer yet
}

const unreached Cost = math.MaxInt32

// NewSearcher returns a searcher of g.
func NewSearcher(g *Grid) *Searcher {
	s := &Searcher{grid: g, pages: newPageTable(g.chunks), steps: make([]Direction, 0, 1024)}
	s.nodes = make([]node, chunkTiles, s.pages.reserved())
	s.queue.entries = make([]entry[protocol.Tile], 0, buckets)
	s.abstractSearch.init(g)
	return s
}

// begin forgets the last search, and queues the start of another.
func (s *Searcher) begin(from protocol.Tile, q searchGoal, bucketWidth Cost) {
	if s.generation == math.MaxUint16 {
		clear(s.nodes)
		s.generation = 0
	}
	s.generation++
	s.searchGoal = q
	s.pages.reset()
	s.queue.reset(Distance(from, q.goal)*q.estimate, bucketWidth)
	s.relax(from, 0, south, 0)
}

func (s *Searcher) node(t protocol.Tile) *node { return &s.nodes[s.pages.slot(t)] }

// step offers the neighbours in the given directions.
func (s *Searcher) step(at protocol.Tile, cost Cost, onward directionSet) {
	g := s.grid
	for cell := g.cell(at); onward != 0; onward = onward.rest() {
		d := onward.first()
		s.relax(at.Add(d.Offset()), cost+d.Cost()*Cost(g.pace[cell+g.cellStride[d]]), d, 1)
	}
}

// relax records and queues a way to a tile if it is the quickest yet.
func (s *Searcher) relax(t protocol.Tile, cost Cost, heading Direction, run int32) {
	slot := s.pages.slot(t)
	if slot < chunkTiles {
		slot = s.addPage(t)
	}
	n := &s.nodes[slot]
	if n.generation == s.generation && n.cost <= cost {
		return
	}
	*n = node{cost: cost, generation: s.generation, heading: heading, run: uint8(run)}
	if left := Distance(t, s.goal); left > 0 {
		key := cost + left*s.estimate
		s.queue.lowerFloor(key) // A key can fall where a tile is quicker than the estimate.
		s.queue.push(key, t, cost)
	} else {
		s.toBeat = min(s.toBeat, cost)
	}
}

func (s *Searcher) addPage(t protocol.Tile) (slot int32) {
	slot = s.pages.add(t)
	s.nodes = growTo(s.nodes, s.pages.slots())
	return slot
}
