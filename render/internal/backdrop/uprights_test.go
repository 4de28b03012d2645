package backdrop

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestATowerAndItsShadowReachIntoTheNextChunks(t *testing.T) {
	const side = 2 * protocol.ChunkSize
	p := newPainter(t)
	for name, c := range map[string]struct{ at, chunk protocol.Tile }{
		"its top":    {protocol.Tile{X: 8, Y: 34}, west},
		"its shadow": {protocol.Tile{X: 29, Y: 8}, east},
	} {
		s := &protocol.Snapshot{
			Terrain: protocol.Terrain{Width: side, Height: side, Ground: make([]protocol.Ground, side*side), Revisions: make([]uint32, 4)},
			Blocks:  make([]protocol.Block, 4),
		}
		near, distant, stamp := string(p.Near(s, c.chunk).Pix), string(p.Distant(s, c.chunk, 8).Pix), p.NearStamp(s, c.chunk)
		tower := tenement(c.at, true)
		tower.Level = protocol.LevelLimit
		s.Blocks[s.Terrain.ChunkIndex(s.Terrain.Chunks(tower.Area).Min)].Outlines = []protocol.Outline{tower}
		if string(p.Near(s, c.chunk).Pix) == near || string(p.Distant(s, c.chunk, 8).Pix) == distant || p.NearStamp(s, c.chunk) == stamp {
			t.Errorf("%s is cut off at the border", name)
		}
	}
}
