// Package nav finds ways across a grid of open and blocked tiles: which tiles
// are connected, and the shortest route between two. It knows nothing of the
// game, and imports only the geometry of sim/protocol.
package nav

import "hearthgrid/sim/protocol"

// Cost is a distance. 99/70 is within 0.006% of the square root of two.
type Cost int32

// The lengths of a step.
const (
	Straight Cost = 70
	Diagonal Cost = 99
)

// Distance returns the length of the shortest route if nothing is in the way.
func Distance(a, b protocol.Tile) Cost {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return Cost(max(dx, dy))*Straight + Cost(min(dx, dy))*(Diagonal-Straight)
}

// Tiles returns the length of n straight steps.
func Tiles(n int32) Cost { return Cost(n) * Straight }

// Direction is one of the eight ways to step, clockwise from south.
type Direction uint8

// Directions is their number.
const Directions Direction = 8

var offsets = [Directions]protocol.Tile{
	{X: 0, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: 0}, {X: -1, Y: -1},
	{X: 0, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 0}, {X: 1, Y: 1},
}

// Sides is the offsets of a tile's four neighbours, indexed by Facing.
var Sides = [4]protocol.Tile{offsets[0], offsets[2], offsets[4], offsets[6]}

// Towards returns the straight direction in which to look from one tile at another.
func Towards(from, to protocol.Tile) Direction {
	best := Direction(0)
	for d := best; d < Directions; d += 2 {
		if Distance(from.Add(d.Offset()), to) < Distance(from.Add(best.Offset()), to) {
			best = d
		}
	}
	return best
}

// Facing returns the way that someone heading in d looks: sideways on a diagonal.
func (d Direction) Facing() protocol.Facing {
	return [Directions]protocol.Facing{
		protocol.South, protocol.West, protocol.West, protocol.West,
		protocol.North, protocol.East, protocol.East, protocol.East,
	}[d]
}

// Offset returns how a step changes a tile.
func (d Direction) Offset() protocol.Tile { return offsets[d] }

// Reverse returns the opposite direction.
func (d Direction) Reverse() Direction { return (d + 4) % Directions }

// Cost returns the length of a step.
func (d Direction) Cost() Cost { return Straight + Cost(d%2)*(Diagonal-Straight) }

// Grid says which tiles are open. Everything off the map is blocked.
type Grid struct {
	bounds  protocol.Rect
	stride  int32  // the width, plus a blocked border that spares searches their edge tests
	open    []bool // by cell
	regions regions
}

// NewGrid returns a grid on which every tile is blocked.
func NewGrid(width, height int32) *Grid {
	g := &Grid{bounds: protocol.Rect{Max: protocol.Tile{X: width, Y: height}}, stride: width + 2}
	g.open = make([]bool, g.stride*(height+2))
	g.regions.init(g)
	return g
}

func (g *Grid) cell(t protocol.Tile) int32 { return (t.Y+1)*g.stride + t.X + 1 }

// Open reports whether someone can stand on t.
func (g *Grid) Open(t protocol.Tile) bool { return g.bounds.Contains(t) && g.open[g.cell(t)] }

// SetOpen opens or blocks a tile of the map.
func (g *Grid) SetOpen(t protocol.Tile, open bool) {
	if i := g.cell(t); g.open[i] != open {
		g.open[i] = open
		g.regions.touch(t)
	}
}

// CanStep reports whether someone on from may step in direction d. A diagonal
// needs both tiles beside it open.
func (g *Grid) CanStep(from protocol.Tile, d Direction) bool {
	to := from.Add(d.Offset())
	return g.Open(to) && g.Open(protocol.Tile{X: to.X, Y: from.Y}) && g.Open(protocol.Tile{X: from.X, Y: to.Y})
}
