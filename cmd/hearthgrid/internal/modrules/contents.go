package modrules

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/assets/mods"
	"hearthgrid/internal/blueprint"
	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
	"hearthgrid/sim/scenario"
)

// StartScenario starts a mod's scenario with the mods that are in use, which options.LoadMods gives. Those that
// the scenario lists itself are for playing its file alone, and are not read.
func StartScenario(file mods.Document, options scenario.Options) (*sim.Game, error) {
	load := options.LoadMods
	options.LoadMods = func(ruleset string, _ []string) ([]sim.RuleFile, error) { return load(ruleset, nil) }
	return scenario.Parse(file.Path, file.Text, options)
}

// Always returns a LoadMods that gives the same rules whatever it is asked.
func Always(files []mods.RuleFile) func(string, []string) ([]sim.RuleFile, error) {
	return func(string, []string) ([]sim.RuleFile, error) { return Layers(files), nil }
}

// CheckContents starts each scenario of some mods and reads each blueprint, and adds what is wrong to their
// Reports. It does nothing while the rules have a mistake, which every one of those files might repeat.
func CheckContents(stack *mods.Stack, rulesetName string) {
	game, err := smallGame(rulesetName, stack.Rules)
	if err != nil {
		return
	}
	noteSlips(stack, rulesetName)
	for _, file := range stack.Scenarios {
		report := reportOn(stack, file)
		switch started, err := StartScenario(file, scenario.Options{LoadMods: Always(stack.Rules)}); {
		case err != nil && !slices.ContainsFunc(report.Findings, func(e error) bool { return e.Error() == err.Error() }):
			report.Findings = append(report.Findings, err)
		case err == nil && started.Catalog().Story.Title == "":
			report.Notes = append(report.Notes, file.Path+": it has no title, so the menu shows its file's name and remembers no win")
		}
	}
	kinds := game.Catalog().Kinds
	for _, file := range stack.Blueprints {
		report := reportOn(stack, file)
		if _, err := blueprint.Parse(string(file.Text), kinds); err != nil && suitsFull(file, stack.Rules) {
			report.Notes = append(report.Notes, fmt.Sprintf("%s: it can be used under full, but not under %s: %v", file.Path, cmp.Or(rulesetName, ruleset.Classic), err))
		} else if err != nil {
			report.Findings = append(report.Findings, fmt.Errorf("%s: %w", file.Path, err))
		}
	}
}

func noteSlips(stack *mods.Stack, rulesetName string) {
	for i, file := range stack.Rules {
		report := &stack.Reports[slices.IndexFunc(stack.Reports, func(r mods.Report) bool { return r.Name == file.Mod })]
		for _, slip := range sim.LikelySlips(rulesetName, Layers(stack.Rules[:i+1])) {
			report.Notes = append(report.Notes, file.Name+": "+slip)
		}
	}
}

func suitsFull(file mods.Document, rules []mods.RuleFile) bool {
	game, err := smallGame(ruleset.Full, rules)
	if err == nil {
		_, err = blueprint.Parse(string(file.Text), game.Catalog().Kinds)
	}
	return err == nil
}

func reportOn(stack *mods.Stack, file mods.Document) *mods.Report {
	return &stack.Reports[slices.IndexFunc(stack.Reports, func(r mods.Report) bool { return r.Path == file.ModPath })]
}
