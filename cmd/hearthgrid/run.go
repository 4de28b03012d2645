package main

import (
	"errors"
	"fmt"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// runSeed is the seed of a new game with no --seed, so that runs repeat.
const runSeed = 1

type runCommand struct {
	sourceFlags
	modFlag
	reporting
	Ticks protocol.Tick `required:"" placeholder:"N" help:"How many more ticks to run: 30 to a second, 7200 to a day."`
	headless
	Check bool `help:"Verify the invariants along the way, and fail naming the first that breaks."`
}

func (runCommand) Help() string {
	return "Example: hearthgrid run camp --ticks 7200 --check --save day2.hgsave"
}

func (c runCommand) Run(to console) error {
	if c.Ticks < 0 {
		return fmt.Errorf("--ticks is %d; it must be 0 or more", c.Ticks)
	}
	out, err := c.claim()
	if err != nil {
		return err
	}
	defer out.Release()
	game, err := layOut(c.source(), runSeed, c.loader())
	if err != nil {
		return err
	}
	game.SetWorkers(c.workers())
	if crash := game.Guard(func() { err = c.advance(game) }); crash != nil {
		return fmt.Errorf("%s\n\n%s", savestore.ReportCrash(crash), crash.Stack)
	} else if err != nil {
		return err
	}
	unsaved := saveTo(out, game)
	return errors.Join(c.print(to.out, game, saves.Version), unsaved)
}

func (c runCommand) advance(game *sim.Game) error {
	const stride = 64 // ticks between updates of the bar
	running := newProgress("Running", int64(c.Ticks))
	defer running.close()
	for done := range c.Ticks {
		if done%stride == 0 {
			running.ticks(done)
			game.Checkpoint()
		}
		if !c.Check {
			game.Step()
		} else if err := game.StepChecked(); err != nil {
			return err
		}
	}
	if c.Check {
		return game.Check()
	}
	return nil
}
