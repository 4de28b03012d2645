package nav

import (
	"math/bits"

	"hearthgrid/sim/protocol"
)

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

const (
	south Direction = 2 * iota
	west
	north
	east
)

var offsets = [Directions]protocol.Tile{
	{X: 0, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: 0}, {X: -1, Y: -1},
	{X: 0, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 0}, {X: 1, Y: 1},
}

// String returns the direction's name.
func (d Direction) String() string {
	return [Directions]string{"south", "south-west", "west", "north-west", "north", "north-east", "east", "south-east"}[d]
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
func (d Direction) Offset() protocol.Tile { return offsets[d%Directions] }

func (d Direction) times(n int32) protocol.Tile {
	return protocol.Tile{X: d.Offset().X * n, Y: d.Offset().Y * n}
}

// Reverse returns the opposite direction.
func (d Direction) Reverse() Direction { return (d + 4) % Directions }

// Cost returns the length of a step.
func (d Direction) Cost() Cost { return Straight + Cost(d%2)*(Diagonal-Straight) }

// directionSet has a bit for each Direction.
type directionSet uint8

const (
	everyDirection     directionSet = 0b11111111
	straightDirections directionSet = 0b01010101
)

func (d Direction) set() directionSet { return 1 << (d % Directions) }

func (s directionSet) has(d Direction) bool { return s&d.set() != 0 }

// first returns the lowest direction of a set that is not empty.
func (s directionSet) first() Direction { return Direction(bits.TrailingZeros8(uint8(s))) % Directions }

// rest returns the set without its first direction.
func (s directionSet) rest() directionSet { return s & (s - 1) }

// turned returns the set rotated clockwise by n eighths.
func (s directionSet) turned(n int) directionSet { return directionSet(bits.RotateLeft8(uint8(s), n)) }

// steps takes the directions in which a tile has open neighbours, and drops the
// diagonals that would cut a corner.
func (s directionSet) steps() directionSet {
	return s & (straightDirections | s.turned(1)&s.turned(-1))
}

// sideGroups takes the directions in which a tile has open neighbours, and keeps
// one side from each group of sides that are joined round the tile's corners.
func (s directionSet) sideGroups() directionSet {
	if s == everyDirection {
		return south.set()
	}
	return s & straightDirections &^ (s.turned(1) & s.turned(2))
}

func (s directionSet) single() bool { return s != 0 && s.rest() == 0 }
