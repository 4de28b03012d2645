package sim_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestAPlayerWhoBuildsOnlyHomesRunsIntoVisibleTrouble(t *testing.T) {
	t.Parallel()
	for seed := range int64(3) {
		s := (&stage{sim.Setup{Seed: seed}}).begin(t)
		for range 12 {
			s.order(autoPlace("home"))
		}
		seen := map[protocol.AlertKind]bool{}
		for range 15 * day / (10 * second) {
			s.run(10 * second)
			for _, alert := range s.Snapshot(protocol.View{}).Alerts {
				seen[alert.Kind] = true
			}
		}
		t.Logf("after 15 days: %+v", s.look().People)
		equal(t, "told that wood has run out", seen[protocol.AlertNoSupplier], true)
		equal(t, "told that food is short", seen[protocol.AlertFoodShort], true)
		between(t, "alive", s.look().People.Alive, 0, 20)
	}
}
