package main

import (
	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// sourceFlags is the flags that say which game to start.
type sourceFlags struct {
	File       string  `arg:"" optional:"" help:"A save (.hgsave), a scenario (.toml) or the name of a built-in scenario: ${scenarios}."`
	Seed       *int64  `placeholder:"N" help:"Seed of a new game."`
	Size       *int32  `placeholder:"N" help:"Side of a new game's map, from 64 to 4096 tiles (default 256)."`
	Difficulty *string `placeholder:"NAME" help:"Of a new game, or in place of a scenario's: gentle, normal (the default) or harsh."`
	Ruleset    *string `placeholder:"NAME" help:"Of a new game, or in place of a scenario's: classic (the default) or full."`
}

func (f sourceFlags) source() source.Source { return source.Source(f) }

// rulesetFlag is the flag of a command that takes no scenario.
type rulesetFlag struct {
	Ruleset string `placeholder:"NAME" help:"The ruleset: classic (the default) or full."`
}

// modFlag is the flag of whatever starts a game.
type modFlag struct {
	Mods []string `name:"mod" sep:"none" placeholder:"PATH" help:"Use a mod, which is a folder or a zip. It may be repeated, and the later wins."`
}

// mayorFlag is the flag of whatever the mayor can play.
type mayorFlag struct {
	Mayor bool `help:"Let the built-in mayor give the orders."`
}

// layOut opens a source with no window, behind a progress bar.
func layOut(from source.Source, seed int64, loader *modrules.Loader) (*sim.Game, error) {
	making := newProgress("Laying out", int64(protocol.Full))
	defer making.close()
	return from.Open(source.Options{Seed: seed, Progress: making.share, LoadMods: loader.Load})
}

func (f modFlag) loader() *modrules.Loader { return &modrules.Loader{Given: f.Mods} }
