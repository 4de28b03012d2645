package sim

import (
	"slices"
	"strings"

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
	page := func(category string) string { return strings.ToLower(strings.Join(strings.Fields(category), " ")) }
	counts, spellings := map[string]int{}, map[string]string{}
	for i := range kinds {
		counts[kinds[i].Category]++
	}
	for i := range kinds {
		own := kinds[i].Category
		if best, met := spellings[page(own)]; !met || counts[own] > counts[best] {
			spellings[page(own)] = own
		}
	}
	for i := range kinds {
		kinds[i].Category = spellings[page(kinds[i].Category)]
	}
}
