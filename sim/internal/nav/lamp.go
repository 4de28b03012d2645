package nav

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// lamp is the working memory with which one goroutine lights beacons.
type lamp struct {
	grid  *Grid
	tiles [windowTiles]windowTile // by spot
	queue queue[spot]
	links []link
}

type windowTile struct {
	cost Cost // to the beacon
	pace Pace
	open directionSet // neighbours within the window
	ways directionSet
}

var inWindow = [windowTiles]directionSet(stayingWithin(windowSide))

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
	l.grid, l.links, l.queue.entries = g, make([]link, 0, len(rim)), make([]entry[spot], 0, buckets)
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
	b.farthest = l.spread(b)
	l.findLinks(b)
	l.grid.beacons.furnish(b, len(l.links))
	b.links = append(b.links[:0], l.links...)
	for at := range l.tiles {
		b.ways[at] = l.tiles[at].ways
	}
	b.lit.Store(true)
}

// load copies a beacon's window from the grid.
func (l *lamp) load(b *beacon) {
	g, window := l.grid, protocol.Square(b.corner(), windowSide)
	area := window.Intersect(g.bounds)
	if area != window {
		clear(l.tiles[:])
	}
	for t := area.Min; t.Y < area.Max.Y; t.Y++ {
		first, _ := b.spot(t)
		row, staying := l.tiles[first:][:area.Max.X-t.X], inWindow[first:]
		paces, around := g.pace[g.cell(t):], g.around[g.cell(t):]
		for x := range row {
			row[x] = windowTile{cost: unreached, pace: paces[x], open: around[x] & staying[x]}
		}
	}
}

// spread is Dijkstra's algorithm outwards from the beacon, keeping every tie. No
// step is shorter than a bucket is wide, so a tile is final when it is popped.
func (l *lamp) spread(b *beacon) (farthest Cost) {
	start, _ := b.spot(b.at)
	l.tiles[start].cost = 0
	l.queue.reset(0, Straight*Cost(l.grid.quickest))
	for l.queue.push(0, start, 0); l.queue.size > 0; {
		at, cost := l.queue.pop()
		here := l.tiles[at]
		if cost != here.cost {
			continue
		}
		farthest = max(farthest, cost)
		onward := here.open.steps()
		if at != start {
			onward = l.grid.onward(here.ways.first().Reverse(), here.open)
		}
		for ; onward != 0; onward = onward.rest() {
			d := onward.first() % Directions
			next, total := &l.tiles[at+spotReach[d]], cost+d.Cost()*Cost(here.pace)
			if total < next.cost {
				next.cost, next.ways = total, d.Reverse().set()
				l.queue.push(total, at+spotReach[d], total)
			} else if total == next.cost {
				next.ways |= d.Reverse().set()
			}
		}
	}
	return farthest
}

func (l *lamp) findLinks(b *beacon) {
	g := l.grid
	l.links = l.links[:0]
	var last patch
	for _, at := range rim {
		t := b.corner().Add(protocol.Tile{X: int32(at % windowSide), Y: int32(at / windowSide)})
		if l.tiles[at].ways == 0 || g.regions.at(t) == last {
			continue
		}
		last = g.regions.at(t)
		from := g.beacons.of(t)
		if !slices.ContainsFunc(l.links, func(k link) bool { return k.from == from }) {
			there, _ := b.spot(from.at)
			l.links = append(l.links, link{from: from, cost: l.tiles[there].cost})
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
