package bench_test

import (
	"fmt"
	"testing"
	"time"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// BenchmarkTownLife times the first day of 100,000 people under classic and under full, where they also
// shop, drink and go to school, and the town grows upwards. The target for full/classic is 1.5.
func BenchmarkTownLife(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprint("workers=", workers), func(b *testing.B) {
			for b.Loop() {
				timeTownLife(b, workers)
			}
		})
	}
}

func timeTownLife(b *testing.B, workers int) {
	const people = 100_000
	classic := newTown(b, people, workers)
	full, err := sim.New(sim.Setup{Seed: 1, People: people, Ruleset: ruleset.Full})
	if err != nil {
		b.Fatal(err)
	}
	full.SetWorkers(workers)
	var plain, lively time.Duration
	for full.Tick() < protocol.TicksPerDay {
		plain += timeStint(classic)
		lively += timeStint(full)
	}
	report := full.Report()
	b.ReportMetric(float64(lively)/float64(plain), "full/classic")
	b.ReportMetric(float64(report.People.Alive), "people")
	b.ReportMetric(float64(report.People.Useful)/float64(report.People.Employed), "useful-jobs")
	if wares := report.Goods["wares"].Consumed; report.People.Alive < people || wares < people/2 {
		b.Errorf("not a lively town: %d people have bought %d wares", report.People.Alive, wares)
	}
}
