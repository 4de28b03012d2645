package nav

import "hearthgrid/sim/protocol"

// Region is a set of tiles that can all be reached from each other. Its number
// is small, holds only until the next edit, and means nothing beyond equality.
type Region int32

// Nowhere is the region of blocked tiles.
const Nowhere Region = 0

// Region returns the region that t is in.
func (g *Grid) Region(t protocol.Tile) Region {
	if !g.contains(t) || !g.rows.isOpen(t.Y, t.X) {
		return Nowhere
	}
	return g.RegionOfOpen(t)
}

// RegionOfOpen is Region for a tile that is known to be open, such as one that someone stands on. Most
// tiles are in the usual region of their chunk, which saves the cache miss of looking up the tile itself.
func (g *Grid) RegionOfOpen(t protocol.Tile) Region {
	if usual := g.regions.usual[g.chunks.of(t)]; usual.rows>>(t.Y&(chunkSide-1))&(usual.columns>>(t.X&(chunkSide-1)))&1 == 0 {
		return usual.region
	}
	return g.regions.regionOf(g.regions.at(t))
}

func (g *Grid) connected(a, b protocol.Tile) bool {
	r := g.Region(a)
	return r != Nowhere && r == g.Region(b)
}

// Size returns the number of tiles in a region.
func (g *Grid) Size(r Region) int32 { return g.regions.extents[r].tiles }

// Enclosed reports whether a region touches no edge of the map.
func (g *Grid) Enclosed(r Region) bool { return g.regions.extents[r].atEdge == 0 }

// Splits counts the times that blocking a tile has cut a region in two. As long as the count is
// unchanged, tiles that were connected and have stayed open are still connected.
func (g *Grid) Splits() uint64 { return g.regions.splits }

// extent counts the tiles of a region.
type extent struct{ tiles, atEdge int32 }

func (e *extent) add(other extent, times int32) {
	e.tiles += other.tiles * times
	e.atEdge += other.atEdge * times
}

// regions keeps every patch's region up to date, edit by edit. Joining or parting
// two regions takes time in proportion to the patches of the smaller.
type regions struct {
	patches
	extents []extent // by region
	unused  []Region
	splits  uint64
	floods  [2]flood
}

// flood is a breadth-first walk over the patches of a region, which moves them
// to another.
type flood struct {
	from, to Region
	reached  []patch
	done     int // of reached, those whose neighbours have been looked at
}

// spareRegions is the initial capacity for regions, enough for the small clearings that appear and
// vanish as trees grow and are felled.
const spareRegions = 256

func newRegions(g *Grid) regions {
	rs := regions{patches: newPatches(g), extents: make([]extent, 1, spareRegions), unused: make([]Region, 0, spareRegions)}
	for i := range rs.floods {
		rs.floods[i].reached = make([]patch, 0, reservedPages)
	}
	return rs
}

func (rs *regions) create() Region {
	if last := len(rs.unused) - 1; last >= 0 {
		r := rs.unused[last]
		rs.unused = rs.unused[:last]
		return r
	}
	rs.extents = append(rs.extents, extent{})
	return Region(len(rs.extents) - 1)
}

func (rs *regions) release(r Region) {
	rs.extents[r] = extent{}
	rs.unused = append(rs.unused, r)
}

func (rs *regions) extentOf(t protocol.Tile) extent {
	if end := rs.grid.bounds.Max; t.X == 0 || t.Y == 0 || t.X == end.X-1 || t.Y == end.Y-1 {
		return extent{tiles: 1, atEdge: 1}
	}
	return extent{tiles: 1}
}

// add takes in a tile that has opened, and joins the regions beside it.
func (rs *regions) add(t protocol.Tile) {
	g, largest := rs.grid, Nowhere
	groups := g.around[g.cell(t)].sideGroups()
	for sides := groups; sides != 0; sides = sides.rest() {
		if r := g.RegionOfOpen(t.Add(sides.first().Offset())); g.Size(r) > g.Size(largest) {
			largest = r
		}
	}
	if largest == Nowhere {
		largest = rs.create()
	}
	for sides := groups; sides != 0; sides = sides.rest() {
		if side := t.Add(sides.first().Offset()); g.Region(side) != largest {
			rs.merge(rs.at(side), largest)
		}
	}
	rs.patches.add(t, largest)
	rs.extents[largest].add(rs.extentOf(t), 1)
}

func (rs *regions) merge(p patch, into Region) {
	f := &rs.floods[0]
	rs.begin(f, p, into)
	for f.done < len(f.reached) {
		rs.advance(f)
	}
	rs.extents[into].add(rs.extents[f.from], 1)
	rs.release(f.from)
}

// remove takes out a tile that has been blocked, and parts what only it joined.
func (rs *regions) remove(t protocol.Tile) {
	g := rs.grid
	r := rs.regionOf(rs.at(t))
	rs.patches.remove(t)
	rs.extents[r].add(rs.extentOf(t), -1)
	if g.Size(r) == 0 {
		rs.release(r)
	}
	for sides := g.around[g.cell(t)].sideGroups(); sides != 0; sides = sides.rest() {
		for others := sides.rest(); others != 0; others = others.rest() {
			a, b := rs.at(t.Add(sides.first().Offset())), rs.at(t.Add(others.first().Offset()))
			if a != b && rs.regionOf(a) == rs.regionOf(b) {
				rs.splitIfDisconnected(a, b)
			}
		}
	}
}

// splitIfDisconnected floods from two patches of a region by turns. Either the floods meet and
// nothing changes, or one runs out of patches, which then form a new region.
func (rs *regions) splitIfDisconnected(a, b patch) {
	f, other := &rs.floods[0], &rs.floods[1]
	rs.begin(f, a, rs.create())
	rs.begin(other, b, rs.create())
	for rs.advance(f) {
		if f.done == len(f.reached) {
			rs.finishSplit(f)
			rs.undo(other)
			return
		}
		f, other = other, f
	}
	rs.undo(f)
	rs.undo(other)
}

func (rs *regions) begin(f *flood, p patch, to Region) {
	*f = flood{from: rs.regionOf(p), to: to, reached: append(f.reached[:0], p)}
	rs.setRegion(p, to)
}

// advance spreads a flood from one patch, unless it runs into another flood.
func (rs *regions) advance(f *flood) (alone bool) {
	for p := range rs.neighbours(f.reached[f.done]) {
		if r := rs.regionOf(p); r == f.from {
			rs.setRegion(p, f.to)
			f.reached = append(f.reached, p)
		} else if r != f.to {
			return false
		}
	}
	f.done++
	return true
}

func (rs *regions) undo(f *flood) {
	for _, p := range f.reached {
		rs.setRegion(p, f.from)
	}
	rs.release(f.to)
}

func (rs *regions) finishSplit(f *flood) {
	for _, p := range f.reached {
		if tell := rs.grid.OnSplit; tell != nil {
			tell(rs.area(p.chunk).Min)
		}
		for t := range rs.area(p.chunk).Tiles() {
			if rs.at(t) == p {
				rs.extents[f.to].add(rs.extentOf(t), 1)
			}
		}
	}
	rs.extents[f.from].add(rs.extents[f.to], -1)
	rs.splits++
}
