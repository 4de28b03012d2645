package backdrop

import (
	"cmp"
	"slices"

	"hearthgrid/sim/protocol"
)

const (
	// planMargin is how many tiles outside a chunk a building can be and still affect its plan, by its
	// height, its shadow or its light.
	planMargin = 14
	// neighbourhood is the distance, in tiles, over which it is judged how densely a town is built.
	neighbourhood      = 7
	neighbourhoodTiles = (2*neighbourhood + 1) * (2*neighbourhood + 1)
	surveySide         = protocol.ChunkSize + 2*planMargin
)

// townCounts holds four counts of tiles in 16 bits each, so that one addition sums them all.
type townCounts uint64

const (
	builtTile townCounts = 1 << (16 * iota)
	poweredTile
	darkTile
	poweredStorey
)

func (c townCounts) built() int          { return int(uint16(c)) }
func (c townCounts) powered() int        { return int(uint16(c >> 16)) }
func (c townCounts) dark() int           { return int(uint16(c >> 32)) } // that need power and have none
func (c townCounts) poweredStoreys() int { return int(uint16(c >> 48)) }

// surroundings is what stands in and around a chunk.
type surroundings struct {
	area      protocol.Rect
	buildings []*protocol.Outline                        // from the back to the front, and in a row from east to west
	sums      [surveySide + 1][surveySide + 1]townCounts // a summed-area table
}

func (n *surroundings) survey(s *protocol.Snapshot, catalog *protocol.Catalog, chunk protocol.Tile) {
	n.area = protocol.Square(protocol.Tile{X: chunk.X * protocol.ChunkSize, Y: chunk.Y * protocol.ChunkSize}, protocol.ChunkSize).Grow(planMargin)
	n.buildings = n.buildings[:0]
	EachOutline(s, around(&s.Terrain, chunk), func(b *protocol.Outline) {
		if !b.Area.Intersect(n.area).Empty() {
			n.buildings = append(n.buildings, b)
		}
	})
	slices.SortFunc(n.buildings, func(a, b *protocol.Outline) int {
		return cmp.Or(int(a.Area.Max.Y-b.Area.Max.Y), int(b.Area.Min.X-a.Area.Min.X))
	})
	clear(n.sums[:])
	if len(n.buildings) == 0 {
		return
	}
	for _, b := range n.buildings {
		counts := countsOf(&catalog.Kinds[b.Kind], b)
		for t := range b.Area.Intersect(n.area).Tiles() {
			n.sums[t.Y-n.area.Min.Y+1][t.X-n.area.Min.X+1] = counts
		}
	}
	for y := 1; y <= surveySide; y++ {
		var left townCounts
		for x := 1; x <= surveySide; x++ {
			left += n.sums[y][x]
			n.sums[y][x] = n.sums[y-1][x] + left
		}
	}
}

// countsOf returns what each tile of a building counts as.
func countsOf(kind *protocol.Kind, b *protocol.Outline) townCounts {
	switch height := storeys(kind, b); {
	case height == 0:
		return 0
	case kind.Draws == 0 || b.State == protocol.Abandoned:
		return builtTile
	case b.Powered:
		return builtTile + poweredTile + poweredStorey*townCounts(height)
	default:
		return builtTile + darkTile
	}
}

// storeys returns how tall a building counts as. It is 0 for what lies flat on the ground.
func storeys(kind *protocol.Kind, b *protocol.Outline) int {
	switch {
	case b.Site || b.Reason == protocol.Ruined || kind.Shape == protocol.ShapeField:
		return 0
	case kind.Zone == protocol.NoZone:
		return min(1+int(kind.Size)/3, int(protocol.LevelLimit))
	case b.State == protocol.Developed || b.State == protocol.Abandoned:
		return int(b.Level)
	default:
		return 0
	}
}

// within sums the square that reaches so far, at most planMargin, from a tile of the chunk.
func (n *surroundings) within(t protocol.Tile, reach int32) townCounts {
	x, y := t.X-n.area.Min.X, t.Y-n.area.Min.Y
	above, below := &n.sums[y-reach], &n.sums[y+reach+1]
	return below[x+reach+1] - below[x-reach] - above[x+reach+1] + above[x-reach]
}

// supplyAt returns the share, out of 255, of the buildings around a tile that have the power they need.
// The nearest decide, so that a district without it has a sharp edge.
func (n *surroundings) supplyAt(t protocol.Tile) int {
	for _, reach := range [...]int32{2, neighbourhood, planMargin} {
		if near := n.within(t, reach); near.powered()+near.dark() > 0 {
			return 0xff * near.powered() / (near.powered() + near.dark())
		}
	}
	return 0xff * n.all().powered() / max(n.all().powered()+n.all().dark(), 1)
}

func (n *surroundings) all() townCounts { return n.sums[surveySide][surveySide] }

// EachOutline visits the buildings in some chunks, each once.
func EachOutline(s *protocol.Snapshot, chunks protocol.Rect, visit func(*protocol.Outline)) {
	for chunk := range chunks.Tiles() {
		outlines := s.Blocks[s.Terrain.ChunkIndex(chunk)].Outlines
		for i := range outlines {
			first := outlines[i].Area.Min
			if max(first.X/protocol.ChunkSize, chunks.Min.X) == chunk.X && max(first.Y/protocol.ChunkSize, chunks.Min.Y) == chunk.Y {
				visit(&outlines[i])
			}
		}
	}
}
