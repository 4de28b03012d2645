package world

import (
	"cmp"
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
	count  int
}

type listing struct {
	place Place
	at    protocol.Tile
}

func byPlace(l listing, place Place) int { return cmp.Compare(l.place, place) }

// Len returns the number of places filed.
func (d *Directory) Len() int { return d.count }

// Enlist files a place.
func (w *World) Enlist(d *Directory, place Place) {
	if d.chunks == nil {
		d.chunks = make([][]listing, len(w.Terrain.Revisions))
	}
	at := w.Centre(place)
	listings := &d.chunks[w.chunkOf(at)]
	if i, listed := slices.BinarySearchFunc(*listings, place, byPlace); !listed {
		*listings = slices.Insert(*listings, i, listing{place, at})
		d.count++
	}
}

// Delist takes a place out again.
func (w *World) Delist(d *Directory, place Place) {
	if d.count == 0 {
		return
	}
	listings := &d.chunks[w.chunkOf(w.Centre(place))]
	if i, listed := slices.BinarySearchFunc(*listings, place, byPlace); listed {
		*listings = slices.Delete(*listings, i, i+1)
		d.count--
	}
}

// Nearest returns the nearest place in a directory, or zero.
func (w *World) Nearest(d *Directory, q Query) (best Place) {
	limit := q.limit()
	for s, unseen := w.spiralFrom(q.From), d.count; unseen > 0; {
		chunk, more := s.next(limit)
		if !more {
			break
		}
		for _, l := range d.chunks[chunk] {
			if distance := nav.Distance(q.From, l.at); distance <= limit && w.Reaches(q.Region, l.place) {
				best, limit = l.place, distance-1
			}
		}
		unseen -= len(d.chunks[chunk])
	}
	return best
}
