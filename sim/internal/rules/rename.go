package rules

import (
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/ruleset"
)

// renamedTitle is added to the title of a ruleset's building when a mod takes its name.
const renamedTitle = " (built-in)"

// freeNames returns the rules for a layer to be merged into. An entry that gives a shape
// defines a whole building. If the ruleset added one of that name, the mod may well be
// older than it and mean something else, so the ruleset's is renamed and both are kept.
// The result is not resolved.
func (r *Rules) freeNames(layer []Kind) (*Rules, error) {
	free := &Rules{base: baseRuleset{r.base.name, slices.Clone(r.base.added)}}
	if err := toml.Unmarshal(r.Text(), free); err != nil {
		return nil, err
	}
	for _, entry := range layer {
		added := slices.Index(free.base.added, entry.Name)
		if entry.Shape == "" || entry.Replace || added < 0 {
			continue
		}
		name := entry.Name
		for indexOfKind(free.Kinds, name) >= 0 || indexOfKind(layer, name) >= 0 {
			name = ruleset.Renamed(r.base.name, name)
		}
		kind := &free.Kinds[indexOfKind(free.Kinds, entry.Name)]
		kind.Name, kind.Title = name, strings.TrimSuffix(kind.Title, renamedTitle)+renamedTitle
		free.base.added[added] = name
		renameReferences(reflect.ValueOf(free).Elem(), false, entry.Name, name)
	}
	return free, nil
}

func indexOfKind(kinds []Kind, name string) int {
	return slices.IndexFunc(kinds, func(k Kind) bool { return k.Name == name })
}

// renameReferences changes a building's name wherever it stands under v in a field that
// is tagged `names:"building"`: as its text, an item of its list or a key of its map.
func renameReferences(v reflect.Value, tagged bool, from, to string) {
	switch v.Kind() {
	case reflect.String:
		if tagged && v.String() == from {
			v.SetString(to)
		}
	case reflect.Pointer:
		renameReferences(v.Elem(), tagged, from, to)
	case reflect.Slice:
		for i := range v.Len() {
			renameReferences(v.Index(i), tagged, from, to)
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			// A map's entry cannot be changed in place.
			newKey, entry := reflect.New(key.Type()).Elem(), reflect.New(v.Type().Elem()).Elem()
			newKey.Set(key)
			entry.Set(v.MapIndex(key))
			renameReferences(newKey, tagged, from, to)
			renameReferences(entry, false, from, to)
			v.SetMapIndex(key, reflect.Value{})
			v.SetMapIndex(newKey, entry)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Tag.Get("toml") != "-" {
				renameReferences(value, field.Tag.Get("names") == "building", from, to)
			}
		}
	default:
	}
}
