package nav_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

func TestQuickField(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := nav.NewGrid(40, 37)
		f := nav.NewField(g)
		src := map[protocol.Tile]bool{}
		x := rapid.Uint64().Draw(t, "s")
		r := func(n int32) int32 { x = x*6364136223846793005 + 1442695040888963407; return int32(x>>33) % n }
		for round := range 30 {
			for range 1 + r(10) + int32(max(0, 1-round%15))*3000 {
				g.SetPace(protocol.Tile{X: r(40), Y: r(37)}, []nav.Pace{0, 5, 9, 9, 100}[r(5)])
			}
			at := protocol.Tile{X: r(4) * 9, Y: r(3) * 9}
			src[at] = !src[at]
			f.SetSource(at, src[at])
			f.Settle()
			fresh := nav.NewField(g)
			for at, on := range src {
				fresh.SetSource(at, on)
			}
			fresh.Settle()
			if !f.Equal(fresh) {
				t.Fatal("differs")
			}
		}
	})
}
