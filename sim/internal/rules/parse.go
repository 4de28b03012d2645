package rules

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/tomlfile"
)

//go:embed rules.toml
var builtin []byte

// longestText is far more than any real rules need.
const longestText = 1 << 20

// Builtin returns the rules that the game ships with.
var Builtin = sync.OnceValue(func() *Rules {
	r, err := Parse("rules.toml", nil)
	if err != nil {
		panic(err)
	}
	return r
})

// Parse reads rules on top of the built-in ones: whatever the text does not
// name keeps its built-in value, and goods and buildings are matched by name.
// Those that the text lists come first, so a saved game's numbering holds.
func Parse(name string, text []byte) (*Rules, error) {
	if len(text) > longestText {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB", name, longestText>>20)
	}
	file, err := tomlfile.Decode(name, text, &Rules{})
	if err != nil {
		return nil, err
	}
	var base, changes table
	if err := toml.Unmarshal(builtin, &base); err != nil {
		return nil, fmt.Errorf("built-in rules: %w", err)
	}
	if err := toml.Unmarshal(file.Text(), &changes); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	merged, err := toml.Marshal(overlay(base, changes))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r := &Rules{}
	if _, err := tomlfile.Decode(name, merged, r); err != nil {
		return nil, err
	}
	return r, r.resolve(file)
}

// Text returns the rules with every value spelled out, for a save to carry.
func (r *Rules) Text() []byte {
	text, err := toml.Marshal(r)
	if err != nil {
		panic(err) // Rules holds nothing that TOML cannot
	}
	return text
}

// table is a TOML table whose shape Rules has already vouched for.
type table = map[string]any

// overlay returns base with changes made to it. A list of amounts is one value,
// so that a cost can lose a good.
func overlay(base, changes table) table {
	for key, change := range changes {
		key = strings.ToLower(key)
		baseTable, isTable := base[key].(table)
		baseList, isList := base[key].([]any)
		changeTable, _ := change.(table)
		changeList, _ := change.([]any)
		switch {
		case isTable && !slices.Contains([]string{"cost", "takes", "makes", "stock"}, key):
			overlay(baseTable, changeTable)
		case isList && (key == "good" || key == "building"):
			base[key] = overlayByName(baseList, changeList)
		default:
			base[key] = change
		}
	}
	return base
}

func overlayByName(base, changes []any) (merged []any) {
	for _, change := range changes {
		given, _ := change.(table)
		entry := overlay(table{}, given)
		if i := slices.IndexFunc(base, func(b any) bool { return b.(table)["name"] == entry["name"] }); i >= 0 {
			entry = overlay(base[i].(table), entry)
			base = slices.Delete(base, i, i+1)
		}
		merged = append(merged, entry)
	}
	return append(merged, base...)
}
