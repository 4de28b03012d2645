// Package nav finds ways across a grid of quick, slow and blocked tiles: which tiles
// are connected, and the quickest route between two. It knows nothing of the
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

// Pace is the time that it takes to step straight onto a tile.
type Pace uint8

// Blocked is the pace of a tile that nobody can stand on.
const Blocked Pace = 0

// Grid gives the pace of every tile. Everything off the map is blocked.
type Grid struct {
	bounds  protocol.Rect
	stride  int32      // the width, plus a blocked border that spares searches their edge tests
	pace    []Pace     // by cell
	tiles   [256]int32 // of each pace
	regions regions
}

// NewGrid returns a grid on which every tile is blocked.
func NewGrid(width, height int32) *Grid {
	g := &Grid{bounds: protocol.Rect{Max: protocol.Tile{X: width, Y: height}}, stride: width + 2}
	g.pace = make([]Pace, g.stride*(height+2))
	g.regions.init(g)
	return g
}

func (g *Grid) cell(t protocol.Tile) int32 { return (t.Y+1)*g.stride + t.X + 1 }

func (g *Grid) tile(cell int32) protocol.Tile {
	return protocol.Tile{X: cell%g.stride - 1, Y: cell/g.stride - 1}
}

// Open reports whether someone can stand on t.
func (g *Grid) Open(t protocol.Tile) bool { return g.bounds.Contains(t) && g.Pace(t) != Blocked }

// Pace returns the pace of a tile of the map.
func (g *Grid) Pace(t protocol.Tile) Pace { return g.pace[g.cell(t)] }

// SetPace changes a tile of the map.
func (g *Grid) SetPace(t protocol.Tile, pace Pace) {
	old := &g.pace[g.cell(t)]
	if (*old == Blocked) != (pace == Blocked) {
		g.regions.touch(t)
	}
	g.tiles[*old]--
	g.tiles[pace]++
	*old = pace
}

// quickest returns the least pace of any open tile. There has to be one.
func (g *Grid) quickest() Pace {
	pace := Blocked + 1
	for g.tiles[pace] == 0 {
		pace++
	}
	return pace
}

// CanStep reports whether someone on from may step in direction d. A diagonal
// needs both tiles beside it open.
func (g *Grid) CanStep(from protocol.Tile, d Direction) bool {
	to := from.Add(d.Offset())
	return g.Open(to) && g.Open(protocol.Tile{X: to.X, Y: from.Y}) && g.Open(protocol.Tile{X: from.X, Y: to.Y})
}
