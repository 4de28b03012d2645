package main

import (
	"fmt"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/saves"
)

type migrateCommand struct {
	Save string `arg:"" help:"A save of any format."`
	Out  string `arg:"" help:"Where to write it. This may be the same file."`
}

func (migrateCommand) Help() string { return "Example: hearthgrid migrate day2.hgsave current.hgsave" }

// Run writes the record as it was read, so that even a history which this version
// cannot replay is kept.
func (c migrateCommand) Run(to console) error {
	out, err := claimOutput(c.Out)
	if err != nil {
		return err
	}
	defer out.Release()
	game, save, err := savestore.Load(c.Save)
	if err != nil {
		return err
	}
	save.Record.Summary, save.Record.Rules = game.Summary(), game.Rules()
	if err := out.Write(save.Record); err != nil {
		return err
	}
	_, err = fmt.Fprintf(to.out, "Wrote %s in format %d, from format %d.\n", c.Out, saves.Version, save.Version)
	return err
}
