package main

import (
	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// sourceFlags is the flags that say which game to start.
type sourceFlags struct {
	File       string  `arg:"" optional:"" help:"A save (.hgsave), a scenario (.toml) or the name of a built-in scenario: ${scenarios}."`
	Seed       *int64  `placeholder:"N" help:"Seed of a new game."`
	Size       *int32  `placeholder:"N" help:"Side of a new game's map, from 64 to 4096 tiles (default 256)."`
	Difficulty *string `placeholder:"NAME" help:"Of a new game: gentle, normal (the default) or harsh."`
}

func (f sourceFlags) source() source.Source { return source.Source(f) }

// modFlag is the flag of whatever starts a game.
type modFlag struct {
	Mods []string `name:"mod" sep:"none" placeholder:"PATH" help:"Use a mod, which is a folder or a zip. It may be repeated, and the later wins."`
}

// layOut starts a game under the mods' rules, behind a progress bar.
func (f modFlag) layOut(start func(scenario.Options) (*sim.Game, error)) (*sim.Game, error) {
	stack, err := modrules.Load(f.Mods)
	if err != nil {
		return nil, err
	}
	making := newProgress("Laying out", int64(protocol.Full))
	defer making.close()
	return start(scenario.Options{Progress: making.share, Mods: modrules.Layers(stack.Rules)})
}
