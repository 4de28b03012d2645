package main

import (
	"cmp"
	"fmt"
	"io"

	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/cmd/hearthgrid/internal/verdict"
	"hearthgrid/sim/protocol"
)

type verifyCommand struct {
	Save   string `arg:"" help:"The save whose history to replay."`
	JSON   bool   `help:"Print the result as JSON."`
	Strict bool   `help:"Exit with 1 if any of the history could not be replayed."`
	parallel
}

func (verifyCommand) Help() string {
	return "The exit status is 1 if the replay differs from what the save recorded. What another version of the simulation played, or was thinned out of a long history, is named, and not replayed.\n\nExample: hearthgrid verify day2.hgsave"
}

func (c verifyCommand) Run(to console) error {
	if err := c.check(); err != nil {
		return err
	}
	game, save, err := savestore.Load(c.Save)
	if err != nil {
		return err
	}
	game.SetWorkers(c.workers())
	bar := newProgress("Replaying", int64(game.Tick()-game.Earliest()))
	result, err := verdict.Of(game, &save.Record.History, func(tick protocol.Tick) { bar.ticks(tick - game.Earliest()) })
	bar.close()
	if err != nil {
		return fmt.Errorf("%s: %w", c.Save, err)
	}
	if c.JSON {
		err = output.JSON(to.out, result)
	} else {
		_, err = io.WriteString(to.out, result.Text(c.Strict))
	}
	if result.Divergence != nil || c.Strict && !result.Complete {
		return cmp.Or(err, errFound)
	}
	return err
}
