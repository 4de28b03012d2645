package nav

import (
	"iter"
	"math"

	"hearthgrid/sim/protocol"
)

// patchNumber tells the patches of one chunk apart, from 1; blocked tiles have 0.
// Which patch has which number depends on history.
type patchNumber uint8

const mostPatches = chunkTiles / 2

// patch is a set of tiles that are connected within their chunk. Without corner
// cutting, eight-way movement connects exactly what four-way movement does.
type patch struct {
	chunk  int32
	number patchNumber
}

// patches divides every chunk into patches, and knows the region of each.
type patches struct {
	grid    *Grid
	numbers []patchNumber // by cell
	region  []Region      // by index; Nowhere for a number that is not in use
	highest []patchNumber // by chunk: no number above this has ever been in use
	usual   []usualRegion // by chunk
	changed []int32       // the chunks that are unsettled
}

// usualRegion is the one of a chunk's regions that was the largest when the chunk was settled, which changes no answer. Any
// open tile of another is in one of the rows and one of the columns that are marked, with a bit for each.
type usualRegion struct {
	region        Region // unsettled after a change
	rows, columns uint16
}

const unsettled Region = -1

func newPatches(g *Grid) patches {
	return patches{
		grid: g, numbers: make([]patchNumber, len(g.pace)),
		region: make([]Region, (mostPatches+2)*g.chunks.count), highest: make([]patchNumber, g.chunks.count),
		usual: make([]usualRegion, g.chunks.count),
	}
}

// index puts all first patches together, then all second ones, and so on, so
// that only the start of an array by index is ever touched.
func (ps *patches) index(p patch) int32 { return int32(p.number)*ps.grid.chunks.count + p.chunk }

func (ps *patches) at(t protocol.Tile) patch {
	return patch{ps.grid.chunks.of(t), ps.numbers[ps.grid.cell(t)]}
}

func (ps *patches) regionOf(p patch) Region { return ps.region[ps.index(p)] }

func (ps *patches) setRegion(p patch, r Region) {
	ps.region[ps.index(p)] = r
	ps.unsettle(p.chunk)
}

func (ps *patches) unsettle(chunk int32) {
	if ps.usual[chunk].region != unsettled {
		ps.usual[chunk], ps.changed = usualRegion{unsettled, math.MaxUint16, math.MaxUint16}, append(ps.changed, chunk)
	}
}

// settle finds the usual region of each chunk whose patches have changed.
func (ps *patches) settle() {
	for _, chunk := range ps.changed {
		ps.usual[chunk] = ps.findUsual(chunk)
	}
	ps.changed = ps.changed[:0]
}

func (ps *patches) findUsual(chunk int32) (usual usualRegion) {
	mixed := false
	for number := range ps.highest[chunk] {
		if r := ps.regionOf(patch{chunk, number + 1}); r != Nowhere && r != usual.region {
			mixed = usual.region != Nowhere
			if !mixed || ps.grid.Size(r) > ps.grid.Size(usual.region) {
				usual.region = r
			}
		}
	}
	if !mixed {
		return usual
	}
	for t := range ps.area(chunk).Tiles() {
		if r := ps.regionOf(ps.at(t)); r != Nowhere && r != usual.region {
			usual.rows |= 1 << (t.Y % chunkSide)
			usual.columns |= 1 << (t.X % chunkSide)
		}
	}
	return usual
}

func (ps *patches) area(chunk int32) protocol.Rect {
	return ps.grid.chunks.area(chunk).Intersect(ps.grid.bounds)
}

// create returns a patch that has no tiles yet.
func (ps *patches) create(chunk int32, r Region) patch {
	p := patch{chunk, 1}
	for ps.regionOf(p) != Nowhere {
		p.number++
	}
	ps.setRegion(p, r)
	ps.highest[chunk] = max(ps.highest[chunk], p.number)
	return p
}

// sidesWithin returns the directions of t's open sides that are in its own chunk.
func (ps *patches) sidesWithin(t protocol.Tile) directionSet {
	return ps.grid.around[ps.grid.cell(t)] & inChunk[withinChunk(t)] & straightDirections
}

// add takes in a tile that has opened. Its neighbours are all in region r.
func (ps *patches) add(t protocol.Tile, r Region) {
	g := ps.grid
	cell, joined := g.cell(t), patch{chunk: g.chunks.of(t)}
	for sides := ps.sidesWithin(t); sides != 0; sides = sides.rest() {
		switch number := ps.numbers[cell+g.cellStride[sides.first()]]; {
		case joined.number == 0:
			joined.number = number
		case joined.number != number:
			ps.mergeInto(patch{joined.chunk, max(number, joined.number)}, min(number, joined.number))
			joined.number = min(number, joined.number)
		}
	}
	if joined.number == 0 {
		joined = ps.create(joined.chunk, r)
	}
	ps.numbers[cell] = joined.number
	if r != ps.usual[joined.chunk].region {
		ps.unsettle(joined.chunk)
	}
}

func (ps *patches) mergeInto(p patch, into patchNumber) {
	ps.setRegion(p, Nowhere)
	for t := range ps.area(p.chunk).Tiles() {
		if number := &ps.numbers[ps.grid.cell(t)]; *number == p.number {
			*number = into
		}
	}
}

// remove takes out a tile that has been blocked, which may break its patch up.
func (ps *patches) remove(t protocol.Tile) {
	g, old := ps.grid, ps.at(t)
	ps.numbers[g.cell(t)] = 0
	if (g.around[g.cell(t)] & inChunk[withinChunk(t)]).sideGroups().single() {
		return
	}
	for sides := ps.sidesWithin(t); sides != 0; sides = sides.rest() {
		if side := t.Add(sides.first().Offset()); ps.at(side) == old {
			ps.flood(side, old.number, ps.create(old.chunk, ps.regionOf(old)).number)
		}
	}
	ps.setRegion(old, Nowhere)
}

func (ps *patches) flood(t protocol.Tile, old, fresh patchNumber) {
	cell := ps.grid.cell(t)
	ps.numbers[cell] = fresh
	for sides := ps.sidesWithin(t); sides != 0; sides = sides.rest() {
		if d := sides.first(); ps.numbers[cell+ps.grid.cellStride[d]] == old {
			ps.flood(t.Add(d.Offset()), old, fresh)
		}
	}
}

// neighbours visits the patches that touch p, some of them more than once.
func (ps *patches) neighbours(p patch) iter.Seq[patch] {
	return func(yield func(patch) bool) {
		g, area := ps.grid, ps.area(p.chunk)
		size := protocol.Tile{X: area.Max.X - area.Min.X, Y: area.Max.Y - area.Min.Y}
		first, last := g.cell(area.Min), g.cell(area.Max)-g.stride-1
		for _, border := range [...]struct{ cell, along, length, out, chunk int32 }{
			{first, 1, size.X, -g.stride, p.chunk - g.chunks.across},
			{first, g.stride, size.Y, -1, p.chunk - 1},
			{last, -1, size.X, g.stride, p.chunk + g.chunks.across},
			{last, -g.stride, size.Y, 1, p.chunk + 1},
		} {
			previous := patchNumber(0)
			for i := range border.length {
				cell := border.cell + i*border.along
				if over := ps.numbers[cell+border.out]; ps.numbers[cell] == p.number && over != 0 && over != previous {
					previous = over
					if !yield(patch{border.chunk, over}) {
						return
					}
				}
			}
		}
	}
}
