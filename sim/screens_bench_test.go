package sim_test

import (
	"slices"
	"testing"
	"time"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/screens"
	"hearthgrid/sim/protocol"
)

// BenchmarkScreens opens each screen in a running town of 100,000 whose log is full. It reports how many
// snapshots the first answer takes, and as shares of a tick's budget, the dearest of those and the mean of
// the snapshots that then keep it up to date.
func BenchmarkScreens(b *testing.B) {
	w := townAtNoon(b, 100_000, "full").World()
	for i := range annals.NoticesKept * int(annals.TopicCount) {
		w.Annals.Log.Add(annals.Topic(i%int(annals.TopicCount)), protocol.Notice{Tick: w.Tick, Text: "Fire has destroyed the bakery at 120,84: nobody came"})
	}
	var crowd []ask
	for page := range int32(64) {
		crowd = append(crowd, ask{Name: "people", Page: page})
	}
	for _, c := range []struct {
		name     string
		requests []ask
	}{
		{"goods", []ask{{Name: "goods"}}},
		{"one-good", []ask{{Name: "goods", Subject: "tools"}}},
		{"jobs", []ask{{Name: "jobs"}}},
		{"population", []ask{{Name: "population"}}},
		{"happiness", []ask{{Name: "happiness"}}},
		{"needs", []ask{{Name: "needs"}}},
		{"budget", []ask{{Name: "budget"}}},
		{"people", []ask{{Name: "people"}}},
		{"people-searched", []ask{{Name: "people", Search: "ada reed"}}},
		{"people-worst-off", []ask{{Name: "people", Subject: "part:5"}}},
		{"people-last-page", []ask{{Name: "people", Page: 2000}}},
		{"buildings", []ask{{Name: "buildings"}}},
		{"log", []ask{{Name: "log"}}},
		{"log-searched", []ask{{Name: "log", Search: "bakery came", Reverse: true}}},
		{"64-readers", crowd},
	} {
		b.Run(c.name, func(b *testing.B) {
			const keptUp = 60
			var views []*protocol.View
			for _, request := range c.requests {
				views = append(views, &protocol.View{Screen: request})
			}
			var dearest []time.Duration
			var snapshots int
			var routine time.Duration
			for b.Loop() {
				queries, worst := screens.New(w, w.Annals), time.Duration(0)
				for snapshots = 0; snapshots == 0 || !queries.Settled(); snapshots++ {
					began := time.Now()
					queries.Advance(views, 0, false)
					worst = max(worst, time.Since(began))
				}
				dearest = append(dearest, worst)
				began := time.Now()
				for commands := range keptUp { // Each new count of commands makes the screens due again.
					queries.Advance(views, commands+1, false)
				}
				routine += time.Since(began) / keptUp
			}
			slices.Sort(dearest)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(snapshots), "snapshots-to-open")
			b.ReportMetric(inBudgets(dearest[len(dearest)/2]), "budgets-dearest")
			b.ReportMetric(inBudgets(routine)/float64(len(dearest)), "budgets-kept-up")
		})
	}
}
