package sim_test

import (
	"slices"
	"testing"

	"hearthgrid/sim"
)

func TestAGameSavedJustAfterAnyWorkplaceIsPausedOpensAndGoesOnAlike(t *testing.T) {
	t.Parallel()
	busy := bustling().begin(t)
	busy.run(200)
	var paused []string
	for _, b := range busy.look().Buildings {
		if b.Workers == 0 || b.State == "developed" { // A lot cannot be paused.
			continue
		}
		reopen := func(g *sim.Game) *story {
			again, err := sim.Restore(g.Record())
			if err != nil {
				t.Fatalf("with the %s paused: %v", b.Kind, err)
			}
			return &story{again, t}
		}
		paused = append(paused, b.Kind)
		played := reopen(busy.Game)
		played.order(activate(b.X, b.Y, false))
		played.run(1)
		loaded := reopen(played.Game)
		played.run(2 * second)
		loaded.run(2 * second)
		equal(t, "the hash with the "+b.Kind+" paused", loaded.Hash(), played.Hash())
	}
	equal(t, "the tavern was among them", slices.Contains(paused, "tavern"), true)
}
