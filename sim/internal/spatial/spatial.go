// Package spatial holds the structures that answer "what is where" without a scan of
// the map: directories of places, sets of chunks and tiles, and a value for each tile.
// It knows nothing of people or buildings, and imports only nav and protocol.
package spatial

import (
	"iter"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// LargestSide is the longest that a map's side can be, in tiles.
const LargestSide = 4096

// Query is a search for the nearest of something on foot. It has four fields, as the compiler keeps no
// larger struct in registers, and queries are passed about in every choice that anyone makes.
type Query struct {
	From   protocol.Tile
	Region nav.Region // What is found must be usable from this region.
	Within nav.Cost   // Zero means no limit.
	allows allowance
}

// allowance is what a query accepts besides the usual.
type allowance struct {
	detour nav.Cost
	remote bool
}

// WithDetour returns the query with a way on foot that may exceed Within by so much, if the straight line does not.
func (q Query) WithDetour(detour nav.Cost) Query {
	q.allows.detour = detour
	return q
}

// EvenRemote returns the query so that it also finds the places that are too far from every home for anyone to work with them.
func (q Query) EvenRemote() Query {
	q.allows.remote = true
	return q
}

// FindsRemote reports whether the query was made by EvenRemote.
func (q Query) FindsRemote() bool { return q.allows.remote }

// Reach returns a query for what lies within a radius, and no more than twice as far on foot.
func Reach(from protocol.Tile, region nav.Region, radius nav.Cost) Query {
	return Query{From: from, Region: region, Within: radius}.WithDetour(radius)
}

// InLine returns the query's limit on the straight line.
func (q Query) InLine() nav.Cost {
	if q.Within == 0 {
		return nav.AnyDistance
	}
	return q.Within
}

// OnFoot returns the query's limit on the way on foot.
func (q Query) OnFoot() nav.Cost { return min(q.InLine()+q.allows.detour, nav.AnyDistance) }

// NoFurtherThan returns the query with its limits lowered to a distance.
func (q Query) NoFurtherThan(distance nav.Cost) Query {
	distance = max(distance, 1) // Zero would mean no limit.
	inLine, onFoot := min(q.InLine(), distance), min(q.OnFoot(), distance)
	q.Within, q.allows.detour = inLine, onFoot-inLine
	return q
}

// Measure returns how far something is, which is never less than the straight line given. For what is
// unsuitable, or further than the limit, it returns any value over the limit.
type Measure[T any] func(thing T, straight, limit nav.Cost) nav.Cost

// ChunkOf returns the index of the chunk that a tile is in.
func ChunkOf(terrain *protocol.Terrain, t protocol.Tile) int32 {
	return t.Y/protocol.ChunkSize*terrain.ChunksAcross() + t.X/protocol.ChunkSize
}

// ChunksOf visits the whole chunks that have a tile in an area of the map.
func ChunksOf(area protocol.Rect) iter.Seq[protocol.Rect] {
	return func(yield func(protocol.Rect) bool) {
		const side = protocol.ChunkSize
		for y := area.Min.Y / side * side; y < area.Max.Y; y += side {
			for x := area.Min.X / side * side; x < area.Max.X; x += side {
				if !yield(protocol.Square(protocol.Tile{X: x, Y: y}, side)) {
					return
				}
			}
		}
	}
}

// ChunkCount returns the number of chunks in a map.
func ChunkCount(terrain *protocol.Terrain) int32 {
	return ChunkOf(terrain, protocol.Tile{X: terrain.Width - 1, Y: terrain.Height - 1}) + 1
}
