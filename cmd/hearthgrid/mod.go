package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"hearthgrid/assets/mods"
	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
)

type modCommand struct {
	Init  modInitCommand  `cmd:"" help:"Write an editable copy of the built-in art and rules."`
	Check modCheckCommand `cmd:"" help:"List all that is wrong with a mod."`
}

type modInitCommand struct {
	Dir string `arg:"" help:"The new mod's folder. No file in it is overwritten."`
}

func (modInitCommand) Help() string { return "Example: hearthgrid mod init mymod" }

func (c modInitCommand) Run(to console) error {
	sheets, err := mods.Init(mods.InitOptions{Folder: c.Dir, Rules: sim.BuiltinRules(), Judge: modrules.Judge(ruleset.Classic)})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(to.out, "Wrote mod.toml, rules.toml and %d sheets to %s.\n"+
		"Sheets show as you save them in: hearthgrid play --mod %[2]q\n", sheets, c.Dir)
	return err
}

type modCheckCommand struct {
	Path  string   `arg:"" help:"The mod: a folder or a zip."`
	Under []string `name:"mod" sep:"none" placeholder:"PATH" help:"A mod that it builds on, or is to be used with. It may be repeated."`
	rulesetFlag
}

func (modCheckCommand) Help() string { return "Example: hearthgrid mod check mymod" }

func (c modCheckCommand) Run(to console) error {
	stack, err := mods.Load(mods.LoadOptions{Paths: append(c.Under, c.Path), Judge: modrules.Judge(c.Ruleset)})
	if err != nil {
		return err
	}
	modrules.CheckContents(stack, c.Ruleset)
	var b strings.Builder
	var found error
	for _, r := range stack.Reports {
		for _, finding := range r.Findings {
			fmt.Fprintln(&b, finding)
			found = errFound
		}
		for _, note := range slices.Concat(r.Clashes, r.Overrides, r.Notes) {
			fmt.Fprintln(&b, "note:", note)
		}
		if about := describeMod(r, stack); about != "" {
			fmt.Fprintf(&b, "%s %s\n", r.Name, about)
		}
		fmt.Fprintf(&b, "%s: sprites %d, findings %d\n", strings.TrimSpace(r.Name+" "+r.Version), r.Sprites, len(r.Findings))
	}
	_, err = io.WriteString(to.out, b.String())
	return cmp.Or(err, found)
}

// describeMod returns what a mod needs and what it offers besides rules and art, or "" if there is nothing to say.
func describeMod(r mods.Report, stack *mods.Stack) string {
	var parts []string
	add := func(words string, items []string) {
		if len(items) > 0 {
			parts = append(parts, words+" "+strings.Join(items, ", "))
		}
	}
	own := func(files []mods.Document) (names []string) {
		for _, file := range files {
			if file.ModPath == r.Path {
				names = append(names, file.Name)
			}
		}
		return names
	}
	add("depends on", r.Depends)
	add("has the scenarios", own(stack.Scenarios))
	add("has the blueprints", own(stack.Blueprints))
	add("has the sounds", r.Sounds)
	return strings.Join(parts, "; ")
}
