package main

import (
	"errors"
	"fmt"
	"strings"

	"hearthgrid/sim"
	"hearthgrid/sim/bench"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// mostTimedTicks bounds the memory that the times of single ticks take.
const mostTimedTicks = 1000 * protocol.TicksPerDay

type benchTownCommand struct {
	People int32         `required:"" placeholder:"N" help:"How many live in the town."`
	Ticks  protocol.Tick `default:"7200" placeholder:"N" help:"How many ticks to time (default: a whole day, 7200)."`
	Edits  bool          `help:"Tear up a street, or order a road or a wall, every second."`
	modFlag
	headless
	JSON bool `help:"Print the result as JSON."`
}

func (benchTownCommand) Help() string {
	return "Example: hearthgrid bench town --people 100000 --save metropolis.hgsave"
}

type townResult struct {
	Workers int `json:"workers"`
	bench.TownResult
}

func (c benchTownCommand) Run(to console) error {
	switch {
	case c.People == 0:
		return errors.New("--people is 0; a town needs some")
	case c.Ticks < 0 || c.Ticks > mostTimedTicks:
		return fmt.Errorf("--ticks is %d; it must be from 0 to %d", c.Ticks, mostTimedTicks)
	}
	if err := c.check(); err != nil {
		return err
	}
	game, err := c.layOut(func(options scenario.Options) (*sim.Game, error) {
		return sim.New(sim.Setup{Seed: runSeed, People: c.People, Progress: options.Progress, Mods: options.Mods})
	})
	if err != nil {
		return err
	}
	game.SetWorkers(c.workers())
	timing := newProgress("Timing", int64(c.Ticks))
	r := townResult{c.workers(), bench.Town(game, bench.TownOptions{Ticks: c.Ticks, Edits: c.Edits, Progress: timing.ticks})}
	timing.close()
	unsaved := c.save(game)
	if c.JSON {
		return errors.Join(printJSON(to.out, r), unsaved)
	}
	return errors.Join(printColumns(to.out, r.text()), unsaved)
}

func (r townResult) text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "people\t%d at the start, %d at the end; %d died, %d left\n", r.People, r.Alive, r.Died, r.Left)
	fmt.Fprintf(&b, "ticks\t%d\nworkers\t%d\nhash\t%s\n", r.Ticks, r.Workers, r.Hash)
	fmt.Fprintf(&b, "walking\t%.1f%% on average, in %d trips\n", 100*r.WalkingShare, r.Trips)
	fmt.Fprintf(&b, "meals\t%d; %d people had none\nedits\t%d\n", r.Meals, r.Unfed, r.Edits)
	fmt.Fprintf(&b, "mean tick\t%.3f ms, %.3f of the budget\n", r.MeanTick, r.MeanBudget)
	fmt.Fprintf(&b, "p99 tick\t%.3f ms, %.3f of the budget\nworst tick\t%.3f ms\n", r.P99Tick, r.P99Budget, r.WorstTick)
	fmt.Fprintf(&b, "allocations\t%.2f a tick\npeak memory\t%d MB\n", r.AllocationsPerTick, r.PeakMemory/1e6)
	table(&b, "system\tms a tick", r.Systems, func(s bench.SystemCost) string { return fmt.Sprintf("%s\t%.3f", s.Name, s.Mean) })
	return b.String()
}
