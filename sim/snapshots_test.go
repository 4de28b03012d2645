package sim_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// A far view's overlay takes a pass over everyone, which the runner spreads over many snapshots.
func TestTheFirstOfAGamesSnapshotsHasGradedEveryone(t *testing.T) {
	game, err := sim.New(sim.Setup{Seed: 1, People: 5000})
	if err != nil {
		t.Fatal(err)
	}
	before, look := game.Hash(), game.Snapshots()
	bounds := look(protocol.View{}).Terrain.Bounds()
	snapshot := look(protocol.View{Area: bounds, Wide: bounds, Crowd: protocol.Walkers, Overlay: protocol.NeedsOverlay})
	if len(snapshot.People) < 5000 {
		t.Fatalf("only %d people are listed", len(snapshot.People))
	}
	for _, p := range snapshot.People {
		points := snapshot.Grades.Side * protocol.PointsPerTile
		if cell := (protocol.Tile{X: p.Position.X / points, Y: p.Position.Y / points}); snapshot.Grades.At(cell) == protocol.Ungraded {
			t.Fatalf("the cell %v of person %d has no grade", cell, p.ID)
		}
	}
	if game.Hash() != before {
		t.Error("looking changed the game")
	}
}
