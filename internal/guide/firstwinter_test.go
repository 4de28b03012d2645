package guide_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

var (
	winterSeeds = flag.Int64("seeds", 1, "how many seeds to play through the first winter")
	winterFirst = flag.Int64("first", 1, "the first of those seeds")
	extraPause  = flag.Int("pause", 0, "how many more seconds of game time the player lets pass after each order")
	printAdvice = flag.Bool("advice", false, "print each change of the guide's advice in those games")
	playTo      = flag.String("to", "Town", "the title of the rank at which those games stop")
)

// firstWinter is how a colony came through it.
type firstWinter struct {
	people           int32   // as it began
	died, left       int32   // since the colony was founded, but not of old age
	leastFood        float64 // in days
	leastFuel        protocol.Amount
	rankDays         []int         // the day of each promotion
	townOn           int           // the day on which the colony became a town, or 0 if it did not in time
	lull, lullEnd    protocol.Tick // the longest time for which the guide had nothing new to say or to order
	warned, suffered bool          // The outlook was short in autumn or winter; someone starved or froze for a while.
}

func (w *firstWinter) note(s *protocol.Snapshot) {
	stats := &s.Stats
	gone := &stats.Gone
	w.died = gone[protocol.Starved] + gone[protocol.DiedOfThirst] + gone[protocol.Froze] + gone[protocol.DiedOfSickness] + gone[protocol.DiedOfNeed]
	w.left = gone[protocol.Miserable] + gone[protocol.NoBed] + gone[protocol.Unhappy]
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
	const yearsToTown = 4
	n := newNovice(t, sim.Setup{Seed: seed, Ruleset: "full"})
	var last guide.Goal
	var lastNews protocol.Tick
	for arrived := false; ; {
		goal, s := n.goal(), n.now()
		if s.Stats.GameOver || s.Stats.Calendar.Year > yearsToTown && w.townOn == 0 || s.Stats.Calendar.Year > 2*yearsToTown {
			return w
		}
		if goal.Rank > last.Rank {
			w.rankDays, arrived = append(w.rankDays, s.Tick.Day()), arrived || goal.RankTitle == *playTo
		}
		if w.townOn == 0 && goal.RankTitle == "Town" {
			w.townOn = s.Tick.Day()
		}
		if s.Tick < protocol.Tick(protocol.SeasonCount)*s.Stats.Calendar.Length+2*protocol.TicksPerDay {
			w.note(s)
		} else if arrived {
			return w
		}
		if s.Tick-lastNews > w.lull {
			w.lull, w.lullEnd = s.Tick-lastNews, s.Tick
		}
		if goal.Title != last.Title || goal.Order != "" || goal.Action.Label != "" {
			lastNews = s.Tick
		}
		if *printAdvice && (lastNews == s.Tick || goal.Hint != last.Hint) {
			food, fuel := s.Stats.Outlook.Food, s.Stats.Outlook.Fuel
			fmt.Printf("day %.1f, %d people, happiness %d, %d coins, food %d/%d, fuel %d/%d: %s. %s\n",
				days(s.Tick), s.Stats.People, s.Stats.Happiness.Mean, s.Stats.Budget.Money, food.Stock, food.Needed, fuel.Stock, fuel.Needed, goal.Title, goal.Hint)
		}
		last = goal
		n.follow(goal)
		n.pass(protocol.Tick(*extraPause) * protocol.TicksPerSecond)
	}
}

func days(ticks protocol.Tick) float64 { return float64(ticks) / float64(protocol.TicksPerDay) }

// This is a row of `make balance`, which plays it on twenty seeds.
func TestNobodyDiesInTheFirstWinterOfAColonyThatFollowsTheGuide(t *testing.T) {
	t.Parallel()
	games := make([]firstWinter, *winterSeeds)
	t.Run("seed", func(t *testing.T) {
		for i := range games {
			seed := *winterFirst + int64(i)
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				games[i] = playFirstWinter(t, seed)
			})
		}
	})
	const row = "| %-4v | %-6v | %-4v | %-4v | %-18v | %-10v | %-6v | %-16v | %-20v | %v |\n"
	table := fmt.Sprintf(row, "Seed", "People", "Died", "Left", "Least days of food", "Least fuel", "Warned", "Hungry or frozen", "Longest lull", "Days of promotion")
	for i, w := range games {
		lull := fmt.Sprintf("%.1f days, to day %d", days(w.lull), w.lullEnd.Day())
		table += fmt.Sprintf(row, *winterFirst+int64(i), w.people, w.died, w.left, fmt.Sprintf("%.1f", w.leastFood), w.leastFuel, w.warned, w.suffered, lull, strings.Trim(fmt.Sprint(w.rankDays), "[]"))
	}
	proof, held := proofRow(games)
	if testing.Verbose() {
		fmt.Print(table, "\n", proof)
	}
	if !held {
		t.Error("\n" + table + proof)
	}
}

// proofRow sums the games up as a row of the table that sim/internal/balance prints.
func proofRow(games []firstWinter) (row string, held bool) {
	const format, percent = "| %-27s | %-35s | %-8s | %-8s | %-6s | Town on day: %s |\n", 90
	var figures []string
	passed := 0
	for _, w := range games {
		figure := fmt.Sprint(w.townOn)
		if w.died == 0 && w.townOn > 0 {
			passed++
		} else {
			figure += "*"
		}
		figures = append(figures, figure)
	}
	needed, result := (percent*len(games)+99)/100, "ok"
	if passed < needed {
		result = "FAILED"
	}
	share := func(n int) string { return fmt.Sprint(n, " of ", len(games)) }
	return fmt.Sprintf(format, "Only what the guide says", "No first-winter deaths, and a town", share(needed), share(passed), result, strings.Join(figures, " ")), passed >= needed
}
