package rules

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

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
	if last := lastParsed.Load(); last != nil && last.text == string(text) {
		return last.rules, nil
	}
	r, err := parseOver(builtin, baseRuleset{}, Layer{Name: name, Text: text})
	if err == nil {
		lastParsed.Store(&parsed{string(text), r})
	}
	return r, err
}

type parsed struct {
	text  string
	rules *Rules
}

// lastParsed spares reading the same rules again, which is most of loading a small save of the same game.
var lastParsed atomic.Pointer[parsed]

// Override is Parse on top of these rules. An empty text changes nothing.
func (r *Rules) Override(name string, text []byte) (*Rules, error) {
	if len(text) == 0 {
		return r, nil
	}
	return parseOver(r.Text(), r.base, Layer{Name: name, Text: text})
}

func parseOver(under []byte, base baseRuleset, layer Layer) (*Rules, error) {
	file, _, err := layer.decode()
	if err != nil {
		return nil, err
	}
	r, err := merge(under, Layer{Name: layer.Name, Text: file.Text()}, listedFirst)
	if err != nil {
		return nil, err
	}
	r.base = base
	return r, r.resolve(file)
}

// Source returns the built-in rules.toml, comments and all.
func Source() []byte { return slices.Clone(builtin) }

// decode checks a layer's keys and types, and returns its file and the values that it lists.
func (l Layer) decode() (*tomlfile.File, *Rules, error) {
	if len(l.Text) > longestText {
		return nil, nil, fmt.Errorf("%s: larger than the limit of %d MiB", l.Name, longestText>>20)
	}
	listed := &Rules{}
	file, err := tomlfile.Decode(l.Name, l.Text, listed)
	return file, listed, err
}

// merge returns unchecked rules. The layer's text is that of a decoded file.
func merge(under []byte, layer Layer, order ordering) (*Rules, error) {
	var base, changes table
	if err := toml.Unmarshal(under, &base); err != nil {
		return nil, fmt.Errorf("the rules under %s: %w", layer.Name, err)
	}
	if err := toml.Unmarshal(layer.Text, &changes); err != nil {
		return nil, fmt.Errorf("%s: %w", layer.Name, err)
	}
	merged, err := toml.Marshal(fillWorldDefaults(order.overlay(base, changes)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", layer.Name, err)
	}
	// Both texts have had their keys checked, which is most of the cost of reading one.
	r := &Rules{}
	if err := toml.Unmarshal(merged, r); err != nil {
		return nil, fmt.Errorf("%s: %w", layer.Name, err)
	}
	return r, nil
}

// Text returns the rules with every value spelled out, for a save to carry.
func (r *Rules) Text() []byte {
	text, err := toml.Marshal(r)
	if err != nil {
		panic(err) // Every field of Rules can be written as TOML.
	}
	return text
}

// table is a TOML table that has already been decoded into Rules, so its shape is known to be right.
type table = map[string]any

// ordering is where the goods and buildings that a text lists end up.
type ordering uint8

const (
	listedFirst ordering = iota
	newLast              // New entries go last, and the others stay where they were.
)

// wholeValues are the tables that a change replaces whole, so that a cost can lose a good.
var wholeValues = []string{"cost", "takes", "makes", "least", "stock", "raised_by", "leaves", "achieve", "sideline"}

// namedLists are the lists, besides those of goods and buildings, whose entries are matched by name.
var namedLists = []string{"rank", "amenity", "season", "hazard", "happiness_part", "ground"}

// overlay returns base with changes made to it.
func (o ordering) overlay(base, changes table) table {
	for key, change := range changes {
		key = strings.ToLower(key)
		baseTable, isTable := base[key].(table)
		baseList, isList := base[key].([]any)
		changeTable, _ := change.(table)
		changeList, many := change.([]any)
		switch {
		case key == replaceKey: // It says how its table is merged, and is no rule.
		case isTable && replaces(changeTable) && !slices.Contains(wholeValues, key):
			base[key] = o.overlay(table{}, changeTable)
		case isTable && !slices.Contains(wholeValues, key):
			o.overlay(baseTable, changeTable)
		case isList && (key == "good" || key == "building"):
			if !many { // [building] for [[building]], which the decoder takes as a list of one
				changeList = []any{change}
			}
			base[key] = o.overlayByName(baseList, changeList, key == "good" && o == newLast)
		case isList && slices.Contains(namedLists, key): // These are never renumbered by being listed.
			if !many {
				changeList = []any{change}
			}
			base[key] = newLast.overlayByName(baseList, changeList, false)
		case changeTable != nil && !slices.Contains(wholeValues, key):
			base[key] = o.overlay(table{}, changeTable) // This puts its keys in lower case, for a later layer to find.
		default:
			base[key] = change
		}
	}
	return base
}

// overlayByName merges two lists of entries by name. It matches each entry of base at most once, so
// that a name listed twice stays twice for the checks to find. If noTarget is set, a new entry has no
// stock target unless it gives one, because with a target of zero nobody would make the good.
func (o ordering) overlayByName(base, changes []any, noTarget bool) []any {
	var listed, added []any
	blank := table{}
	if noTarget {
		blank["target"] = -1
	}
	unmatched := slices.Clone(base)
	for _, change := range changes {
		given, _ := change.(table)
		entry := o.overlay(table{}, given)
		if i := slices.IndexFunc(unmatched, func(b any) bool { return b.(table)["name"] == entry["name"] }); i >= 0 {
			matched := unmatched[i].(table)
			if replaces(given) {
				clear(matched)
				maps.Copy(matched, blank)
			}
			entry = o.overlay(matched, entry)
			unmatched = slices.Delete(unmatched, i, i+1)
		} else {
			entry = o.overlay(maps.Clone(blank), entry)
			added = append(added, entry)
		}
		listed = append(listed, entry)
	}
	if o == listedFirst {
		return append(listed, unmatched...)
	}
	return append(base, added...)
}
