package nav

import (
	"math"
	"math/bits"
	"sync"
	"sync/atomic"

	"hearthgrid/sim/protocol"
)

// waypoints is the cache of all waypoints. It places one in each patch of a chunk when the chunk is
// first needed, and invalidates those that an edit affects. Concurrent readers fill it in, and the
// result is the same whichever comes first.
type waypoints struct {
	grid    *Grid
	seen    uint64                           // the grid's edits that are accounted for
	byChunk []atomic.Pointer[chunkWaypoints] // by chunk; nil until needed

	placing sync.Mutex // guards the fields below, and the filling of byChunk
	created int32
	free    *waypoint
	store   struct {
		byChunk   slab[chunkWaypoints]
		waypoints slab[waypoint]
		ways      slab[[windowTiles]directionSet]
		links     slab[link]
	}
}

// chunkWaypoints holds the waypoints of one chunk, as a linked list.
type chunkWaypoints struct {
	placed atomic.Bool
	first  *waypoint
	paces  [chunkTiles]Pace // the chunk's paces when the waypoints were placed
}

// slab allocates in batches. The first batch is large enough that a small colony never needs a
// second.
type slab[T any] struct {
	left  []T
	batch int
}

func newSlab[T any](batch int) slab[T] { return slab[T]{left: make([]T, batch), batch: batch} }

func (s *slab[T]) take(n int) []T {
	if len(s.left) < n {
		s.left = make([]T, max(n, s.batch))
	}
	taken := s.left[:n:n]
	s.left = s.left[n:]
	return taken
}

// usualLinks is the number of links that a waypoint has on open ground.
const usualLinks = 8

func (ws *waypoints) init(g *Grid) {
	ws.grid, ws.byChunk = g, make([]atomic.Pointer[chunkWaypoints], g.chunks.count)
	batch := min(4*int(g.chunks.count), reservedPages)
	ws.store.byChunk, ws.store.waypoints = newSlab[chunkWaypoints](batch), newSlab[waypoint](2*batch)
	ws.store.ways, ws.store.links = newSlab[[windowTiles]directionSet](batch), newSlab[link](2*usualLinks*batch)
}

// of returns the waypoint of an open tile's patch, which may not have been computed yet.
func (ws *waypoints) of(t protocol.Tile) *waypoint {
	g := ws.grid
	p := g.regions.at(t)
	w := ws.inChunk(p.chunk).first
	for g.regions.at(w.at) != p {
		w = w.sibling
	}
	return w
}

func (ws *waypoints) inChunk(chunk int32) *chunkWaypoints {
	if s := ws.byChunk[chunk].Load(); s != nil && s.placed.Load() {
		return s
	}
	ws.placing.Lock()
	defer ws.placing.Unlock()
	s := ws.byChunk[chunk].Load()
	if s == nil {
		s = &ws.store.byChunk.take(1)[0]
		ws.byChunk[chunk].Store(s)
	}
	if !s.placed.Load() {
		ws.place(s, chunk)
		s.placed.Store(true)
	}
	return s
}

// place gives each patch a waypoint, on the first of its tiles with the lowest detourPenalty.
func (ws *waypoints) place(s *chunkWaypoints, chunk int32) {
	g := ws.grid
	var byPatch [mostPatches + 2]*waypoint
	var least [len(byPatch)]int32
	for t := range g.regions.area(chunk).Tiles() {
		number := g.regions.at(t).number
		if number == 0 {
			continue
		}
		if byPatch[number] == nil {
			w := ws.create()
			w.sibling, s.first, byPatch[number], least[number] = s.first, w, w, math.MaxInt32
		}
		if a := g.detourPenalty(t); a < least[number] {
			byPatch[number].at, least[number] = t, a
		}
	}
	s.paces = g.pacesIn(chunk)
}

// detourPenalty ranks tiles by how far out of its way a route would go to visit
// them: a quick tile comes first, then one near the middle of the chunk that can
// be left in many directions. It depends on no tile of another chunk.
func (g *Grid) detourPenalty(t protocol.Tile) int32 {
	const perPace, perBarredStep = 1 << 16, 32 // in squared half tiles
	x, y := 2*(t.X%chunkSide)-(chunkSide-1), 2*(t.Y%chunkSide)-(chunkSide-1)
	barred := ^(g.around[g.cell(t)].steps() & inChunk[withinChunk(t)])
	return int32(g.Pace(t))*perPace + int32(bits.OnesCount8(uint8(barred)))*perBarredStep + x*x + y*y
}

func (g *Grid) pacesIn(chunk int32) (paces [chunkTiles]Pace) {
	area := g.regions.area(chunk)
	for t := area.Min; t.Y < area.Max.Y; t.Y++ {
		copy(paces[withinChunk(t):], g.pace[g.cell(t):][:area.Max.X-area.Min.X])
	}
	return paces
}

func (ws *waypoints) create() *waypoint {
	w := ws.free
	if w != nil {
		ws.free = w.sibling
		return w
	}
	w = &ws.store.waypoints.take(1)[0]
	w.id = ws.created
	ws.created++
	return w
}

// allocate gives a waypoint memory for its ways and for the given number of links.
func (ws *waypoints) allocate(w *waypoint, links int) {
	ws.placing.Lock()
	defer ws.placing.Unlock()
	if w.ways == nil {
		w.ways = &ws.store.ways.take(1)[0]
	}
	if cap(w.links) < links {
		w.links = ws.store.links.take((links + usualLinks - 1) / usualLinks * usualLinks)
	}
}

// catchUp invalidates the waypoints affected by edits since its last call. It must not run while
// anyone is reading.
func (ws *waypoints) catchUp() {
	g := ws.grid
	if ws.created > 0 {
		for area := range g.journal.since(ws.seen) {
			ws.invalidate(g.chunks.of(area.Min))
		}
	}
	ws.seen = g.journal.edits
}

// invalidate removes an edited chunk's waypoints, and marks those of the neighbouring chunks as not
// computed. It does nothing if the edits have cancelled out, as they do when a placement is tried
// and undone.
func (ws *waypoints) invalidate(chunk int32) {
	g := ws.grid
	if s := ws.byChunk[chunk].Load(); s != nil && s.placed.Load() {
		if s.paces == g.pacesIn(chunk) {
			return
		}
		s.placed.Store(false)
		for s.first != nil {
			w := s.first
			w.computed.Store(false)
			s.first, w.sibling, ws.free = w.sibling, ws.free, w
		}
	}
	for d := range Directions {
		if t := g.chunks.area(chunk).Min.Add(d.times(chunkSide)); g.contains(t) {
			if s := ws.byChunk[g.chunks.of(t)].Load(); s != nil {
				for w := s.first; w != nil; w = w.sibling {
					w.computed.Store(false)
				}
			}
		}
	}
}
