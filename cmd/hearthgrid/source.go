package main

import (
	"fmt"
	"os"
	"slices"

	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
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

// layOut opens a source with no window, behind a progress bar. It says on standard error where the mods are not
// what they may seem.
func layOut(from source.Source, seed int64, loader *modrules.Loader) (*sim.Game, error) {
	making, isSave := newProgress("Laying out", int64(protocol.Full)), false
	game, err := from.Open(source.Options{Seed: seed, Progress: making.share, LoadMods: loader.Load, Saved: func() { isSave = true }})
	making.close()
	if err == nil {
		collectSoonerIfLarge(game)
	}
	switch {
	case err != nil:
	case isSave:
		note(modrules.MissingNote(game.Mods(), loader.Reports))
		noteUnusedRules(game.Mods(), modrules.WithRules(loader.Rules))
	default:
		noteClashes(loader)
	}
	return game, err
}

// noteUnusedRules says that the mods given with a save do not change its rules. It may have been played with some of them.
func noteUnusedRules(saved, given []state.Mod) {
	var kept, others []state.Mod
	for _, mod := range given {
		if slices.Contains(saved, mod) {
			kept = append(kept, mod)
		} else {
			others = append(others, mod)
		}
	}
	const remedy = " `hearthgrid migrate` with --mod carries it on under them."
	if len(kept) > 0 {
		note("A save keeps its own copy of the rules of " + modrules.Named(kept) + ", so any later changes to them do not apply." + remedy)
	}
	if len(others) > 0 {
		note("A save keeps its own rules, so the rules of " + modrules.Named(others) + " do not apply." + remedy)
	}
}

func noteClashes(loader *modrules.Loader) {
	for _, r := range loader.Reports {
		for _, clash := range r.Clashes {
			note(clash)
		}
	}
}

// note leaves standard output to the report. It does nothing with an empty text.
func note(text string) {
	if text != "" {
		fmt.Fprintln(os.Stderr, "note:", text)
	}
}

func (f modFlag) loader() *modrules.Loader { return &modrules.Loader{Given: f.Mods} }
