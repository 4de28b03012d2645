package protocol

import (
	"fmt"
	"iter"
)

// Tile is a square of the map. X grows eastwards and Y southwards.
type Tile struct {
	X int32 `json:"x"`
	Y int32 `json:"y"`
}

// Add returns t moved by d.
func (t Tile) Add(d Tile) Tile { return Tile{t.X + d.X, t.Y + d.Y} }

// String returns the tile as messages name it: "4,9".
func (t Tile) String() string { return fmt.Sprintf("%d,%d", t.X, t.Y) }

// Rect is the tiles from Min up to, but not including, Max.
type Rect struct{ Min, Max Tile }

// Square returns the rectangle with the given top-left tile and side.
func Square(corner Tile, side int32) Rect { return Rect{corner, corner.Add(Tile{side, side})} }

// Oblong returns the tiles of something that is size across its front and depth from front to back.
// A depth of zero makes it a square.
func Oblong(corner Tile, size, depth int32, facing Facing) Rect {
	switch {
	case depth == 0:
		return Square(corner, size)
	case facing == West || facing == East:
		return Rect{corner, corner.Add(Tile{depth, size})}
	default:
		return Rect{corner, corner.Add(Tile{size, depth})}
	}
}

// Span returns the smallest rectangle that holds both a and b.
func Span(a, b Tile) Rect {
	return Rect{Tile{min(a.X, b.X), min(a.Y, b.Y)}, Tile{max(a.X, b.X) + 1, max(a.Y, b.Y) + 1}}
}

// Contains reports whether t is one of r's tiles.
func (r Rect) Contains(t Tile) bool {
	return t.X >= r.Min.X && t.X < r.Max.X && t.Y >= r.Min.Y && t.Y < r.Max.Y
}

// Empty reports whether r has no tiles.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Grow returns r with n more tiles on every side, or fewer if n is negative.
func (r Rect) Grow(n int32) Rect { return Rect{r.Min.Add(Tile{-n, -n}), r.Max.Add(Tile{n, n})} }

// Intersect returns the tiles that r and s share.
func (r Rect) Intersect(s Rect) Rect {
	return Rect{
		Tile{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)},
		Tile{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)},
	}
}

// Centre returns the middle tile, the south-eastern one where there are several.
func (r Rect) Centre() Tile { return Tile{(r.Min.X + r.Max.X) / 2, (r.Min.Y + r.Max.Y) / 2} }

// Tiles visits r row by row.
func (r Rect) Tiles() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(Tile{x, y}) {
					return
				}
			}
		}
	}
}

// PointsPerTile is the resolution of a Point.
const PointsPerTile = 256

// Point is a position finer than a tile. Someone standing on tile x,y is at
// x*PointsPerTile, y*PointsPerTile.
type Point struct {
	X int32 `json:"x"`
	Y int32 `json:"y"`
}

// Facing is the side that a door is in, or the way that someone looks.
type Facing uint8

// The facings, in clockwise order.
const (
	South Facing = iota
	West
	North
	East
)

// FacingNames returns the facings' names, indexed by Facing.
func FacingNames() []string { return []string{"south", "west", "north", "east"} }
