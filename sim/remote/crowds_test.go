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
	client := s.join()
	seen := s.awaitEqual(client, protocol.View{Area: all, Wide: all})
	if !slices.EqualFunc(seen.Blocks, client.Snapshot().Blocks, func(a, b protocol.Block) bool {
		return a.Wear.Area == b.Wear.Area && slices.Equal(a.Wear.Cells, b.Wear.Cells)
	}) {
		t.Error("the client has other paths than a window that opens the same game")
	}
	if !slices.ContainsFunc(seen.People, func(p protocol.Person) bool { return p.Employed && p.Trade != 0 }) {
		t.Error("nobody has a trade")
	}
	if !slices.ContainsFunc(seen.Blocks, func(b protocol.Block) bool { return slices.Contains(b.Wear.Cells, protocol.Slight) }) {
		t.Error("no grass is worn")
	}
}
