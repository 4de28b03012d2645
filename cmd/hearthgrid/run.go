package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

// runSeed is the seed of a new game with no --seed, so that runs repeat.
const runSeed = 1

// mostWorkers is more than any machine has use for.
const mostWorkers = 1024

type runCommand struct {
	source
	reporting
	Ticks   int64  `required:"" placeholder:"N" help:"How many more ticks to run: 30 to a second, 7200 to a day."`
	Save    string `placeholder:"OUT" help:"Save the game here afterwards."`
	Workers *int   `placeholder:"N" help:"Goroutines that a step may use (default: the number of cores). It changes no outcome."`
	Check   bool   `help:"Verify the invariants along the way, and fail naming the first that breaks."`
}

func (runCommand) Help() string {
	return "Example: hearthgrid run camp --ticks 7200 --check --save day2.hgsave"
}

func (c runCommand) Run(to console) error {
	workers := runtime.NumCPU()
	if c.Workers != nil {
		workers = *c.Workers
	}
	switch {
	case c.Ticks < 0:
		return fmt.Errorf("--ticks is %d; it must be 0 or more", c.Ticks)
	case workers < 1 || workers > mostWorkers:
		return fmt.Errorf("--workers is %d; it must be from 1 to %d", workers, mostWorkers)
	}
	if err := c.checkDestination(); err != nil {
		return err
	}
	game, err := c.open(runSeed)
	if err != nil {
		return err
	}
	game.SetWorkers(workers)
	if err := c.advance(game); err != nil {
		return err
	}
	if c.Save != "" {
		err = saves.Write(c.Save, game.Record())
	}
	return errors.Join(c.print(to.out, game, saves.Version), err)
}

// checkDestination fails before a long run rather than after it.
func (c runCommand) checkDestination() error {
	if strings.EqualFold(filepath.Ext(c.Save), ".toml") {
		return fmt.Errorf("cannot save to %s: that is a scenario's name; end it in %s", c.Save, saves.Extension)
	}
	if info, err := os.Stat(c.Save); err == nil && info.IsDir() {
		return fmt.Errorf("cannot save to %s: it is a folder", c.Save)
	}
	if info, err := os.Stat(filepath.Dir(c.Save)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot save to %s: there is no folder %s", c.Save, filepath.Dir(c.Save))
	}
	return nil
}

func (c runCommand) advance(game *sim.Game) error {
	const stride = 256 // ticks between updates of the bar
	bar := progressbar.NewOptions64(max(c.Ticks, 1),
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	defer func() { _ = bar.Finish() }() // a bar that cannot be drawn spoils no run
	for done := range c.Ticks {
		if done%stride == 0 {
			_ = bar.Set64(done)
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
