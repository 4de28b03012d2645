// Package bench measures the simulation and its pathfinder on real workloads.
// It imports sim and nav.
package bench

import (
	"cmp"
	"runtime"
	"slices"
	"time"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// budget is the time that a tick may take at normal speed.
const budget = time.Second / time.Duration(protocol.TicksPerSecond)

// TownOptions says how to time a game.
type TownOptions struct {
	Ticks    protocol.Tick
	Edits    bool                     // change a road or a wall every second
	Progress func(done protocol.Tick) // called once a second of the game, off the clock; may be nil
}

// TownResult is what a stretch of a game did and cost. docs/performance.md explains each field.
type TownResult struct {
	People int32         `json:"people"`
	Ticks  protocol.Tick `json:"ticks"`
	Hash   string        `json:"hash"`

	Alive        int32   `json:"alive"`
	Died         int32   `json:"died"`
	Left         int32   `json:"left"`
	Unfed        int32   `json:"unfed"`
	Meals        int64   `json:"meals"`
	WalkingShare float64 `json:"walking_share"`
	Trips        int64   `json:"trips"`
	Edits        int32   `json:"edits"`

	MeanTick   Milliseconds `json:"mean_tick_ms"`
	P99Tick    Milliseconds `json:"p99_tick_ms"`
	WorstTick  Milliseconds `json:"worst_tick_ms"`
	MeanBudget float64      `json:"mean_of_budget"`
	P99Budget  float64      `json:"p99_of_budget"`
	Systems    []SystemCost `json:"systems"`

	AllocationsPerTick float64 `json:"allocations_per_tick"`
	PeakMemory         uint64  `json:"peak_memory_bytes"`
}

// Milliseconds is a time as reports give it.
type Milliseconds float64

func milliseconds(d time.Duration) Milliseconds { return Milliseconds(d.Seconds() * 1000) }

// SystemCost is one system's part of the mean tick.
type SystemCost struct {
	Name string       `json:"name"`
	Mean Milliseconds `json:"mean_ms"`
}

// Town runs a game for some ticks, and times each together with the orders given before it.
func Town(game *sim.Game, options TownOptions) TownResult {
	var streets editor
	if options.Edits {
		streets = newEditor(game)
	}
	before, people := game.Report(), newSampler(game)
	meter, times := game.Measure(), make([]time.Duration, options.Ticks)
	var ordering time.Duration
	runtime.GC()
	start := readMemStats()
	for tick := range options.Ticks {
		began := time.Now()
		if options.Edits && tick%editInterval == 0 {
			streets.edit(game)
			ordering += time.Since(began)
		}
		game.Step()
		times[tick] = time.Since(began)
		if tick%protocol.TicksPerSecond == protocol.TicksPerSecond-1 {
			people.sample(game)
			if options.Progress != nil {
				options.Progress(tick + 1)
			}
		}
	}
	end, after := readMemStats(), game.Report()

	r := TownResult{
		People: before.People.Alive, Ticks: options.Ticks, Hash: after.Hash, Alive: after.People.Alive,
		Died: after.People.Died - before.People.Died, Left: after.People.Left - before.People.Left,
		Unfed: people.unfed(game), Meals: after.People.Meals - before.People.Meals, WalkingShare: people.walkingShare(),
		Trips: meter.Trips, Edits: streets.applied, PeakMemory: end.Sys, Systems: []SystemCost{},
	}
	if options.Ticks > 0 {
		r.AllocationsPerTick = float64(end.Mallocs-start.Mallocs) / float64(options.Ticks)
		r.summarise(times, append(meter.Systems, protocol.SystemTime{Name: "orders", Took: ordering}))
	}
	return r
}

func readMemStats() (m runtime.MemStats) {
	runtime.ReadMemStats(&m)
	return m
}

// summarise fills in the timings. It lists the slowest system first, and merges the entries of a
// system that runs twice in a tick.
func (r *TownResult) summarise(times []time.Duration, systems []protocol.SystemTime) {
	var total time.Duration
	for _, t := range times {
		total += t
	}
	slices.Sort(times)
	ticks := Milliseconds(len(times))
	r.MeanTick, r.P99Tick, r.WorstTick = milliseconds(total)/ticks, milliseconds(times[len(times)*99/100]), milliseconds(times[len(times)-1])
	r.MeanBudget, r.P99Budget = float64(r.MeanTick/milliseconds(budget)), float64(r.P99Tick/milliseconds(budget))
	for _, s := range systems {
		if i := slices.IndexFunc(r.Systems, func(c SystemCost) bool { return c.Name == s.Name }); i >= 0 {
			r.Systems[i].Mean += milliseconds(s.Took) / ticks
		} else {
			r.Systems = append(r.Systems, SystemCost{s.Name, milliseconds(s.Took) / ticks})
		}
	}
	slices.SortStableFunc(r.Systems, func(a, b SystemCost) int { return cmp.Compare(b.Mean, a.Mean) })
}
