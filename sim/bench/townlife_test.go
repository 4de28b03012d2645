package bench_test

import (
	"testing"

	"hearthgrid/sim"
)

// BenchmarkTownLife times the first day of 100,000 people under classic and under full, where they also
// shop, drink and go to school, and the town grows upwards.
func BenchmarkTownLife(b *testing.B) { withOneAndTwoWorkers(b, timeTownLife) }

func timeTownLife(b *testing.B, workers int) {
	const people = 100_000
	classic, full := newTown(b, people, workers), newFullTown(b, sim.Setup{People: people}, workers)
	compareFirstDay(b, classic, full, func() {})
	report := full.Report()
	b.ReportMetric(float64(report.People.Alive), "people")
	b.ReportMetric(float64(report.People.Useful)/float64(report.People.Employed), "useful-jobs")
	if wares := report.Goods["wares"].Consumed; report.People.Alive < people || wares < people/2 {
		b.Errorf("not a lively town: %d people have bought %d wares", report.People.Alive, wares)
	}
}
