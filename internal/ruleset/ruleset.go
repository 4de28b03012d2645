// Package ruleset is the names of the rulesets, which the simulation, the window and the
// command line share. The rules themselves are in sim/internal/rules. It imports tomlfile.
package ruleset

import (
	"strings"

	"hearthgrid/internal/tomlfile"
)

// The rulesets.
const (
	Classic = "classic"
	Full    = "full"
)

// Names returns every ruleset's name, the default first.
func Names() []string { return []string{Classic, Full} }

// Choose returns the ruleset that someone named. The empty name is Classic.
func Choose(typed string) (string, error) {
	if typed == "" {
		return Classic, nil
	}
	i, err := tomlfile.Choose("ruleset", typed, Names())
	return Names()[i], err
}

// Renamed returns what a ruleset's building is called once a mod has taken its name.
func Renamed(ruleset, building string) string { return ruleset + "_" + building }

// Original undoes Renamed, however often it was applied. Any other name is returned as it is.
func Original(building string) string {
	for _, name := range Names() {
		if rest, renamed := strings.CutPrefix(building, name+"_"); renamed {
			return Original(rest)
		}
	}
	return building
}

// IndexOfBuiltIn returns where among a game's buildings the one is that the ruleset calls name, even if
// mods have taken that name. It returns -1 if there is none.
func IndexOfBuiltIn[Building any](buildings []Building, nameOf func(*Building) string, name string) int {
	found, longest := -1, 0
	for i := range buildings {
		if own := nameOf(&buildings[i]); len(own) > longest && (own == name || Original(own) == name) {
			found, longest = i, len(own)
		}
	}
	return found
}
