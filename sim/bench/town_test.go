package bench_test

import (
	"runtime/debug"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/bench"
	"hearthgrid/sim/protocol"
)

func newTown(t testing.TB, people int32, workers int) *sim.Game {
	t.Helper()
	game, err := sim.New(sim.Setup{Seed: 1, People: people})
	if err != nil {
		t.Fatal(err)
	}
	game.SetWorkers(workers)
	return game
}

func days(t testing.TB, game *sim.Game, n protocol.Tick, edits bool) bench.TownResult {
	t.Helper()
	r := bench.Town(game, bench.TownOptions{Ticks: n * protocol.TicksPerDay, Edits: edits})
	if r.WalkingShare < 0.2 || r.Unfed > 0 || r.Died*100 >= r.People || r.Left > 0 || r.Trips < 10*int64(r.People) {
		t.Errorf("not a working town: %+v", r)
	}
	return r
}

func TestTheTownWorksDayAfterDayAlsoWhileItsStreetsAreEdited(t *testing.T) {
	game := newTown(t, 2000, 2)
	// Once there is bread, a meal can last a whole day, so the later stretch is two.
	for i, edits := range []bool{false, true} {
		if r := days(t, game, protocol.Tick(i+1), edits); (r.Edits > 400) != edits {
			t.Errorf("%d edits were obeyed", r.Edits)
		}
		if err := game.Check(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestThoseWhoHaveNotEatenAreCounted(t *testing.T) {
	if r := bench.Town(newTown(t, 100, 1), bench.TownOptions{Ticks: 10 * protocol.TicksPerSecond}); r.Unfed != 100 || r.Meals != 0 {
		t.Errorf("before anyone is hungry: %+v", r)
	}
}

// BenchmarkTown times five whole days in one run, for the ratios between them.
func BenchmarkTown(b *testing.B) {
	timed := func(people int32, workers int, edits bool) bench.TownResult {
		debug.FreeOSMemory()
		return days(b, newTown(b, people, workers), 1, edits)
	}
	for b.Loop() {
		small, two := timed(10_000, 2, false), timed(100_000, 2, false)
		smallAlone, one, edited := timed(10_000, 1, false), timed(100_000, 1, false), timed(100_000, 2, true)
		b.ReportMetric(two.MeanBudget, "mean/budget")
		b.ReportMetric(two.P99Budget, "p99/budget")
		b.ReportMetric(edited.P99Budget, "edited-p99/budget")
		b.ReportMetric(float64(two.MeanTick/small.MeanTick), "100k/10k")
		b.ReportMetric(float64(one.MeanTick/smallAlone.MeanTick), "one-worker-100k/10k")
		b.ReportMetric(float64(one.MeanTick/two.MeanTick), "one/two-workers")
		b.ReportMetric(two.AllocationsPerTick, "allocs/tick")
	}
}
