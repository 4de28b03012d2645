package rules

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/tomlfile"
)

// Overlap is what a layer does to the layers before it, in sentences that name both mods.
type Overlap struct {
	Clashes   []string // Both define the same thing, and the two definitions are merged.
	Overrides []string // It changes or replaces what the other has set or added.
}

// section is what a layer says of one named thing, such as a building, or of one table of plain rules.
type section struct {
	label  string // such as `building "mill"` or `[people]`
	values table  // by dotted key; a value that is replaced whole is one
	what   string // such as "building"; empty for plain rules
}

// defines reports whether it gives what only a whole definition has reason to. A good has nothing of the kind.
func (s section) defines() bool {
	switch s.what {
	case "", "good":
		return false
	case "building":
		return s.values["shape"] != nil
	case "need":
		return s.values["met_by"] != nil
	default:
		return s.values["title"] != nil && len(s.values) > 1
	}
}

func (s section) replaces() bool { return s.what != "" && s.values[replaceKey] == true }

// authorship is which of the layers made a section what it is.
type authorship struct {
	definer *Layer // nil if the ruleset has it, and no layer has defined it again
	setters map[string]*Layer
	values  table
}

// OverlapOfLast compares the last of some layers over these rules with those before it. It reads only their
// text, so it also explains a layer that is refused because of a clash.
func (r *Rules) OverlapOfLast(layers []Layer) (overlap Overlap) {
	if len(layers) < 2 {
		return overlap
	}
	authors := map[string]*authorship{}
	for _, s := range sectionsOf(Layer{Text: r.Text()}) {
		authors[s.label] = &authorship{setters: map[string]*Layer{}, values: table{}}
	}
	for i := range layers {
		layer := &layers[i]
		for _, s := range sectionsOf(*layer) {
			a := authors[s.label]
			if a != nil && i == len(layers)-1 {
				a.compare(layer, s, &overlap)
			}
			authors[s.label] = a.after(layer, s)
		}
	}
	return overlap
}

// after returns the authorship once a layer has had its say. A nil one is of something new.
func (a *authorship) after(layer *Layer, s section) *authorship {
	if a == nil || s.replaces() {
		a = &authorship{setters: map[string]*Layer{}, values: table{}}
		if s.what != "" {
			a.definer = layer
		}
	}
	if s.defines() {
		a.definer = layer
	}
	for key, value := range s.values {
		a.setters[key], a.values[key] = layer, value
	}
	return a
}

func (a *authorship) compare(layer *Layer, s section, overlap *Overlap) {
	changed := map[*Layer][]string{}
	var others []*Layer
	note := func(other *Layer, keys ...string) {
		if other == nil || bytes.Equal(other.Text, layer.Text) { // A mod that is given twice agrees with itself.
			return
		}
		if !slices.Contains(others, other) {
			others = append(others, other)
		}
		changed[other] = append(changed[other], keys...)
	}
	note(a.definer)
	for _, key := range slices.Sorted(maps.Keys(s.values)) {
		if key != replaceKey && !reflect.DeepEqual(a.values[key], s.values[key]) {
			note(cmp.Or(a.setters[key], a.definer), key)
		}
	}
	if s.replaces() {
		for _, key := range slices.Sorted(maps.Keys(a.setters)) {
			note(a.setters[key])
		}
	}
	for _, other := range others {
		own, their, keys := layer.nameBeside(other), other.nameBeside(layer), strings.Join(changed[other], ", ")
		switch {
		case s.replaces():
			overlap.Overrides = append(overlap.Overrides, fmt.Sprintf("%s replaces the %s of %s", own, s.label, their))
		case other == a.definer && s.defines():
			overlap.Clashes = append(overlap.Clashes, a.clash(own, their, s))
		case keys == "":
			overlap.Overrides = append(overlap.Overrides, fmt.Sprintf("%s shares the %s with %s", own, s.label, their))
		default:
			overlap.Overrides = append(overlap.Overrides, fmt.Sprintf("%s overrides %s in %s: %s", own, their, s.label, keys))
		}
	}
}

func (a *authorship) clash(own, their string, s section) string {
	left := slices.DeleteFunc(slices.Sorted(maps.Keys(a.values)), func(key string) bool { return key == replaceKey || s.values[key] != nil })
	result := "The later's values win"
	if len(left) > 0 {
		result = "They are merged, and it keeps the earlier's " + strings.Join(left, ", ")
	}
	return fmt.Sprintf("%s and %s both define the %s. %s. Rename one, or say replace = true in the later", their, own, s.label, result)
}

// nameBeside returns the name of a layer's mod, or its file if that would not tell it from another.
func (l *Layer) nameBeside(other *Layer) string {
	if l.Mod == "" || l.Mod == other.Mod {
		return l.Name
	}
	return l.Mod
}

// sectionsOf returns nothing for a text that cannot be read, which is reported when the layer is applied.
func sectionsOf(layer Layer) (sections []section) {
	var document table
	text, err := tomlfile.Clean(layer.Name, layer.Text)
	if err != nil || len(text) > longestText || toml.Unmarshal(text, &document) != nil {
		return nil
	}
	document = lowerKeys(document)
	for field := range reflect.TypeFor[Rules]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		given, _ := document[key].(table)
		switch field.Type.Kind() {
		case reflect.Map:
			for _, name := range slices.Sorted(maps.Keys(given)) {
				entry, _ := given[name].(table)
				sections = append(sections, namedSection(strings.TrimSuffix(key, "s"), strings.ToLower(name), entry))
			}
		case reflect.Slice:
			for _, entry := range entriesOf(document[key]) {
				sections = append(sections, namedSection(key, fmt.Sprint(entry["name"]), entry))
			}
		default:
			sections = append(sections, section{label: "[" + key + "]", values: flattened(table{}, "", given)})
		}
	}
	return sections
}

// entriesOf takes [building] for [[building]] too, as the decoder does.
func entriesOf(value any) (entries []table) {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	for _, item := range list {
		if entry, isTable := item.(table); isTable {
			entries = append(entries, lowerKeys(entry))
		}
	}
	return entries
}

func namedSection(what, name string, entry table) section {
	s := section{label: fmt.Sprintf("%s %q", what, name), values: flattened(table{}, "", entry), what: what}
	delete(s.values, "name")
	return s
}

func flattened(into table, prefix string, from table) table {
	for key, value := range lowerKeys(from) {
		if inner, isTable := value.(table); isTable && !slices.Contains(wholeValues, key) {
			flattened(into, prefix+key+".", inner)
		} else {
			into[prefix+key] = value
		}
	}
	return into
}

func lowerKeys(given table) table {
	lower := make(table, len(given))
	for key, value := range given {
		lower[strings.ToLower(key)] = value
	}
	return lower
}
