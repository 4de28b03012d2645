package guide_test

import (
	"fmt"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// The same game under the ruleset full is that of the first winter's test.
func TestANoviceWhoFollowsTheGoalsGrowsTheCampIntoAPoweredTown(t *testing.T) {
	for seed := range int64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			n := newNovice(t, sim.Setup{Seed: seed})
			for last := (guide.Goal{}); last.RankTitle != "Town"; {
				goal, s := n.goal(), n.now()
				if goal.Rank < last.Rank || s.Tick > 40*protocol.TicksPerDay || s.Stats.Gone[protocol.Starved] > 0 {
					t.Fatalf("on day %d, with %d people and %v: %+v", s.Tick.Day(), s.Stats.People, s.Alerts, goal)
				}
				if goal.Rank > last.Rank {
					t.Logf("%v after %d minutes", goal.RankTitle, s.Tick/protocol.TicksPerSecond/60)
				}
				last = goal
				n.follow(goal)
			}
		})
	}
}

func TestThereIsAlwaysANextGoalAndARankIsKept(t *testing.T) {
	catalog := &protocol.Catalog{}
	for people, want := range map[int32]string{1000: "Large town 5000", 100_000: "Metropolis 1000000", 2_500_000: "Megalopolis 3000000"} {
		s := &protocol.Snapshot{Chronicle: []protocol.Sample{{People: people}}, Stats: protocol.Stats{People: 3}}
		if goal := guide.Next(s, catalog); fmt.Sprint(goal.RankTitle, " ", goal.People) != want {
			t.Errorf("after %d people: %+v", people, goal)
		}
	}
}
