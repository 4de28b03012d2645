package nav

import (
	"math/bits"
	"slices"

	"hearthgrid/sim/protocol"
)

// localSearch computes a waypoint's ways and links by searching its window. Each goroutine has its
// own.
type localSearch struct {
	grid  *Grid
	costs [windowTiles]Cost // by windowIndex, as are the next three: the cost to the waypoint
	paces [windowTiles]Pace
	open  [windowTiles]directionSet // the tile's open neighbours within the window
	ways  [windowTiles]directionSet
	links []link

	repair windowRepair

	// Computing waypoints is most of what an edit costs. This minimal bucket queue, which a
	// window's small size allows, halves that time.
	heads   [localBuckets]uint16 // a ring of lists of entries
	entries [windowTiles*int(Directions) + 3]struct{ at, next uint16 }
}

// localBuckets is enough buckets to span the slowest step, even when buckets are at their
// narrowest.
const localBuckets = 512

var inWindow = [windowTiles]directionSet(stayingWithin(windowSide))

var unreachedWindow = [windowTiles]Cost(slices.Repeat([]Cost{unreached}, windowTiles))

// windowEdge lists the outermost tiles of a window.
var windowEdge = func() (indices []windowIndex) {
	for at, staying := range inWindow {
		if staying != everyDirection {
			indices = append(indices, windowIndex(at))
		}
	}
	return indices
}()

func (l *localSearch) init(g *Grid) {
	l.grid, l.links = g, make([]link, 0, len(windowEdge))
	l.repair.init(g, &l.costs)
}

// ensureComputed makes sure that a waypoint's links and ways may be read.
func (l *localSearch) ensureComputed(w *waypoint) {
	if !w.computed.Load() {
		l.compute(w)
	}
}

func (l *localSearch) compute(w *waypoint) {
	w.computing.Lock()
	defer w.computing.Unlock()
	if w.computed.Load() {
		return
	}
	l.costs = unreachedWindow
	if w.window == nil {
		w.window = l.grid.waypoints.newWindow()
	}
	l.repair.begin(w)
	if w.repairable {
		l.repair.mend()
	} else {
		l.load(w)
		l.propagate(w)
		w.ways = l.ways
	}
	l.findLinks(w)
	if cap(w.links) < len(l.links) {
		w.links = l.grid.waypoints.newLinks(len(l.links))
	}
	w.links, w.repairable, w.editCount = append(w.links[:0], l.links...), true, 0
	w.computed.Store(true)
}

// load copies a waypoint's window from the grid. No step leads to the part that is
// off the map.
func (l *localSearch) load(w *waypoint) {
	g := l.grid
	area := protocol.Square(w.corner(), windowSide).Intersect(g.bounds)
	for t, width := area.Min, area.Max.X-area.Min.X; t.Y < area.Max.Y; t.Y++ {
		first, _ := w.indexOf(t)
		copy(l.paces[first:], g.pace[g.cell(t):][:width])
		copy(l.open[first:], g.around[g.cell(t):][:width])
	}
	for _, at := range windowEdge {
		l.open[at] &= inWindow[at]
	}
	clear(l.ways[:])
}

// propagate runs Dijkstra's algorithm outwards from the waypoint, keeping every tie. No step costs
// less than a bucket's width, so a tile's cost is final when its bucket is reached.
func (l *localSearch) propagate(w *waypoint) {
	g := l.grid
	start, _ := w.indexOf(w.at)
	shift := uint(bits.Len32(uint32(Straight*Cost(g.quickest)))-1) % 32
	l.costs[start] = 0
	l.heads[0], l.entries[1].at, l.entries[1].next = 1, uint16(start), noEntry
	farthest, farthestAt := Cost(0), start
	for bucket, made, taken := Cost(0), uint16(1), uint16(0); taken < made; bucket++ {
		head := &l.heads[uint32(bucket)%localBuckets]
		for e := *head; e != noEntry; e = l.entries[e].next {
			taken++
			at := windowIndex(l.entries[e].at)
			cost, pace := l.costs[at], Cost(l.paces[at])
			if cost>>shift != bucket {
				continue
			}
			if cost > farthest {
				farthest, farthestAt = cost, at
			}
			onward := g.onward(l.ways[at].first().Reverse(), l.open[at])
			if cost == 0 {
				onward = l.open[at].steps()
			}
			for ; onward != 0; onward = onward.rest() {
				d := onward.first()
				next, total := at+windowStride[d], cost+d.Cost()*pace
				old := l.costs[next]
				// Which of the three cases holds is as good as random, so masks take the place of branches.
				quicker, slower := (total-old)>>31, (old-total)>>31
				l.ways[next] = l.ways[next]&^directionSet(quicker) | d.Reverse().set()&^directionSet(slower)
				l.costs[next] = min(old, total)
				queued, list := uint16((total>>shift-old>>shift)>>31), &l.heads[uint32(total>>shift)%localBuckets]
				l.entries[made+1].at, l.entries[made+1].next = uint16(next), *list
				made -= queued
				*list = made&queued | *list&^queued
			}
		}
		*head = noEntry
	}
	w.farthest, w.farthestAt = farthest, farthestAt
}

func (l *localSearch) findLinks(w *waypoint) {
	g := l.grid
	l.links = l.links[:0]
	var last patch
	for _, at := range windowEdge {
		t := w.corner().Add(at.offset())
		if w.ways[at] == 0 || g.regions.at(t) == last {
			continue
		}
		last = g.regions.at(t)
		from := g.waypoints.of(t)
		if !slices.ContainsFunc(l.links, func(k link) bool { return k.from == from }) {
			there, _ := w.indexOf(from.at)
			l.links = append(l.links, link{from: from, at: from.at, id: from.id, cost: l.repair.cost(there)})
		}
	}
}

// Prepare does for the whole map the work that Plan otherwise does piece by piece
// when it is first needed. It changes no answer.
func (s *Searcher) Prepare() {
	g := s.grid
	g.Settle()
	for chunk := range g.chunks.count {
		for w := g.waypoints.inChunk(chunk).first; w != nil; w = w.sibling {
			s.abstractSearch.localSearch.ensureComputed(w)
		}
	}
}
