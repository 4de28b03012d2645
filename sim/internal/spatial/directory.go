package spatial

import (
	"cmp"
	"iter"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Directory indexes things by the chunk that they are in, so that finding the nearest looks only at
// nearby chunks. No answer depends on the order in which they were added.
type Directory[ID ~uint64] struct {
	terrain *protocol.Terrain
	chunks  [][]listing[ID] // by chunk, each sorted by ID; nil until the first Add
	used    ChunkSet
	count   int
}

type listing[ID ~uint64] struct {
	id ID
	at protocol.Tile
}

// usualListings is more than most chunks ever have, so that a list is allocated once.
const usualListings = 8

// NewDirectory returns an empty directory for a map.
func NewDirectory[ID ~uint64](terrain *protocol.Terrain) Directory[ID] {
	return Directory[ID]{terrain: terrain}
}

// Len returns the number of things in the directory.
func (d *Directory[ID]) Len() int { return d.count }

// Clear empties the directory, and keeps its memory.
func (d *Directory[ID]) Clear() {
	if d.count > 0 {
		for i := range d.chunks {
			d.chunks[i] = d.chunks[i][:0]
		}
		clear(d.used)
		d.count = 0
	}
}

// Equal reports whether two directories hold the same things at the same tiles.
func (d *Directory[ID]) Equal(other *Directory[ID]) bool {
	return slices.Equal(slices.Concat(d.chunks...), slices.Concat(other.chunks...)) && (d.count == 0 || slices.Equal(d.used, other.used))
}

// find returns where in a chunk's listings an ID is, or would go.
func find[ID ~uint64](listings []listing[ID], id ID) (index int, listed bool) {
	return slices.BinarySearchFunc(listings, id, func(l listing[ID], id ID) int { return cmp.Compare(l.id, id) })
}

// Add lists something at a tile, unless it is there already.
func (d *Directory[ID]) Add(id ID, at protocol.Tile) {
	if d.chunks == nil {
		d.chunks, d.used = make([][]listing[ID], ChunkCount(d.terrain)), NewChunkSet(d.terrain)
	}
	listings := &d.chunks[ChunkOf(d.terrain, at)]
	if *listings == nil {
		*listings = make([]listing[ID], 0, usualListings)
	}
	if i, listed := find(*listings, id); !listed {
		*listings = slices.Insert(*listings, i, listing[ID]{id, at})
		d.used.Put(at, true)
		d.count++
	}
}

// Remove removes something that was added at a tile. It does nothing if that is not listed.
func (d *Directory[ID]) Remove(id ID, at protocol.Tile) {
	if d.count == 0 {
		return
	}
	listings := &d.chunks[ChunkOf(d.terrain, at)]
	if i, listed := find(*listings, id); listed {
		*listings = slices.Delete(*listings, i, i+1)
		d.used.Put(at, len(*listings) > 0)
		d.count--
	}
}

// Nearest returns the nearest thing and its distance, or zero. A nil measure takes the straight line.
// A tie goes to the lower ID. Of the query it uses only the start and the limits.
func (d *Directory[ID]) Nearest(q Query, measure Measure[ID]) (best ID, least nav.Cost) {
	if d.count == 0 {
		return 0, 0
	}
	radius, across := q.InLine(), d.terrain.ChunksAcross()
	least = q.OnFoot()
	for chunk := range d.used.around(q.From, &radius) {
		for _, l := range d.chunks[chunk.Y*across+chunk.X] {
			distance := nav.Distance(q.From, l.at)
			if distance > radius {
				continue
			}
			if measure != nil {
				distance = measure(l.id, distance, least)
			}
			if distance < least || distance == least && (best == 0 || l.id < best) {
				best, least, radius = l.id, distance, min(radius, distance)
			}
		}
	}
	return best, least
}

// MayHave reports whether anything is listed in the chunks that an area of the map overlaps.
func (d *Directory[ID]) MayHave(area protocol.Rect) bool { return d.count > 0 && d.used.Meets(area) }

// MayHaveWithin reports whether anything is listed in the chunks within a query's limit. It is quicker than a search that finds nothing.
func (d *Directory[ID]) MayHaveWithin(q Query) bool {
	if d.count == 0 || q.Within == 0 {
		return d.count > 0
	}
	return d.used.Meets(protocol.Square(q.From, 1).Grow(int32(q.Within / nav.Straight)).Intersect(d.terrain.Bounds()))
}

// Around visits everything within a query's limit in a straight line, whatever its region.
func (d *Directory[ID]) Around(q Query) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		if d.count == 0 {
			return
		}
		limit, across := q.InLine(), d.terrain.ChunksAcross()
		for chunk := range d.used.around(q.From, &limit) {
			for _, l := range d.chunks[chunk.Y*across+chunk.X] {
				if nav.Distance(q.From, l.at) <= limit && !yield(l.id) {
					return
				}
			}
		}
	}
}
