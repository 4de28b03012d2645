package sim

import (
	"cmp"
	"slices"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Overlap says what the last of some mods does to those before it under a ruleset, in sentences that name
// both. In a clash, both define the same thing and the two are merged. The mods need not be sound.
func Overlap(ruleset string, mods []RuleFile) (clashes, overrides []string) {
	base, err := rules.Ruleset(ruleset)
	if err != nil {
		return nil, nil
	}
	overlap := base.OverlapOfLast(mods)
	return overlap.Clashes, overlap.Overrides
}

// LikelySlips words the values in the last of some mods that the rules allow, but that were probably not
// meant. There are none unless the mods are sound under the ruleset.
func LikelySlips(rulesetName string, mods []RuleFile) []string {
	base, err := rules.Ruleset(rulesetName)
	if err != nil || len(mods) == 0 {
		return nil
	}
	full, fullErr := rules.Ruleset(ruleset.Full)
	before, beforeErr := base.With(mods[:len(mods)-1])
	after, afterErr := base.With(mods)
	if cmp.Or(fullErr, beforeErr, afterErr) != nil {
		return nil
	}
	return after.SlipsSince(before, full)
}

// Mods returns those whose rules the game has, the later winning.
func (g *Game) Mods() []state.Mod { return slices.Clone(g.inner.Mods) }

// UnusedGoods returns the names of the goods for which the game's rules have no use.
func (g *Game) UnusedGoods() []string { return g.world.Rules.UnusedGoods() }

// modsOf returns the mods that a game records: those of its layers that are from one.
func modsOf(layers []RuleFile) (mods []state.Mod) {
	for _, file := range layers {
		if file.Mod != "" {
			mods = append(mods, state.Mod{Name: file.Mod, Version: file.Version})
		}
	}
	return mods
}

// unifyCategories spells each page of the build bar as most of its kinds do, so that one whose category
// differs only in letter case or spaces is on the same page.
func unifyCategories(kinds []protocol.Kind) {
	counts, spellings := map[string]int{}, map[string]string{}
	for i := range kinds {
		counts[kinds[i].Category]++
	}
	for i := range kinds {
		own := kinds[i].Category
		if best, met := spellings[rules.PageOf(own)]; !met || counts[own] > counts[best] {
			spellings[rules.PageOf(own)] = own
		}
	}
	for i := range kinds {
		kinds[i].Category = spellings[rules.PageOf(kinds[i].Category)]
	}
}
