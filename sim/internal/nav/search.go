package nav

import (
	"math"
	"slices"

	"hearthgrid/sim/protocol"
)

// Searcher finds quickest routes by A*. It only reads the grid, so several can
// work at once, and it allocates nothing once warm.
type Searcher struct {
	grid     *Grid
	nodes    []node // by cell
	round    uint16 // nodes of another round are unvisited
	quickest Cost   // the pace at which the way still to go is estimated
	queue    []entry
	steps    []Direction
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

func (s *Searcher) newEntry(cost, remaining Cost, cell int32) entry {
	return entry(cost+remaining*s.quickest)<<(cellBits+8) | entry(min(remaining/Straight, 255))<<cellBits | entry(cell)
}

// NewSearcher returns a searcher of g.
func NewSearcher(g *Grid) *Searcher { return &Searcher{grid: g, nodes: make([]node, len(g.pace))} }

// Route returns the steps of a quickest route, valid until the next call.
// Compare regions first: a search that fails has visited everything in reach.
func (s *Searcher) Route(from, to protocol.Tile) (steps []Direction, found bool) {
	g := s.grid
	if !g.Open(from) || !g.Open(to) {
		return nil, false
	}
	start, goal := s.begin(from, g.quickest()), g.cell(to)
	for len(s.queue) > 0 {
		cell := s.next()
		if cell == goal {
			return s.retrace(start, goal), true
		}
		if !s.nodes[cell].closed {
			s.expand(cell, to)
		}
	}
	return nil, false
}

// Nearest returns the tile quickest to walk to that accept allows, or from
// itself, which has to be open, if there is none.
func (s *Searcher) Nearest(from protocol.Tile, accept func(protocol.Tile) bool) protocol.Tile {
	for s.begin(from, 0); len(s.queue) > 0; {
		if cell := s.next(); !s.nodes[cell].closed {
			if t := s.grid.tile(cell); accept(t) {
				return t
			}
			s.expand(cell, from)
		}
	}
	return from
}

func (s *Searcher) begin(from protocol.Tile, estimate Pace) (start int32) {
	if s.round == math.MaxUint16 {
		clear(s.nodes)
		s.round = 0
	}
	s.round++
	s.quickest, start = Cost(estimate), s.grid.cell(from)
	s.nodes[start] = node{round: s.round}
	s.queue = append(s.queue[:0], entry(start))
	return start
}

func (s *Searcher) next() (cell int32) { return int32(s.pop() & (1<<cellBits - 1)) }

func (s *Searcher) expand(cell int32, goal protocol.Tile) {
	g, here := s.grid, &s.nodes[cell]
	here.closed = true
	tile := g.tile(cell)
	for d := range Directions {
		offset := d.Offset()
		next := cell + offset.Y*g.stride + offset.X
		if g.pace[next] == Blocked || g.pace[cell+offset.X] == Blocked || g.pace[next-offset.X] == Blocked {
			continue
		}
		if n, cost := &s.nodes[next], here.cost+d.Cost()*Cost(g.pace[next]); n.round != s.round || !n.closed && cost < n.cost {
			*n = node{cost: cost, round: s.round, from: d}
			s.push(s.newEntry(cost, Distance(tile.Add(offset), goal), next))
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
