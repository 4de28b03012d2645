package nav

import (
	"math/bits"
	"slices"

	"hearthgrid/sim/protocol"
)

// lamp is the working memory with which one goroutine lights beacons.
type lamp struct {
	grid  *Grid
	costs [windowTiles]Cost         // by spot: to the beacon
	paces [windowTiles]Pace         // by spot
	open  [windowTiles]directionSet // by spot: its open neighbours within the window
	ways  [windowTiles]directionSet // by spot
	links []link

	// Lighting is most of what an edit costs, and takes half the time with this
	// bare form of queue, which a window's small size allows.
	heads   [lampBuckets]uint16 // a ring of lists of entries
	entries [windowTiles*int(Directions) + 2]struct{ at, next uint16 }
}

// lampBuckets spans the slowest step when a bucket is at its narrowest.
const lampBuckets = 512

var inWindow = [windowTiles]directionSet(stayingWithin(windowSide))

var unreachedWindow = [windowTiles]Cost(slices.Repeat([]Cost{unreached}, windowTiles))

// rim is the outermost spots of a window.
var rim = func() (spots []spot) {
	for at, staying := range inWindow {
		if staying != everyDirection {
			spots = append(spots, spot(at))
		}
	}
	return spots
}()

func (l *lamp) init(g *Grid) {
	l.grid, l.links = g, make([]link, 0, len(rim))
}

// light makes sure that a beacon's links and ways may be read.
func (l *lamp) light(b *beacon) {
	if !b.lit.Load() {
		l.relight(b)
	}
}

func (l *lamp) relight(b *beacon) {
	b.lighting.Lock()
	defer b.lighting.Unlock()
	if b.lit.Load() {
		return
	}
	l.load(b)
	l.spread(b)
	l.findLinks(b)
	l.grid.beacons.furnish(b, len(l.links))
	b.links, *b.ways = append(b.links[:0], l.links...), l.ways
	b.lit.Store(true)
}

// load copies a beacon's window from the grid. No step leads to the part that is
// off the map.
func (l *lamp) load(b *beacon) {
	g := l.grid
	area := protocol.Square(b.corner(), windowSide).Intersect(g.bounds)
	for t, width := area.Min, area.Max.X-area.Min.X; t.Y < area.Max.Y; t.Y++ {
		first, _ := b.spot(t)
		copy(l.paces[first:], g.pace[g.cell(t):][:width])
		copy(l.open[first:], g.around[g.cell(t):][:width])
	}
	for _, at := range rim {
		l.open[at] &= inWindow[at]
	}
	l.costs = unreachedWindow
	clear(l.ways[:])
}

// spread is Dijkstra's algorithm outwards from the beacon, keeping every tie. No
// step is shorter than a bucket is wide, so a tile is final when its bucket comes up.
func (l *lamp) spread(b *beacon) {
	g := l.grid
	start, _ := b.spot(b.at)
	shift := uint(bits.Len32(uint32(Straight*Cost(g.quickest)))-1) % 32
	l.costs[start] = 0
	l.heads[0], l.entries[1].at, l.entries[1].next = 1, uint16(start), noEntry
	farthest := Cost(0)
	for bucket, made, taken := Cost(0), uint16(1), uint16(0); taken < made; bucket++ {
		head := &l.heads[uint32(bucket)%lampBuckets]
		for e := *head; e != noEntry; e = l.entries[e].next {
			taken++
			at := spot(l.entries[e].at)
			cost, pace := l.costs[at], Cost(l.paces[at])
			if cost>>shift != bucket {
				continue
			}
			farthest = max(farthest, cost)
			onward := g.onward(l.ways[at].first().Reverse(), l.open[at])
			if cost == 0 {
				onward = l.open[at].steps()
			}
			for ; onward != 0; onward = onward.rest() {
				d := onward.first()
				next, total := at+spotReach[d], cost+d.Cost()*pace
				if old := l.costs[next]; total == old {
					l.ways[next] |= d.Reverse().set()
				} else if total < old {
					l.costs[next], l.ways[next] = total, d.Reverse().set()
					if total>>shift != old>>shift {
						list := &l.heads[uint32(total>>shift)%lampBuckets]
						made++
						l.entries[made].at, l.entries[made].next, *list = uint16(next), *list, made
					}
				}
			}
		}
		*head = noEntry
	}
	b.farthest = farthest
}

func (l *lamp) findLinks(b *beacon) {
	g := l.grid
	l.links = l.links[:0]
	var last patch
	for _, at := range rim {
		t := b.corner().Add(protocol.Tile{X: int32(at % windowSide), Y: int32(at / windowSide)})
		if l.ways[at] == 0 || g.regions.at(t) == last {
			continue
		}
		last = g.regions.at(t)
		from := g.beacons.of(t)
		if !slices.ContainsFunc(l.links, func(k link) bool { return k.from == from }) {
			there, _ := b.spot(from.at)
			l.links = append(l.links, link{from: from, cost: l.costs[there]})
		}
	}
}

// Prepare does for the whole map the work that Plan otherwise does piece by piece
// when it is first needed. It changes no answer.
func (s *Searcher) Prepare() {
	g := s.grid
	g.Settle()
	for chunk := range g.chunks.count {
		for b := g.beacons.site(chunk).first; b != nil; b = b.sibling {
			s.relay.lamp.light(b)
		}
	}
}
