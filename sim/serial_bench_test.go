package sim_test

import (
	"testing"
	"time"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
)

// BenchmarkSerialShare plays a day of 100,000 people on one worker, and reports how much of the time is
// spent outside the passes that more workers would share.
func BenchmarkSerialShare(b *testing.B) {
	for _, rules := range []string{ruleset.Classic, ruleset.Full} {
		b.Run(rules, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(serialShare((&stage{sim.Setup{Seed: 1, People: 100_000, Ruleset: rules}}).begin(b).Game), "serial/step")
			}
		})
	}
}

func serialShare(game *sim.Game) float64 {
	var shared time.Duration
	var passBegan time.Time
	game.SetWorkers(1)
	game.History().Crew.OnPass = func(begins bool) {
		if begins {
			passBegan = time.Now()
		} else {
			shared += time.Since(passBegan)
		}
	}
	began := time.Now()
	for range day {
		game.Step()
	}
	return 1 - float64(shared)/float64(time.Since(began))
}
