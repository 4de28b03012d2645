package sim_test

import (
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/forecast"
	"hearthgrid/sim/protocol"
)

const tickBudget = time.Second / time.Duration(protocol.TicksPerSecond)

func inBudgets(d time.Duration) float64 { return float64(d) / float64(tickBudget) }

func townAtNoon(b *testing.B, people int32, rules string) *sim.Game {
	game, err := sim.New(sim.Setup{Seed: 1, People: people, Ruleset: rules})
	if err != nil {
		b.Fatal(err)
	}
	game.SetWorkers(runtime.GOMAXPROCS(0))
	for game.Tick() < 3000 {
		game.Step()
	}
	return game
}

// BenchmarkForecastOfASeason times a running town of 1,000 from an order until a snapshot tells of a season ahead.
func BenchmarkForecastOfASeason(b *testing.B) {
	for _, rules := range []string{ruleset.Classic, ruleset.Full} {
		b.Run(rules, func(b *testing.B) {
			r := sim.Start(townAtNoon(b, 1000, rules), sim.Options{Speed: protocol.Normal})
			defer r.Close()
			r.Watch(protocol.View{Forecast: protocol.ForecastRequest{On: true}})
			var worst time.Duration
			for b.Loop() {
				for amount := range protocol.Amount(5) {
					began, ordered := time.Now(), r.Snapshot().Tick
					r.Send(target("stone", 500+amount))
					for f := r.Snapshot().Forecast.Without; f.From < ordered || f.Reached < f.From+3*day; f = r.Snapshot().Forecast.Without {
						time.Sleep(5 * time.Millisecond)
					}
					worst = max(worst, time.Since(began))
				}
			}
			b.ReportMetric(inBudgets(worst), "worst/budget")
		})
	}
}

// liveRun is how a game kept time.
type liveRun struct {
	speed       float64
	held, worst time.Duration // the longest that a tick was due and had not begun, and the longest tick
	ahead       protocol.Tick // the furthest that the forecast got
	heap        uint64        // the most that was in use
}

func heapInUse() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// playLive runs a game at normal speed for a minute, with an order every twenty seconds. The second adds a what-if,
// and the third a look at the future. It then pauses, and weighs the heap while the forecasts go on.
func playLive(game *sim.Game, on bool) (run liveRun) {
	var began, ended time.Time
	var held, worst atomic.Int64
	r := sim.StartWithStep(game, sim.Options{Speed: protocol.Normal}, func(g *sim.Game) {
		now := time.Now()
		if !began.IsZero() {
			held.Store(max(held.Load(), int64(min(now.Sub(ended), now.Sub(began)-tickBudget))))
		}
		g.Step()
		began, ended = now, time.Now()
		worst.Store(max(worst.Load(), int64(ended.Sub(began))))
	})
	defer r.Close()
	start, first := time.Now(), r.Snapshot().Tick
	request := protocol.ForecastRequest{On: on, WhatIf: target("wood", 7), Show: first + day/3}
	for i, asked := range []protocol.ForecastRequest{{On: on}, {On: on, WhatIf: request.WhatIf}, request} {
		r.Watch(protocol.View{Forecast: asked})
		r.Send(target("stone", 500+protocol.Amount(i)))
		for until := time.Now().Add(20 * time.Second); time.Now().Before(until); time.Sleep(tickBudget / 2) {
			s := r.Snapshot()
			run.ahead = max(run.ahead, s.Forecast.Without.Reached-s.Timeline.End)
		}
	}
	run.speed = float64(latest(r).Timeline.End-first) / inBudgets(time.Since(start))
	run.held, run.worst = time.Duration(held.Load()), time.Duration(worst.Load())
	r.SetSpeed(protocol.Paused)
	for range 8 {
		request.Show += day / 8
		r.Watch(protocol.View{Forecast: request})
		time.Sleep(10 * time.Second)
		latest(r)
		run.heap = max(run.heap, heapInUse())
		if !on {
			break
		}
	}
	return run
}

// BenchmarkForecastBesideTheGame plays the same minute of a town of 100,000 with the forecast off and on.
func BenchmarkForecastBesideTheGame(b *testing.B) {
	record := townAtNoon(b, 100_000, ruleset.Full).Record()
	play := func(on bool) liveRun {
		game, err := sim.Restore(record)
		if err != nil {
			b.Fatal(err)
		}
		game.SetWorkers(runtime.GOMAXPROCS(0))
		return playLive(game, on)
	}
	for b.Loop() {
		off, on := play(false), play(true)
		b.ReportMetric(on.speed, "speed")
		b.ReportMetric(inBudgets(on.held), "held/budget")
		b.ReportMetric(inBudgets(off.held), "held-when-off/budget")
		b.ReportMetric(inBudgets(on.worst), "worst-tick/budget")
		b.ReportMetric(inBudgets(off.worst), "worst-tick-when-off/budget")
		b.ReportMetric(float64(on.heap-off.heap)/forecast.MemoryCap, "memory/cap")
		b.ReportMetric(float64(on.ahead)/float64(day), "days-ahead")
	}
}
