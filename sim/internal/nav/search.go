package nav

import (
	"math"
	"slices"

	"hearthgrid/sim/protocol"
)

// Searcher finds shortest routes by A*. It only reads the grid, so several can
// work at once, and it allocates nothing once warm.
type Searcher struct {
	grid  *Grid
	nodes []node // by cell
	round uint16 // nodes of another round are unvisited
	queue []entry
	steps []Direction
}

type node struct {
	cost   Cost // from the start
	round  uint16
	from   Direction
	closed bool
}

// entry orders the queue totally: by estimated length, then by nearness to the
// goal, then by cell.
type entry uint64

const cellBits = 25 // enough for 4,096 tiles a side and the border

func newEntry(cost, remaining Cost, cell int32) entry {
	return entry(cost+remaining)<<(cellBits+8) | entry(min(remaining/Straight, 255))<<cellBits | entry(cell)
}

// NewSearcher returns a searcher of g.
func NewSearcher(g *Grid) *Searcher { return &Searcher{grid: g, nodes: make([]node, len(g.open))} }

// Route returns the steps of a shortest route, valid until the next call.
// Compare regions first: a search that fails has visited everything in reach.
func (s *Searcher) Route(from, to protocol.Tile) (steps []Direction, found bool) {
	g := s.grid
	if !g.Open(from) || !g.Open(to) {
		return nil, false
	}
	if s.round == math.MaxUint16 {
		clear(s.nodes)
		s.round = 0
	}
	s.round++
	start, goal := g.cell(from), g.cell(to)
	s.nodes[start] = node{round: s.round}
	for s.queue = append(s.queue[:0], entry(start)); len(s.queue) > 0; {
		cell := int32(s.pop() & (1<<cellBits - 1))
		if cell == goal {
			return s.retrace(start, goal), true
		}
		if !s.nodes[cell].closed {
			s.expand(cell, to)
		}
	}
	return nil, false
}

func (s *Searcher) expand(cell int32, goal protocol.Tile) {
	g, here := s.grid, &s.nodes[cell]
	here.closed = true
	tile := protocol.Tile{X: cell%g.stride - 1, Y: cell/g.stride - 1}
	for d := range Directions {
		offset := d.Offset()
		next := cell + offset.Y*g.stride + offset.X
		if !g.open[next] || !g.open[cell+offset.X] || !g.open[next-offset.X] {
			continue
		}
		if n, cost := &s.nodes[next], here.cost+d.Cost(); n.round != s.round || cost < n.cost {
			*n = node{cost: cost, round: s.round, from: d}
			s.push(newEntry(cost, Distance(tile.Add(offset), goal), next))
		}
	}
}

func (s *Searcher) retrace(start, goal int32) []Direction {
	s.steps = s.steps[:0]
	for cell := goal; cell != start; {
		d := s.nodes[cell].from
		s.steps = append(s.steps, d)
		cell -= d.Offset().Y*s.grid.stride + d.Offset().X
	}
	slices.Reverse(s.steps)
	return s.steps
}

// push and pop keep a binary heap; container/heap would box every entry.
func (s *Searcher) push(e entry) {
	s.queue = append(s.queue, e)
	i := len(s.queue) - 1
	for ; i > 0 && s.queue[(i-1)/2] > e; i = (i - 1) / 2 {
		s.queue[i] = s.queue[(i-1)/2]
	}
	s.queue[i] = e
}

func (s *Searcher) pop() entry {
	q, n := s.queue, len(s.queue)-1
	top, last, i := q[0], q[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && q[child+1] < q[child] {
			child++
		}
		if last <= q[child] {
			break
		}
		q[i], i = q[child], child
	}
	q[i], s.queue = last, q[:n]
	return top
}
