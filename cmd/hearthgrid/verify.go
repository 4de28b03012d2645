package main

import (
	"cmp"
	"errors"
	"fmt"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

type verifyCommand struct {
	Save string `arg:"" help:"The save whose history to replay."`
	parallel
}

func (verifyCommand) Help() string {
	return "The exit status is 1 if the replay differs from what the save recorded. What another version of the simulation played is named, and not replayed.\n\nExample: hearthgrid verify day2.hgsave"
}

func (c verifyCommand) Run(to console) error {
	if err := c.check(); err != nil {
		return err
	}
	game, save, err := savestore.Load(c.Save)
	if err != nil {
		return err
	}
	past := &save.Record.History
	if past.Simulation != sim.Version || game.Earliest() > 0 {
		_, err := fmt.Fprintln(to.out, notReplayed(game, past))
		if err != nil || past.Simulation != sim.Version {
			return err
		}
	}
	game.SetWorkers(c.workers())
	bar := newProgress("Replaying", int64(game.Tick()-game.Earliest()))
	err = game.Verify(func(tick protocol.Tick) { bar.ticks(tick - game.Earliest()) })
	bar.close()
	if divergence, diverged := errors.AsType[*sim.Divergence](err); diverged {
		_, err := fmt.Fprintf(to.out, "Not verified: %v.\n", divergence)
		return cmp.Or(err, errFound)
	} else if err != nil {
		return fmt.Errorf("%s: %w", c.Save, err)
	}
	_, err = fmt.Fprintf(to.out, "Verified: ticks %d to %d replay to hash %s (commands: %d, digests: %d).\n",
		game.Earliest(), game.Tick(), game.Hash(), len(past.Log)-int(past.Start.Commands), len(past.Digests))
	return err
}

// notReplayed describes the part of a history that other versions of the simulation played.
func notReplayed(game *sim.Game, past *state.History) string {
	var versions string
	if past.Simulation != sim.Version {
		versions = fmt.Sprintf(" (%d; this is %d)", past.Simulation, sim.Version)
	}
	stored := "None of its moments can be gone back to"
	if archived := game.Archived(); len(archived) > 0 {
		stored = fmt.Sprint("You can still rewind to its stored moments, at ticks ", archived)
	}
	return fmt.Sprintf("Not replayed: ticks 0 to %d were recorded by another version of the simulation%s. That is no fault. %s.", game.Earliest(), versions, stored)
}
