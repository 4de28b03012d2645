package nav

import (
	"iter"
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
		windows   slab[window]
		links     slab[link]
	}
}

// chunkWaypoints holds the waypoints of one chunk, as a linked list.
type chunkWaypoints struct {
	placed atomic.Bool
	first  *waypoint
	paces  [chunkTiles]Pace // the chunk's paces as the waypoints in and around it know them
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
	ws.store.windows, ws.store.links = newSlab[window](batch), newSlab[link](2*usualLinks*batch)
}

// of returns the waypoint of an open tile's patch, which may not have been computed yet.
func (ws *waypoints) of(t protocol.Tile) *waypoint {
	g := ws.grid
	w := ws.inChunk(g.chunks.of(t)).first
	for w.sibling != nil && g.regions.at(w.at) != g.regions.at(t) {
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
		s.paces = ws.grid.pacesIn(chunk)
		ws.byChunk[chunk].Store(s)
	}
	if !s.placed.Load() {
		ws.place(s, chunk)
		s.placed.Store(true)
	}
	return s
}

// place gives each patch a waypoint, on the first of its tiles with the lowest detourPenalty. A waypoint
// that is there already is kept, with its ways.
func (ws *waypoints) place(s *chunkWaypoints, chunk int32) {
	g := ws.grid
	var byPatch [mostPatches + 2]struct {
		at            protocol.Tile
		penalty       int32
		found, placed bool
	}
	for t := range g.regions.area(chunk).Tiles() {
		if number := g.regions.at(t).number; number != 0 {
			if best, penalty := &byPatch[number], g.detourPenalty(t); !best.found || penalty < best.penalty {
				best.at, best.penalty, best.found = t, penalty, true
			}
		}
	}
	for next := &s.first; *next != nil; {
		w := *next
		if best := &byPatch[g.regions.at(w.at).number]; best.found && best.at == w.at {
			best.placed, next = true, &w.sibling
			continue
		}
		w.forget()
		*next, w.sibling, ws.free = w.sibling, ws.free, w
	}
	for _, best := range byPatch[:g.regions.highest[chunk]+1] {
		if best.found && !best.placed {
			w := ws.create()
			w.at, w.sibling, s.first = best.at, s.first, w
		}
	}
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

// newWindow returns the memory for a waypoint's ways.
func (ws *waypoints) newWindow() *window {
	ws.placing.Lock()
	defer ws.placing.Unlock()
	return &ws.store.windows.take(1)[0]
}

// newLinks returns memory for at least so many links.
func (ws *waypoints) newLinks(count int) []link {
	ws.placing.Lock()
	defer ws.placing.Unlock()
	return ws.store.links.take((count + usualLinks - 1) / usualLinks * usualLinks)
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

// invalidate tells the waypoints in and around an edited chunk which of its tiles have changed. It does
// nothing if the edits have cancelled out, as they do when a placement is tried and undone.
func (ws *waypoints) invalidate(chunk int32) {
	g, s := ws.grid, ws.byChunk[chunk].Load()
	if s == nil { // Nothing says what the chunk was like.
		for w := range ws.around(chunk) {
			w.forget()
		}
		return
	}
	paces := g.pacesIn(chunk)
	if paces == s.paces {
		return
	}
	for t := range g.chunks.area(chunk).Tiles() {
		if i := withinChunk(t); paces[i] != s.paces[i] {
			for w := range ws.around(chunk) {
				w.noteEdit(t)
			}
		}
	}
	s.paces = paces
	s.placed.Store(false)
}

// around visits the waypoints whose windows have a chunk in them.
func (ws *waypoints) around(chunk int32) iter.Seq[*waypoint] {
	return func(yield func(*waypoint) bool) {
		g := ws.grid
		for other := range g.chunks.overlapping(g.chunks.area(chunk).Grow(1).Intersect(g.bounds)) {
			if s := ws.byChunk[other].Load(); s != nil {
				for w := s.first; w != nil; w = w.sibling {
					if !yield(w) {
						return
					}
				}
			}
		}
	}
}
