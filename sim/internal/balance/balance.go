// Package balance plays whole games, with the mayor and with no orders, and says whether they went as the
// full ruleset promises. `make balance` prints its tables. It imports sim and sim/protocol.
package balance

import (
	"fmt"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// Milestone is a population that the mayor has to reach.
type Milestone struct {
	People     int32
	ByDay      int
	MostOrders int // zero for any number
}

// These are the promises, from the standard camp.
var (
	Town = Milestone{People: 1000, ByDay: 40, MostOrders: 400}
	City = Milestone{People: 10000, ByDay: 80}
)

// Trial is one game to play.
type Trial struct {
	Seed       int64
	Difficulty string
	Milestones []Milestone // in rising order
}

// Arrival is when a milestone was reached.
type Arrival struct{ Day, Orders int }

// Outcome is how a trial went.
type Outcome struct {
	Trial
	Arrivals []Arrival // for as many of the milestones as were reached in time
	People   int32     // at the end
	Lost     int       // those who left, or died of anything but old age
	Refused  int       // orders
}

// Play plays a trial until its last milestone is reached or one is overdue.
func Play(trial Trial) (Outcome, error) {
	outcome := Outcome{Trial: trial}
	game, err := begin(sim.Setup{Seed: trial.Seed}, trial.Difficulty)
	if err != nil {
		return outcome, err
	}
	game.SetMayor(true)
	for _, milestone := range trial.Milestones {
		if !reach(game, milestone) {
			break
		}
		outcome.Arrivals = append(outcome.Arrivals, Arrival{Day: game.Tick().Day(), Orders: game.Commands()})
	}
	report := game.Report()
	outcome.People, outcome.Refused, outcome.Lost = report.People.Alive, len(report.Rejected), untimely(game)
	return outcome, game.Check()
}

// begin starts a game under the full ruleset.
func begin(setup sim.Setup, difficulty string) (game *sim.Game, err error) {
	setup.Ruleset = ruleset.Full
	setup.Rules, err = sim.Difficulty(difficulty)
	if err != nil {
		return nil, err
	}
	return sim.New(setup)
}

func reach(game *sim.Game, milestone Milestone) bool {
	const countEvery = 10 * protocol.TicksPerSecond
	for game.Tick().Day() <= milestone.ByDay {
		people := int32(0)
		for range game.People() {
			people++
		}
		if people >= milestone.People || people == 0 {
			return people > 0
		}
		for range countEvery {
			game.Step()
		}
	}
	return false
}

// untimely counts those who have left, or died of anything but old age.
func untimely(game *sim.Game) (lost int) {
	for cause, n := range game.Snapshots()(protocol.View{}).Stats.Gone {
		if protocol.Reason(cause) != protocol.OldAge {
			lost += int(n)
		}
	}
	return lost
}

// Misses returns each way in which the trial fell short.
func (o Outcome) Misses() (misses []string) {
	for i, milestone := range o.Milestones {
		if i == len(o.Arrivals) {
			misses = append(misses, fmt.Sprintf("not %d people by day %d", milestone.People, milestone.ByDay))
			break
		}
		if milestone.MostOrders > 0 && o.Arrivals[i].Orders > milestone.MostOrders {
			misses = append(misses, fmt.Sprintf("over %d orders for %d people", milestone.MostOrders, milestone.People))
		}
	}
	if o.Lost*100 > int(o.People) {
		misses = append(misses, "over one in a hundred lost")
	}
	return misses
}
