package main

import (
	"cmp"

	"hearthgrid/cmd/hearthgrid/internal/savediff"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
)

type diffCommand struct {
	A   string `arg:"" help:"A save."`
	B   string `arg:"" help:"Another."`
	All bool   `help:"List every difference, not only the first 20 of each component."`
}

func (diffCommand) Help() string {
	return "It compares the state, the rules and the commands to come, and not the history or the format. " +
		"The exit status is 1 if they differ.\n\nExample: hearthgrid diff noon.hgsave day2.hgsave"
}

func (c diffCommand) Run(to console) error {
	a, _, errA := savestore.Load(c.A)
	b, _, errB := savestore.Load(c.B)
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	differ, err := savediff.Print(to.out, a, b, c.All)
	if err == nil && differ {
		return errFound
	}
	return err
}
