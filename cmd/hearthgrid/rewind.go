package main

import (
	"fmt"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/sim/protocol"
)

type rewindCommand struct {
	From string        `arg:"" name:"save" help:"The save to go back in."`
	To   protocol.Tick `required:"" placeholder:"TICK" help:"The tick to go back to. Its commands are not yet given."`
	Save string        `required:"" placeholder:"OUT" help:"Where to write the game as it was then."`
	parallel
}

func (rewindCommand) Help() string {
	return "A scenario's later commands are still to come in the new save. A player's are dropped.\n\n" +
		"Where another version of the simulation played, or a long history was thinned, only its stored moments can be reached; verify lists them.\n\n" +
		"Example: hearthgrid rewind day2.hgsave --to 3600 --save noon.hgsave"
}

func (c rewindCommand) Run(to console) error {
	if err := c.check(); err != nil {
		return err
	}
	out, err := claimOutput(c.Save)
	if err != nil {
		return err
	}
	defer out.Release()
	game, _, err := savestore.Load(c.From)
	if err != nil {
		return err
	}
	game.SetWorkers(c.workers())
	bar := newProgress("Replaying", int64(c.To))
	then, err := game.Rewind(c.To, bar.ticks)
	bar.close()
	if err != nil {
		return fmt.Errorf("cannot rewind %s: %w", c.From, err)
	}
	if err := out.Write(then.Record()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(to.out, "Wrote %s at tick %d, with hash %s.\n", c.Save, then.Tick(), then.Hash())
	return err
}
