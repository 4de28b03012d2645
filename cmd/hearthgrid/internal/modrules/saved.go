package modrules

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/assets/mods"
	"hearthgrid/sim/state"
)

// Named returns some mods as a list. A save may come from anywhere, so each is quoted.
func Named(list []state.Mod) string {
	var names []string
	for _, mod := range list {
		names = append(names, fmt.Sprintf("%q", strings.TrimSpace(mod.Name+" "+mod.Version)))
	}
	return strings.Join(names, ", ")
}

// WithRules returns the mods that some rule files are from.
func WithRules(files []mods.RuleFile) (list []state.Mod) {
	for _, file := range files {
		list = append(list, state.Mod{Name: file.Mod, Version: file.Version})
	}
	return list
}

// Missing returns those of a save's mods that are not in use, in any version.
func Missing(saved []state.Mod, inUse []mods.Report) []state.Mod {
	return slices.DeleteFunc(slices.Clone(saved), func(mod state.Mod) bool {
		return slices.ContainsFunc(inUse, func(r mods.Report) bool { return !r.LeftOut && mods.SameName(r.Name, mod.Name) })
	})
}

// MissingNote returns a sentence about the mods that a save has and that are not in use, or "" if there are none.
func MissingNote(saved []state.Mod, inUse []mods.Report) string {
	missing := Missing(saved, inUse)
	if len(missing) == 0 {
		return ""
	}
	return "This save was played with mods that are missing: " + Named(missing) + ". It keeps their rules, but not their art or sounds."
}
