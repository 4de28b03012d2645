package remote

import (
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestAClientThatJoinsSeesTradesAndWornPaths(t *testing.T) {
	game := must(sim.New(sim.Setup{Seed: 1, People: 40}))
	for range protocol.TicksPerDay {
		game.Step()
	}
	s := serve(t, game, ServerOptions{})
	all := protocol.Square(protocol.Tile{}, 96)
	seen := s.awaitEqual(s.join(), protocol.View{Area: all, Wide: all})
	if !slices.ContainsFunc(seen.People, func(p protocol.Person) bool { return p.Employed && p.Trade != 0 }) {
		t.Error("nobody has a trade")
	}
	if !slices.ContainsFunc(seen.Blocks, func(b protocol.Block) bool { return slices.Contains(b.Wear.Cells, protocol.Slight) }) {
		t.Error("no grass is worn")
	}
}
