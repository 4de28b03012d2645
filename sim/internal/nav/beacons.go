package nav

import (
	"math"
	"math/bits"
	"sync"
	"sync/atomic"

	"hearthgrid/sim/protocol"
)

// beacons places a beacon in each patch of a chunk when one of them is first
// needed, and puts out those that an edit has made wrong. Readers fill it in side
// by side; whoever comes first, the result is the same.
type beacons struct {
	grid  *Grid
	seen  uint64                 // the grid's edits that are accounted for
	sites []atomic.Pointer[site] // by chunk; nil until needed

	placing sync.Mutex // guards the rest, and the filling of sites
	made    int32
	spare   *beacon
	store   struct {
		sites   slab[site]
		beacons slab[beacon]
		ways    slab[[windowTiles]directionSet]
		links   slab[link]
	}
}

// site is the beacons of one chunk.
type site struct {
	placed atomic.Bool
	first  *beacon
	paces  [chunkTiles]Pace // when they were placed
}

// slab hands out memory from batches, the first of which lasts a camp for good.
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

// usualLinks is the number of a beacon on open ground.
const usualLinks = 8

func (bs *beacons) init(g *Grid) {
	bs.grid, bs.sites = g, make([]atomic.Pointer[site], g.chunks.count)
	batch := min(4*int(g.chunks.count), reservedPages)
	bs.store.sites, bs.store.beacons = newSlab[site](batch), newSlab[beacon](2*batch)
	bs.store.ways, bs.store.links = newSlab[[windowTiles]directionSet](batch), newSlab[link](2*usualLinks*batch)
}

// of returns the beacon of an open tile's patch. It may not be lit.
func (bs *beacons) of(t protocol.Tile) *beacon {
	g := bs.grid
	p := g.regions.at(t)
	b := bs.site(p.chunk).first
	for g.regions.at(b.at) != p {
		b = b.sibling
	}
	return b
}

func (bs *beacons) site(chunk int32) *site {
	if s := bs.sites[chunk].Load(); s != nil && s.placed.Load() {
		return s
	}
	bs.placing.Lock()
	defer bs.placing.Unlock()
	s := bs.sites[chunk].Load()
	if s == nil {
		s = &bs.store.sites.take(1)[0]
		bs.sites[chunk].Store(s)
	}
	if !s.placed.Load() {
		bs.place(s, chunk)
		s.placed.Store(true)
	}
	return s
}

// place gives each patch a beacon on the first of its least awkward tiles.
func (bs *beacons) place(s *site, chunk int32) {
	g := bs.grid
	var byPatch [mostPatches + 2]*beacon
	var least [len(byPatch)]int32
	for t := range g.regions.area(chunk).Tiles() {
		number := g.regions.at(t).number
		if number == 0 {
			continue
		}
		if byPatch[number] == nil {
			b := bs.create()
			b.sibling, s.first, byPatch[number], least[number] = s.first, b, b, math.MaxInt32
		}
		if a := g.awkwardness(t); a < least[number] {
			byPatch[number].at, least[number] = t, a
		}
	}
	s.paces = g.pacesIn(chunk)
}

// awkwardness ranks tiles by how far out of its way a route would go to visit
// them: a quick tile comes first, then one near the middle of the chunk that can
// be left in many directions. It depends on no tile of another chunk.
func (g *Grid) awkwardness(t protocol.Tile) int32 {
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

func (bs *beacons) create() *beacon {
	b := bs.spare
	if b != nil {
		bs.spare = b.sibling
		return b
	}
	b = &bs.store.beacons.take(1)[0]
	b.id = bs.made
	bs.made++
	return b
}

// furnish gives a beacon memory for its ways, and for so many links.
func (bs *beacons) furnish(b *beacon, links int) {
	bs.placing.Lock()
	defer bs.placing.Unlock()
	if b.ways == nil {
		b.ways = &bs.store.ways.take(1)[0]
	}
	if cap(b.links) < links {
		b.links = bs.store.links.take((links + usualLinks - 1) / usualLinks * usualLinks)
	}
}

// catchUp must not run beside a reader.
func (bs *beacons) catchUp() {
	g := bs.grid
	if bs.made > 0 {
		for area := range g.journal.since(bs.seen) {
			bs.forget(g.chunks.of(area.Min))
		}
	}
	bs.seen = g.journal.edits
}

// forget removes an edited chunk's beacons, and puts out all whose windows it is
// in, unless the edits have cancelled out as those of a trial do.
func (bs *beacons) forget(chunk int32) {
	g := bs.grid
	if s := bs.sites[chunk].Load(); s != nil && s.placed.Load() {
		if s.paces == g.pacesIn(chunk) {
			return
		}
		s.placed.Store(false)
		for s.first != nil {
			b := s.first
			b.lit.Store(false)
			s.first, b.sibling, bs.spare = b.sibling, bs.spare, b
		}
	}
	for d := range Directions {
		if t := g.chunks.area(chunk).Min.Add(d.times(chunkSide)); g.contains(t) {
			if s := bs.sites[g.chunks.of(t)].Load(); s != nil {
				for b := s.first; b != nil; b = b.sibling {
					b.lit.Store(false)
				}
			}
		}
	}
}
