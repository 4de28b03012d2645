package nav

import (
	"sync"

	"hearthgrid/sim/protocol"
)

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
	s.starts = make([]*waypoint, 0, len(windowEdge))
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
	own         *waypoint   // of the start's patch
	starts      []*waypoint // those that may cover the start, and have not been tried; most never need to be
	pace        Cost
	begun       bool // It has been turned towards an earlier goal.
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
	s.from, s.pace, s.frontier, s.begun = from, pace, s.frontier[:0], false
	s.own = s.grid.waypoints.of(from)
	s.localSearch.ensureComputed(s.own)
	s.starts = append(s.starts[:0], s.own)
	for _, k := range s.own.links {
		s.starts = append(s.starts, k.from)
	}
}

// untried is the length with which one of the starts is queued.
const untried Cost = -1

// tryStart begins a chain at a waypoint, if that covers the start.
func (s *chainSearch) tryStart(w *waypoint, to protocol.Tile) {
	s.localSearch.ensureComputed(w)
	if !w.covers(s.from) {
		return
	}
	if length := s.leg(w, s.from); s.improve(w.id, length) {
		s.offer(w, length, length, Distance(w.at, to))
	}
}

// leg returns the length of the way between a waypoint and a tile that it covers.
func (s *chainSearch) leg(w *waypoint, t protocol.Tile) Cost {
	time, _ := w.costs(s.grid, t)
	return max(Distance(w.at, t), time/s.pace)
}

// legBound returns a length that no leg of a waypoint exceeds, without walking any.
func (s *chainSearch) legBound(w *waypoint) Cost {
	return max(2*chunkSide*Diagonal, w.farthest/s.pace)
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
		if length := 2 * s.legBound(s.own); length <= enough {
			return length
		}
		if length := s.leg(s.own, s.from) + s.leg(s.own, to); length <= enough {
			return length
		}
	}
	best := s.shortestFound(to, limit+1)
	if best <= enough {
		return best
	}
	s.queue.reset(AnyDistance, 2*Straight)
	for _, w := range s.frontier {
		length := s.nodes[w.id].length
		s.offer(w, length, length, Distance(w.at, to))
	}
	for _, w := range s.starts {
		s.offer(w, untried, Distance(s.from, w.at), Distance(w.at, to))
	}
	s.frontier, s.starts, s.begun = s.frontier[:0], s.starts[:0], true
	for s.queue.size > 0 {
		w, length := s.queue.pop()
		if length == untried {
			if best <= enough || Distance(s.from, w.at)+Distance(w.at, to) >= best {
				s.starts = append(s.starts, w)
			} else {
				s.tryStart(w, to)
			}
			continue
		}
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
					s.offer(k.from, total, total, Distance(k.at, to))
				}
			}
		}
	}
	return best
}

// offer queues a waypoint. The order favours those near the goal, which changes no result and finds a chain that
// is short enough much sooner.
func (s *chainSearch) offer(w *waypoint, length, atLeast, left Cost) {
	key := atLeast + left + left/4
	s.queue.lowerFloor(key)
	s.queue.push(key, w, length)
}

// shortestFound returns the length of the shortest chain to a tile that ends at a waypoint expanded
// for an earlier goal, or best if there is none shorter.
func (s *chainSearch) shortestFound(to protocol.Tile, best Cost) Cost {
	g := s.grid
	if !s.begun {
		return best
	}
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
