package backdrop

import (
	"sync"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// noise is a square of smooth random values from 0 to 255 that wraps round.
type noise struct {
	side   int // a power of two
	values []uint8
}

// An octave is one size of feature in a noise.
type octave struct {
	span   int // a power of two
	weight int
}

var (
	// patches has a value for each tile, and lays out the meadow and the woods.
	patches = sync.OnceValue(func() *noise { return newNoise(512, octave{16, 5}, octave{8, 3}, octave{4, 2}, octave{2, 1}) })
	// grain has a value for each pixel of the art, and roughens edges.
	grain = sync.OnceValue(func() *noise { return newNoise(128, octave{8, 3}, octave{2, 2}) })
)

func newNoise(side int, octaves ...octave) *noise {
	n := &noise{side, make([]uint8, side*side)}
	for i := range n.values {
		sum, weights := 0, 0
		for _, o := range octaves {
			sum, weights = sum+o.weight*o.at(i%side, i/side, side), weights+o.weight
		}
		n.values[i] = uint8(sum / weights)
	}
	return n
}

func (n *noise) row(y int) []uint8 { return n.values[y&(n.side-1)*n.side:][:n.side] }

func (n *noise) at(x, y int) int { return int(n.row(y)[x&(n.side-1)]) }

func (o octave) at(x, y, side int) int {
	// Each octave is moved a little, so that their grids do not line up.
	x, y = x+o.span/2, y+o.span/4
	knot := func(dx, dy int) int {
		knots := side / o.span
		return sprites.TileHash(protocol.Tile{X: int32((x/o.span+dx)%knots + side*o.span), Y: int32((y/o.span + dy) % knots)}) & 0xff
	}
	across, down := x%o.span, y%o.span
	return lerp(lerp(knot(0, 0), knot(1, 0), across, o.span), lerp(knot(0, 1), knot(1, 1), across, o.span), down, o.span)
}

// lerp returns the value that is parts/whole of the way from a to b.
func lerp(a, b, parts, whole int) int { return a + (b-a)*parts/whole }
