package world

import (
	"math/bits"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// sources is where one of water, trees and rock is.
type sources struct {
	chunks [][protocol.ChunkSize]uint32 // a bit for each tile
	used   chunkSet
}

func isSource(g protocol.Ground) bool { return g >= protocol.Water && g <= protocol.Rock }

func (w *World) rebuildSources() {
	for i := range w.sources {
		w.sources[i] = sources{make([][protocol.ChunkSize]uint32, len(w.Terrain.Revisions)), w.newChunkSet()}
	}
	for t := range w.Terrain.Bounds().Tiles() {
		w.noteSource(t, w.Terrain.At(t), true)
	}
}

func (w *World) noteSource(t protocol.Tile, ground protocol.Ground, there bool) {
	if !isSource(ground) {
		return
	}
	s := &w.sources[ground-protocol.Water]
	rows, bit := &s.chunks[w.chunkOf(t)], uint32(1)<<(t.X%protocol.ChunkSize)
	if rows[t.Y%protocol.ChunkSize] &^= bit; there {
		rows[t.Y%protocol.ChunkSize] |= bit
	}
	s.used.put(t, there || *rows != [protocol.ChunkSize]uint32{})
}

// NearestSource returns the nearest tile of water, tree or rock within limit
// that someone in the region can stand beside and that accept, if any, allows.
func (w *World) NearestSource(ground protocol.Ground, q Query, accept func(protocol.Tile) bool) (best protocol.Tile, found bool) {
	s, limit := &w.sources[ground-protocol.Water], q.limit()
	for chunk := range s.used.around(q.From, &limit) {
		rows := &s.chunks[chunk.Y*w.Terrain.ChunksAcross()+chunk.X]
		for y, row := range rows {
			if y > 0 && y < len(rows)-1 {
				row &^= row << 1 & (row >> 1) & rows[y-1] & rows[y+1] // nobody stands beside these
			}
			for ; row != 0; row &= row - 1 {
				t := protocol.Tile{X: chunk.X*protocol.ChunkSize + int32(bits.TrailingZeros32(row)), Y: chunk.Y*protocol.ChunkSize + int32(y)}
				if d := nav.Distance(q.From, t); d <= limit && (accept == nil || accept(t)) && w.Touches(Beside(t), q.Region) {
					best, found, limit = t, true, d-1
				}
			}
		}
	}
	return best, found
}
