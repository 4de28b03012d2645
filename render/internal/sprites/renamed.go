package sprites

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"hearthgrid/assets"
	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/protocol"
)

// WithRenamed returns the sheets with the built-in art of each building that was renamed
// because a mod took its name, unless a mod draws it under the new one. It reports
// whether it added any, and calls builtin only if there is such a building.
func WithRenamed(given map[string]assets.Sheet, catalog *protocol.Catalog, builtin func() (map[string]assets.Sheet, error)) (sheets map[string]assets.Sheet, changed bool, err error) {
	undrawn := slices.DeleteFunc(slices.Clone(catalog.Kinds), func(kind protocol.Kind) bool {
		return ruleset.Original(kind.Name) == kind.Name || given[kind.Name].Image != nil
	})
	if len(undrawn) == 0 {
		return given, false, nil
	}
	own, err := builtin()
	if err != nil {
		return nil, false, err
	}
	sheets = maps.Clone(given)
	for _, kind := range undrawn {
		original := ruleset.Original(kind.Name)
		ofKind := regexp.MustCompile(`^(icon_)?` + regexp.QuoteMeta(original) + `(_roof)?(_\d+)?(_lit|_smoke)?$`)
		for name, sheet := range own {
			match := ofKind.FindStringSubmatch(name)
			if match == nil {
				continue
			}
			renamed := match[1] + kind.Name + strings.TrimPrefix(name, match[1]+original)
			if sheets[renamed].Image == nil {
				sheets[renamed], changed = sheet, true
			}
		}
	}
	return sheets, changed, nil
}
