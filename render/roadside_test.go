package render

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestALotUnderTheCursorMovesOffTheRoad(t *testing.T) {
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{{Name: "road", Ground: protocol.Road}}}
	s := &protocol.Snapshot{Terrain: protocol.Terrain{Width: 20, Height: 20, Ground: make([]protocol.Ground, 20*20)}}
	for y := range 20 {
		s.Terrain.Ground[y*20+5] = protocol.Road
	}
	s.Buildings = []protocol.Building{{Area: protocol.Square(protocol.Tile{X: 15, Y: 9}, 1), Site: true}}
	for name, c := range map[string]struct{ cursor, corner protocol.Tile }{
		"just east of it":         {protocol.Tile{X: 6, Y: 10}, protocol.Tile{X: 6, Y: 9}},
		"just west of it":         {protocol.Tile{X: 4, Y: 10}, protocol.Tile{X: 2, Y: 9}},
		"on it":                   {protocol.Tile{X: 5, Y: 10}, protocol.Tile{X: 4, Y: 9}},
		"clear of it":             {protocol.Tile{X: 9, Y: 10}, protocol.Tile{X: 8, Y: 9}},
		"below a road to be laid": {protocol.Tile{X: 15, Y: 10}, protocol.Tile{X: 14, Y: 10}},
	} {
		centred := protocol.Square(c.cursor, 1).Grow(1)
		if got := besideRoad(centred, c.cursor, s, catalog); got != c.corner {
			t.Errorf("%s: the corner is at %v, want %v", name, got, c.corner)
		}
	}
}
