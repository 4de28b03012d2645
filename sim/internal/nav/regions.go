package nav

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// Region is a set of tiles that can all be reached from each other. Its number
// holds only until the next edit, and means nothing beyond equality.
type Region int32

// Nowhere is the region of blocked tiles.
const Nowhere Region = 0

// Region returns the region that t is in. The first call after an edit repairs
// the chunks that were touched; later calls are lookups.
func (g *Grid) Region(t protocol.Tile) Region {
	if !g.Open(t) {
		return Nowhere
	}
	r := &g.regions
	if len(r.stale) > 0 {
		r.repair()
	}
	return r.root[r.chunks[r.chunkOf(t)].first+Region(r.patch[g.cell(t)])]
}

// Size returns the number of tiles in a region.
func (g *Grid) Size(r Region) int32 {
	if r == Nowhere {
		return 0
	}
	return g.regions.extent[r].tiles
}

// Enclosed reports whether a region touches no edge of the map.
func (g *Grid) Enclosed(r Region) bool { return r == Nowhere || !g.regions.extent[r].atEdge }

// extent is the size of a patch or a region.
type extent struct {
	tiles  int32
	atEdge bool
}

// regions divides each chunk into patches of connected tiles, and joins the
// patches across chunk borders. Without corner cutting, eight-way movement
// connects exactly what four-way movement does.
type regions struct {
	grid   *Grid
	across int32
	chunks []chunk
	patch  []patch  // by cell
	stale  []int32  // chunks edited since the last repair
	root   []Region // by patch, numbered over the whole map
	extent []extent // by root
	stack  []protocol.Tile
}

// patch numbers the connected parts of one chunk from 1.
type patch uint16

type chunk struct {
	area  protocol.Rect
	stale bool
	first Region        // added to a patch to number it over the whole map
	sizes []extent      // by patch-1
	links [2][][2]patch // pairs of patches that touch across the east and south borders
}

func (r *regions) init(g *Grid) {
	shape := protocol.Terrain{Width: g.bounds.Max.X, Height: g.bounds.Max.Y}
	r.grid, r.across = g, shape.ChunksAcross()
	r.patch = make([]patch, len(g.pace))
	r.chunks = make([]chunk, r.chunkOf(g.bounds.Max.Add(protocol.Tile{X: -1, Y: -1}))+1)
	for i := range r.chunks {
		r.chunks[i].area = shape.Chunk(i)
	}
}

func (r *regions) chunkOf(t protocol.Tile) int32 {
	return t.Y/protocol.ChunkSize*r.across + t.X/protocol.ChunkSize
}

func (r *regions) touch(t protocol.Tile) {
	if i := r.chunkOf(t); !r.chunks[i].stale {
		r.chunks[i].stale = true
		r.stale = append(r.stale, i)
	}
}

func (r *regions) repair() {
	for _, i := range r.stale {
		r.findPatches(&r.chunks[i])
	}
	for _, i := range r.stale {
		for _, neighbour := range [...]int32{i, i - 1, i - r.across} {
			if neighbour >= 0 {
				r.findLinks(&r.chunks[neighbour])
			}
		}
	}
	r.stale = r.stale[:0]
	r.join()
}

func (r *regions) findPatches(c *chunk) {
	g, inland := r.grid, r.grid.bounds.Grow(-1)
	c.stale, c.sizes = false, c.sizes[:0]
	for t := range c.area.Tiles() {
		r.patch[g.cell(t)] = 0
	}
	for seed := range c.area.Tiles() {
		if i := g.cell(seed); g.pace[i] == Blocked || r.patch[i] != 0 {
			continue
		}
		p, size := patch(len(c.sizes)+1), extent{}
		r.patch[g.cell(seed)] = p
		for r.stack = append(r.stack, seed); len(r.stack) > 0; size.tiles++ {
			t := r.stack[len(r.stack)-1]
			r.stack = r.stack[:len(r.stack)-1]
			size.atEdge = size.atEdge || !inland.Contains(t)
			for _, side := range Sides {
				next := t.Add(side)
				if i := g.cell(next); g.pace[i] != Blocked && r.patch[i] == 0 && c.area.Contains(next) {
					r.patch[i] = p
					r.stack = append(r.stack, next)
				}
			}
		}
		c.sizes = append(c.sizes, size)
	}
}

func (r *regions) findLinks(c *chunk) {
	east, south := c.area, c.area
	east.Min.X, south.Min.Y = east.Max.X-1, south.Max.Y-1
	for side, border := range [...]protocol.Rect{east, south} {
		links, over := c.links[side][:0], [...]int32{1, r.grid.stride}[side]
		for t := range border.Tiles() {
			i := r.grid.cell(t)
			if link := [2]patch{r.patch[i], r.patch[i+over]}; link[0] != 0 && link[1] != 0 && !slices.Contains(links, link) {
				links = append(links, link)
			}
		}
		c.links[side] = links
	}
}

// join is a union-find over all patches: a few for each chunk, not one per tile.
func (r *regions) join() {
	r.root, r.extent = append(r.root[:0], Nowhere), append(r.extent[:0], extent{})
	for i := range r.chunks {
		c := &r.chunks[i]
		c.first = Region(len(r.root) - 1)
		for _, size := range c.sizes {
			r.root, r.extent = append(r.root, Region(len(r.root))), append(r.extent, size)
		}
	}
	for i := range r.chunks {
		c := &r.chunks[i]
		for side, over := range [...]int{1, int(r.across)} {
			for _, link := range c.links[side] {
				a, b := r.find(c.first+Region(link[0])), r.find(r.chunks[i+over].first+Region(link[1]))
				if a != b {
					r.root[max(a, b)] = min(a, b)
					r.extent[min(a, b)] = extent{r.extent[a].tiles + r.extent[b].tiles, r.extent[a].atEdge || r.extent[b].atEdge}
				}
			}
		}
	}
	for p := range r.root {
		r.root[p] = r.root[r.root[p]] // a parent is never above its child, so it is final by now
	}
}

func (r *regions) find(p Region) Region {
	for r.root[p] != p {
		r.root[p] = r.root[r.root[p]]
		p = r.root[p]
	}
	return p
}
