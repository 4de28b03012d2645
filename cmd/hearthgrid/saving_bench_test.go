package main

import (
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

func played(people int32, ticks protocol.Tick) *sim.Game {
	game := must(sim.New(sim.Setup{Seed: 1, People: people}))
	game.SetWorkers(runtime.GOMAXPROCS(0))
	for range ticks {
		game.Step()
		game.Checkpoint()
	}
	return game
}

// BenchmarkSaving gives the worst of its rounds, in ticks' budgets, for a town of
// 100,000 at noon. An autosave holds the game for as long as Record takes.
func BenchmarkSaving(b *testing.B) {
	game, path := played(100_000, 3000), filepath.Join(b.TempDir(), "town.hgsave")
	worst := map[string]float64{}
	note := func(unit string, since time.Time) {
		worst[unit] = max(worst[unit], time.Since(since).Seconds()*float64(protocol.TicksPerSecond))
	}
	write := func(record *state.Record) float64 {
		if err := saves.Write(path, record); err != nil {
			b.Fatal(err)
		}
		return float64(len(read(b, path))) / float64(record.Summary.People)
	}
	for b.Loop() {
		for range 10 {
			began := time.Now()
			record := game.Record()
			note("hold/budget", began)
			worst["file-B/person"] = write(record)
			note("save/budget", began)

			began = time.Now()
			if _, _, err := savestore.Load(path); err != nil {
				b.Fatal(err)
			}
			note("load/budget", began)
			record.History = state.History{}
			worst["state-B/person"] = write(record)
		}
	}
	for unit, value := range worst {
		b.ReportMetric(value, unit)
	}
}

// BenchmarkSeeking goes back to moments all through the last half hour of three
// hours with 1,000 people: in the game that played them, and in one freshly loaded.
func BenchmarkSeeking(b *testing.B) {
	const halfHour = 30 * 60 * protocol.TicksPerSecond
	game := played(1000, 6*halfHour)
	record := game.Record()
	for b.Loop() {
		for unit, open := range map[string]func() *sim.Game{"playing": func() *sim.Game { return game }, "loaded": func() *sim.Game { return must(sim.Restore(record)) }} {
			var waits []time.Duration
			for ago := halfHour; ago > 0; ago -= 997 {
				from := open()
				began := time.Now()
				must(from.Rewind(from.Tick()-ago, nil))
				waits = append(waits, time.Since(began))
			}
			b.ReportMetric(slices.Max(waits).Seconds(), unit+"-worst-s")
		}
		b.ReportMetric(float64(record.Summary.People), "people")
	}
}
