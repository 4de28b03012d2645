package main

import (
	"errors"
	"fmt"

	"hearthgrid/cmd/hearthgrid/internal/benchreport"
	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/sim"
	"hearthgrid/sim/bench"
	"hearthgrid/sim/protocol"
)

// mostTimedTicks bounds the memory that the times of single ticks take.
const mostTimedTicks = 1000 * protocol.TicksPerDay

type benchTownCommand struct {
	People int32         `required:"" placeholder:"N" help:"How many live in the town."`
	Ticks  protocol.Tick `default:"7200" placeholder:"N" help:"How many ticks to time (default: a whole day, 7200)."`
	Edits  bool          `help:"Tear up a street, or order a road or a wall, every second."`
	rulesetFlag
	modFlag
	headless
	JSON bool `help:"Print the result as JSON."`
}

func (benchTownCommand) Help() string {
	return "Example: hearthgrid bench town --people 100000 --save metropolis.hgsave"
}

func (c benchTownCommand) Run(to console) error {
	switch {
	case c.People == 0:
		return errors.New("--people is 0; a town needs some")
	case c.Ticks < 0 || c.Ticks > mostTimedTicks:
		return fmt.Errorf("--ticks is %d; it must be from 0 to %d", c.Ticks, mostTimedTicks)
	}
	out, err := c.claim()
	if err != nil {
		return err
	}
	defer out.Release()
	game, err := c.layOutTown()
	if err != nil {
		return err
	}
	game.SetWorkers(c.workers())
	timing := newProgress("Timing", int64(c.Ticks))
	r := benchreport.Town{Workers: c.workers(), TownResult: bench.Town(game, bench.TownOptions{Ticks: c.Ticks, Edits: c.Edits, Progress: timing.ticks})}
	timing.close()
	unsaved := saveTo(out, game)
	if c.JSON {
		return errors.Join(output.JSON(to.out, r), unsaved)
	}
	return errors.Join(output.Columns(to.out, r.Text()), unsaved)
}

func (c benchTownCommand) layOutTown() (*sim.Game, error) {
	layers, err := c.loader().Load(c.Ruleset, nil)
	if err != nil {
		return nil, err
	}
	making := newProgress("Laying out", int64(protocol.Full))
	defer making.close()
	return sim.New(sim.Setup{Seed: runSeed, People: c.People, Progress: making.share, Ruleset: c.Ruleset, Mods: layers})
}
