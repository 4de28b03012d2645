package planning

import (
	"iter"
	"slices"

	"hearthgrid/sim/protocol"
)

// The streets run this many tiles apart, as those of a district and the shipped blueprints do.
const (
	blockWidth  = 13
	blockHeight = 7
)

// grid is the lines on which streets run, or will. The mayor keeps even the first huts off them.
type grid struct{ offset protocol.Tile }

// gridVotes finds the grid that a town already has: the one with the most street and the fewest
// buildings on its lines. Whatever is built to that grid confirms it.
type gridVotes struct {
	across [blockWidth]int32
	down   [blockHeight]int32
}

func (v *gridVotes) favour(tile protocol.Tile) {
	v.across[tile.X%blockWidth]++
	v.down[tile.Y%blockHeight]++
}

func (v *gridVotes) against(area protocol.Rect) {
	for tile := range area.Tiles() {
		v.across[tile.X%blockWidth]--
		v.down[tile.Y%blockHeight]--
	}
}

func (v *gridVotes) winner() grid {
	most := func(votes []int32) int32 { return int32(slices.Index(votes, slices.Max(votes))) }
	return grid{protocol.Tile{X: most(v.across[:]), Y: most(v.down[:])}}
}

func (g grid) onLine(tile protocol.Tile) bool {
	return tile.X%blockWidth == g.offset.X || tile.Y%blockHeight == g.offset.Y
}

// block is the land between four streets. Its corner is the top-left tile of those streets.
type block struct{ corner protocol.Tile }

// blocks visits every block whose inside overlaps an area.
func (g grid) blocks(area protocol.Rect) iter.Seq[block] {
	return func(yield func(block) bool) {
		before := func(at, offset, pitch int32) int32 { return at - (at-offset+pitch)%pitch }
		for y := before(area.Min.Y, g.offset.Y, blockHeight); y < area.Max.Y-1; y += blockHeight {
			for x := before(area.Min.X, g.offset.X, blockWidth); x < area.Max.X-1; x += blockWidth {
				if !yield(block{protocol.Tile{X: x, Y: y}}) {
					return
				}
			}
		}
	}
}

// area includes the streets around the block.
func (b block) area() protocol.Rect {
	return protocol.Span(b.corner, b.corner.Add(protocol.Tile{X: blockWidth, Y: blockHeight}))
}

func (b block) inside() protocol.Rect { return b.area().Grow(-1) }

// ring returns the tiles of the streets around the block, clockwise.
func (b block) ring() (tiles [2 * (blockWidth + blockHeight)]protocol.Tile) {
	at, i := b.corner, 0
	for _, leg := range [...]struct {
		way   protocol.Facing
		tiles int
	}{{protocol.East, blockWidth}, {protocol.South, blockHeight}, {protocol.West, blockWidth}, {protocol.North, blockHeight}} {
		for range leg.tiles {
			tiles[i], at = at, at.Add(sides[leg.way])
			i++
		}
	}
	return tiles
}
