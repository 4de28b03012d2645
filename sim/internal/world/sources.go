package world

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// chunkSources lists the water, trees and rock of a chunk that might be used
// from beside them. It is worked out when first asked for after an edit.
type chunkSources struct {
	revision uint32
	tiles    [protocol.Rock - protocol.Water + 1][]protocol.Tile
}

func (w *World) sourcesIn(chunk int32, ground protocol.Ground) []protocol.Tile {
	s := &w.sources[chunk]
	if s.revision != w.Terrain.Revisions[chunk] {
		s.revision = w.Terrain.Revisions[chunk]
		for i := range s.tiles {
			s.tiles[i] = s.tiles[i][:0]
		}
		area := w.Terrain.Chunk(int(chunk))
		for t := range area.Tiles() {
			if g := w.Terrain.At(t); g >= protocol.Water && g <= protocol.Rock && (!area.Grow(-1).Contains(t) || w.onEdge(t)) {
				s.tiles[g-protocol.Water] = append(s.tiles[g-protocol.Water], t)
			}
		}
	}
	return s.tiles[ground-protocol.Water]
}

func (w *World) onEdge(t protocol.Tile) bool {
	for _, side := range nav.Sides {
		if !w.Terrain.At(t.Add(side)).Blocks() {
			return true
		}
	}
	return false
}

// NearestSource returns the nearest tile of water, tree or rock within limit
// that someone in the region can stand beside and that accept, if any, allows.
func (w *World) NearestSource(ground protocol.Ground, q Query, accept func(protocol.Tile) bool) (best protocol.Tile, found bool) {
	limit := q.limit()
	for s := w.spiralFrom(q.From); ; {
		chunk, more := s.next(limit)
		if !more {
			return best, found
		}
		for _, t := range w.sourcesIn(chunk, ground) {
			d := nav.Distance(q.From, t)
			if d <= limit && (accept == nil || accept(t)) && w.Touches(Beside(t), q.Region) {
				best, found, limit = t, true, d-1
			}
		}
	}
}
