package guide_test

import (
	"flag"
	"fmt"
	"testing"
	"testing/synctest"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

var (
	winterSeeds = flag.Int64("seeds", 1, "how many seeds to play through the first winter")
	winterFirst = flag.Int64("first", 1, "the first of those seeds")
	extraPause  = flag.Int("pause", 0, "how many more seconds of game time the player lets pass after each order")
	printAdvice = flag.Bool("advice", false, "print each change of the guide's advice in those games")
)

// firstWinter is how a colony came through it.
type firstWinter struct {
	people           int32   // as it began
	died, left       int32   // since the colony was founded, but not of old age
	leastFood        float64 // in days
	leastFuel        protocol.Amount
	townOn           int  // the day on which the colony became a town, or 0 if it did not in time
	warned, suffered bool // The outlook was short in autumn or winter; someone starved or froze for a while.
}

func (w *firstWinter) note(s *protocol.Snapshot) {
	stats := &s.Stats
	gone := &stats.Gone
	w.died = gone[protocol.Starved] + gone[protocol.DiedOfThirst] + gone[protocol.Froze] + gone[protocol.DiedOfSickness] + gone[protocol.DiedOfNeed]
	w.left = gone[protocol.Miserable] + gone[protocol.NoBed]
	for _, alert := range s.Alerts {
		w.warned = w.warned || alert.Kind == protocol.AlertWinterFood || alert.Kind == protocol.AlertWinterFuel
		w.suffered = w.suffered || alert.Kind.Grave() && alert.Kind != protocol.AlertFire
	}
	if stats.Calendar.Season != protocol.Winter && stats.Calendar.Year == 1 {
		w.people, w.leastFood, w.leastFuel = stats.People, stats.DaysOfFood, stats.Outlook.Fuel.Stock
	}
	w.leastFood, w.leastFuel = min(w.leastFood, stats.DaysOfFood), min(w.leastFuel, stats.Outlook.Fuel.Stock)
}

// playFirstWinter follows the guide until two days into the second spring, by when any whom the winter
// left starving have eaten or died. It then goes on until the colony is a town.
func playFirstWinter(t *testing.T, seed int64) (w firstWinter) {
	game, err := sim.New(sim.Setup{Seed: seed, Ruleset: "full"})
	if err != nil {
		t.Fatal(err)
	}
	n := novice{sim.Start(game, sim.Options{})}
	defer n.Close()
	const yearsToTown = 4
	var last guide.Goal
	for s := n.look(protocol.Command{}); s.Stats.Calendar.Year <= yearsToTown && !s.Stats.GameOver; s = n.look(protocol.Command{}) {
		goal := guide.Next(s, n.Catalog())
		if w.townOn == 0 && goal.Rank.String() == "Town" {
			w.townOn = s.Tick.Day()
		}
		if s.Tick < protocol.Tick(protocol.SeasonCount)*s.Stats.Calendar.Length+2*protocol.TicksPerDay {
			w.note(s)
		} else if w.townOn > 0 {
			break
		}
		if *printAdvice && (goal.Title != last.Title || goal.Order != last.Order) {
			food, fuel := s.Stats.Outlook.Food, s.Stats.Outlook.Fuel
			fmt.Printf("day %.1f, %d people, food %d/%d, fuel %d/%d: %s. %s\n", float64(s.Tick)/float64(protocol.TicksPerDay), s.Stats.People, food.Stock, food.Needed, fuel.Stock, fuel.Needed, goal.Title, goal.Hint)
		}
		last = goal
		n.follow(t, goal)
		camp{n}.pass(protocol.Tick(*extraPause) * protocol.TicksPerSecond)
	}
	return w
}

// This is a row of `make balance`, which plays it on twenty seeds.
func TestNobodyDiesInTheFirstWinterOfAColonyThatFollowsTheGuide(t *testing.T) {
	const row = "| %-4v | %-6v | %-4v | %-4v | %-18v | %-10v | %-6v | %-16v | %-11v |\n"
	table := fmt.Sprintf(row, "Seed", "People", "Died", "Left", "Least days of food", "Least fuel", "Warned", "Hungry or frozen", "Town on day")
	var unharmed int64
	for i := range *winterSeeds {
		synctest.Test(t, func(t *testing.T) {
			w := playFirstWinter(t, *winterFirst+i)
			table += fmt.Sprintf(row, *winterFirst+i, w.people, w.died, w.left, fmt.Sprintf("%.1f", w.leastFood), w.leastFuel, w.warned, w.suffered, w.townOn)
			if w.died == 0 && w.townOn > 0 {
				unharmed++
			}
		})
	}
	t.Logf("Only what the guide says: no deaths in the first winter, and a town reached, on %d of %d seeds\n%s", unharmed, *winterSeeds, table)
	if unharmed*20 < *winterSeeds*18 {
		t.Error("it has to be 18 of every 20")
	}
}
