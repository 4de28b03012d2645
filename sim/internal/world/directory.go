package world

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Query is a search for the nearest of something, as the crow flies.
type Query struct {
	From   protocol.Tile
	Region nav.Region // it must be usable from here
	Within nav.Cost   // zero for no limit
}

func (q Query) limit() nav.Cost { return cmp.Or(q.Within, math.MaxInt32) }

// Directory files places by chunk, so that finding the nearest looks only at
// the neighbourhood. Its zero value is empty. The order in which places were
// filed changes no answer.
type Directory struct {
	chunks [][]listing // each sorted by place
	used   chunkSet
	count  int
}

type listing struct {
	place Place
	at    protocol.Tile
}

func byPlace(l listing, place Place) int { return cmp.Compare(l.place, place) }

// Len returns the number of places filed.
func (d *Directory) Len() int { return d.count }

// Clear empties a directory, and keeps its memory.
func (d *Directory) Clear() {
	if d.count > 0 {
		for i := range d.chunks {
			d.chunks[i] = d.chunks[i][:0]
		}
		clear(d.used)
		d.count = 0
	}
}

// Enlist files a place.
func (w *World) Enlist(d *Directory, place Place) {
	if d.chunks == nil {
		d.chunks, d.used = make([][]listing, len(w.Terrain.Revisions)), w.newChunkSet()
	}
	at := w.Centre(place)
	listings := &d.chunks[w.chunkOf(at)]
	if i, listed := slices.BinarySearchFunc(*listings, place, byPlace); !listed {
		*listings = slices.Insert(roomy(*listings), i, listing{place, at})
		d.used.put(at, true)
		d.count++
	}
}

// roomy gives a list, when it is first used, more room than most ever need.
func roomy[T any](list []T) []T {
	if cap(list) == 0 {
		return make([]T, 0, 8)
	}
	return list
}

// Delist takes a place out again.
func (w *World) Delist(d *Directory, place Place) {
	if d.count == 0 {
		return
	}
	at := w.Centre(place)
	listings := &d.chunks[w.chunkOf(at)]
	if i, listed := slices.BinarySearchFunc(*listings, place, byPlace); listed {
		*listings = slices.Delete(*listings, i, i+1)
		d.used.put(at, len(*listings) > 0)
		d.count--
	}
}

// Nearest returns the nearest place in a directory, or zero. Of two as near, it
// is the one with the lesser handle.
func (w *World) Nearest(d *Directory, q Query) Place {
	if d.count == 0 {
		return 0
	}
	// Nearly always the nearest of all is in reach, and no other need be tried.
	if best := w.nearest(d, q, false); best == 0 || w.Reaches(q.Region, best) {
		return best
	}
	return w.nearest(d, q, true)
}

func (w *World) nearest(d *Directory, q Query, inReach bool) (best Place) {
	limit, across := q.limit(), w.Terrain.ChunksAcross()
	for chunk := range d.used.around(q.From, &limit) {
		for _, l := range d.chunks[chunk.Y*across+chunk.X] {
			distance := nav.Distance(q.From, l.at)
			if distance <= limit && (distance < limit || best == 0 || l.place < best) && (!inReach || w.Reaches(q.Region, l.place)) {
				best, limit = l.place, distance
			}
		}
	}
	return best
}

// Around visits the places in a directory that are within a query's limit, in reach or not.
func (w *World) Around(d *Directory, q Query) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		if d.count == 0 {
			return
		}
		limit, across := q.limit(), w.Terrain.ChunksAcross()
		for chunk := range d.used.around(q.From, &limit) {
			for _, l := range d.chunks[chunk.Y*across+chunk.X] {
				if nav.Distance(q.From, l.at) <= limit && !yield(l.place) {
					return
				}
			}
		}
	}
}
