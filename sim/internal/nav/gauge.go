package nav

import (
	"math"
	"sync"

	"hearthgrid/sim/protocol"
)

// Leeway is how much of a detour a Gauge overlooks. A chain of waypoints strays by about this much
// from the way that someone would really walk.
const Leeway = chunkSide * Straight

// AnyDistance is a limit that no way exceeds.
const AnyDistance Cost = math.MaxInt32 / 2

// Gauge estimates how far it is on foot from one tile to others, far more cheaply than finding
// routes would. If the straight line meets nothing but small obstacles, that is the distance.
// Otherwise it is the length of the shortest chain of waypoints, less the Leeway.
//
// The measurements of one Gauge share a search, but no result depends on the others. Close it after
// use, and do not edit the grid before then.
type Gauge struct {
	grid   *Grid
	from   protocol.Tile
	pace   Cost
	search *chainSearch // nil until a barrier is in the way
}

// Gauge returns a gauge from an open tile. Ground that is quicker than the usual pace makes a detour
// count for less, but nothing is ever nearer than its straight line.
func (g *Grid) Gauge(from protocol.Tile, usual Pace) Gauge {
	return Gauge{grid: g, from: from, pace: Cost(usual)}
}

// To returns the distance to an open tile of the same region. If that is over the limit, it may
// return any value over the limit.
func (m *Gauge) To(to protocol.Tile, limit Cost) Cost { return m.Roughly(to, 0, limit) }

// Roughly is To for a caller to whom all distances up to enough are alike: for one of those, it may
// return any value up to enough. That saves looking for the shortest way once a short one is found.
func (m *Gauge) Roughly(to protocol.Tile, enough, limit Cost) Cost {
	g, straight := m.grid, Distance(m.from, to)
	if straight > limit || !g.CrossesBarrier(m.from, to) {
		return straight
	}
	limit = min(limit, AnyDistance) + Leeway
	enough = min(max(straight, enough)+Leeway, limit)
	if m.search == nil {
		g.Settle()
		m.search = g.chainSearches.take(g)
		m.search.reset(m.from, m.pace)
	}
	return max(straight, m.search.shortest(to, enough, limit)-Leeway)
}

// Close gives the gauge's memory back to the grid.
func (m *Gauge) Close() {
	if m.search != nil {
		m.grid.chainSearches.give(m.search)
		m.search = nil
	}
}

// chainSearches keeps the searches that are not in use. A sync.Pool would drop them at each garbage
// collection, and a steady tick must not allocate.
type chainSearches struct {
	lock sync.Mutex
	free []*chainSearch
}

func (p *chainSearches) take(g *Grid) *chainSearch {
	p.lock.Lock()
	defer p.lock.Unlock()
	if last := len(p.free) - 1; last >= 0 {
		s := p.free[last]
		p.free = p.free[:last]
		return s
	}
	s := &chainSearch{grid: g, nodes: make([]measuredNode, 0, 2*reservedPages), frontier: make([]*waypoint, 0, reservedPages)}
	s.queue.entries = make([]entry[*waypoint], 0, buckets)
	s.localSearch.init(g)
	return s
}

func (p *chainSearches) give(s *chainSearch) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.free = append(p.free, s)
}

// chainSearch is A* over waypoints from one start, which can be turned towards one goal after another.
type chainSearch struct {
	grid        *Grid
	from        protocol.Tile
	own         *waypoint // of the start's patch
	begun       bool      // The search begins only once a goal needs more than that waypoint.
	pace        Cost
	localSearch localSearch
	nodes       []measuredNode // by waypoint id
	generation  uint64         // nodes of an earlier generation count as unvisited
	frontier    []*waypoint    // between goals: the waypoints that are reached and not yet expanded
	queue       queue[*waypoint]
}

// measuredNode is the shortest chain found from the start to a waypoint.
type measuredNode struct {
	generation uint64
	length     Cost
	expanded   bool
}

func (s *chainSearch) reset(from protocol.Tile, pace Cost) {
	s.generation++
	s.from, s.pace, s.frontier = from, pace, s.frontier[:0]
	s.own, s.begun = s.grid.waypoints.of(from), false
	s.localSearch.ensureComputed(s.own)
}

// begin reaches the waypoints that cover the start.
func (s *chainSearch) begin() {
	s.begun = true
	start := func(w *waypoint) {
		s.localSearch.ensureComputed(w)
		if w.covers(s.from) && s.improve(w.id, s.leg(w, s.from)) {
			s.frontier = append(s.frontier, w)
		}
	}
	start(s.own)
	for _, k := range s.own.links {
		start(k.from)
	}
}

// leg returns the length of the way between a waypoint and a tile that it covers.
func (s *chainSearch) leg(w *waypoint, t protocol.Tile) Cost {
	time, _ := w.costs(s.grid, t)
	return max(Distance(w.at, t), time/s.pace)
}

// improve records a chain to a waypoint, and reports whether it is the shortest yet.
func (s *chainSearch) improve(id int32, length Cost) bool {
	s.nodes = growTo(s.nodes, int(id)+1)
	n := &s.nodes[id]
	if n.generation == s.generation && n.length <= length {
		return false
	}
	*n = measuredNode{generation: s.generation, length: length}
	return true
}

// shortest returns the length of the shortest chain to a tile, or limit+1 if it is longer than limit.
// It may stop at any chain that is no longer than enough.
func (s *chainSearch) shortest(to protocol.Tile, enough, limit Cost) Cost {
	if s.own.covers(to) {
		if length := s.leg(s.own, s.from) + s.leg(s.own, to); length <= enough {
			return length
		}
	}
	if !s.begun {
		s.begin()
	}
	best := s.shortestFound(to, limit+1)
	if best <= enough {
		return best
	}
	s.queue.reset(AnyDistance, 2*Straight)
	for _, w := range s.frontier {
		length := s.nodes[w.id].length
		s.offer(w, length, Distance(w.at, to))
	}
	s.frontier = s.frontier[:0]
	for s.queue.size > 0 {
		w, length := s.queue.pop()
		switch n := &s.nodes[w.id]; {
		case n.length != length || n.expanded:
		case best <= enough || length+Distance(w.at, to) >= best:
			s.frontier = append(s.frontier, w)
		default:
			n.expanded = true
			s.localSearch.ensureComputed(w)
			if w.covers(to) {
				best = min(best, length+s.leg(w, to))
			}
			for _, k := range w.links {
				if total := length + max(Distance(w.at, k.at), k.cost/s.pace); s.improve(k.id, total) {
					s.offer(k.from, total, Distance(k.at, to))
				}
			}
		}
	}
	return best
}

// offer queues a waypoint. The order favours those near the goal, which changes no result and finds a chain that
// is short enough much sooner.
func (s *chainSearch) offer(w *waypoint, length, left Cost) {
	key := length + left + left/4
	s.queue.lowerFloor(key)
	s.queue.push(key, w, length)
}

// shortestFound returns the length of the shortest chain to a tile that ends at a waypoint expanded
// for an earlier goal, or best if there is none shorter.
func (s *chainSearch) shortestFound(to protocol.Tile, best Cost) Cost {
	g := s.grid
	for offset := range protocol.Square(protocol.Tile{X: -1, Y: -1}, 3).Tiles() {
		corner := protocol.Tile{X: to.X&^(chunkSide-1) + offset.X*chunkSide, Y: to.Y&^(chunkSide-1) + offset.Y*chunkSide}
		if !g.contains(corner) {
			continue
		}
		for w := g.waypoints.inChunk(g.chunks.of(corner)).first; w != nil; w = w.sibling {
			if int(w.id) >= len(s.nodes) {
				continue
			}
			if n := s.nodes[w.id]; n.generation == s.generation && n.expanded && n.length+Distance(w.at, to) < best && w.covers(to) {
				best = min(best, n.length+s.leg(w, to))
			}
		}
	}
	return best
}
