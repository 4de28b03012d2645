package main

import (
	"cmp"

	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/cmd/hearthgrid/internal/savediff"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
)

type diffCommand struct {
	A    string `arg:"" help:"A save."`
	B    string `arg:"" help:"Another."`
	All  bool   `help:"List every difference, not only the first 20 of each component."`
	JSON bool   `help:"Print the differences as JSON."`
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
	result := savediff.Compare(a, b, c.All)
	var err error
	if c.JSON {
		err = output.JSON(to.out, result)
	} else {
		err = result.Print(to.out)
	}
	if err == nil && !result.Same {
		return errFound
	}
	return err
}
