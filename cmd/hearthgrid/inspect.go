package main

import "hearthgrid/cmd/hearthgrid/internal/savestore"

type inspectCommand struct {
	Save string `arg:"" help:"The save to look into."`
	reporting
}

func (inspectCommand) Help() string { return "Example: hearthgrid inspect day2.hgsave --json --full" }

func (c inspectCommand) Run(to console) error {
	game, save, err := savestore.Load(c.Save)
	if err != nil {
		return err
	}
	return c.print(to.out, game, save.Version)
}
