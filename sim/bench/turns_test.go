package bench_test

import (
	"fmt"
	"testing"
	"time"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// stint is how long one game runs before the other has its turn. Taking turns gives both the same
// share of whatever else the machine is doing.
const stint = 10 * protocol.TicksPerSecond

func timeStint(game *sim.Game) time.Duration {
	began := time.Now()
	for range stint {
		game.Step()
	}
	return time.Since(began)
}

// withOneAndTwoWorkers makes a benchmark of a measurement for each number of workers.
func withOneAndTwoWorkers(b *testing.B, measure func(b *testing.B, workers int)) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprint("workers=", workers), func(b *testing.B) {
			for b.Loop() {
				measure(b, workers)
			}
		})
	}
}

// newFullTown makes the town of newTown under full, with whatever else a setup asks for.
func newFullTown(b *testing.B, setup sim.Setup, workers int) *sim.Game {
	setup.Seed, setup.Ruleset = 1, ruleset.Full
	full, err := sim.New(setup)
	if err != nil {
		b.Fatal(err)
	}
	full.SetWorkers(workers)
	return full
}

// compareFirstDay plays two games in turns, and reports the ratio of their times. It does not time afterTurn.
func compareFirstDay(b *testing.B, classic, full *sim.Game, afterTurn func()) {
	var classicTime, fullTime time.Duration
	for full.Tick() < protocol.TicksPerDay {
		classicTime += timeStint(classic)
		fullTime += timeStint(full)
		afterTurn()
	}
	b.ReportMetric(float64(fullTime)/float64(classicTime), "full/classic")
}
