package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

const preface = `# Rules

<!-- Generated from sim/internal/rules by "go generate ./sim/internal/rules". Change the comments there. -->

These are all the keys that a [mod's](modding.md) rules, or a scenario's, can set. A key that is left out keeps its value.
In something new it is zero, false or empty, unless its meaning says otherwise.

There are 30 ticks to a second and 7,200 to a day. Distances are in tiles. Needs, happiness, appeal, risks and flames
run from 0 to 1000. Amounts are written by name, as in ` + "`{ wood = 4, stone = 2 }`" + `, and a change replaces the whole list.
`

// table is a table of the rules, or the form of the entries of a list.
type table struct {
	heading, meaning string
	form             reflect.Type
	values           []reflect.Value // under each of rulesetNames; nil for the entries of a list
}

var rulesetNames = []string{ruleset.Classic, ruleset.Full}

// writer builds the page, and collects the keys that have no meaning.
type writer struct {
	strings.Builder
	meanings meanings
	mistakes []error
}

// page returns the text of the reference, given the folder of package rules.
func page(folder string) (string, error) {
	found, err := readMeanings(folder)
	if err != nil {
		return "", err
	}
	top := table{form: reflect.TypeFor[rules.Rules]()}
	for _, name := range rulesetNames {
		r, err := rules.Ruleset(name)
		if err != nil {
			return "", err
		}
		top.values = append(top.values, reflect.ValueOf(*r))
	}
	w := &writer{meanings: found}
	w.WriteString(preface)
	w.table(top, "")
	return w.String(), errors.Join(w.mistakes...)
}

// key is a field of the rules that a file can set.
type key struct {
	reflect.StructField
	name, meaning string
	inline        bool
	values        []reflect.Value
}

func (w *writer) keysOf(form reflect.Type, values []reflect.Value) (keys []key) {
	for field := range form.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if name == "" || name == "-" {
			continue
		}
		k := key{StructField: field, name: name, inline: strings.Contains(options, "inline"), meaning: w.meanings[fieldName{form.Name(), field.Name}]}
		if k.meaning == "" {
			w.mistakes = append(w.mistakes, fmt.Errorf("the key %s needs a comment above %s.%s", name, form.Name(), field.Name))
		}
		for _, value := range values {
			k.values = append(k.values, value.FieldByIndex(field.Index))
		}
		keys = append(keys, k)
	}
	return keys
}

// asTable returns the table that a key stands for, and false if it is written on one line.
func (k key) asTable(path string) (table, bool) {
	t := table{meaning: k.meaning, form: k.Type}
	if kind := k.Type.Kind(); kind == reflect.Map || kind == reflect.Slice {
		t.form = k.Type.Elem()
	}
	if t.form.Kind() == reflect.Pointer {
		t.form = t.form.Elem()
	}
	switch k.Type.Kind() {
	case reflect.Map:
		t.heading = "[" + path + k.name + ".NAME]"
	case reflect.Slice:
		t.heading = "[[" + path + k.name + "]]"
	default:
		t.heading, t.values = "["+path+k.name+"]", k.values
	}
	return t, !k.inline && t.form.Kind() == reflect.Struct
}

// table writes a table's own keys, and then the tables within it. The path ends in a dot, or is empty.
func (w *writer) table(t table, path string) {
	keys := w.keysOf(t.form, t.values)
	own := slices.DeleteFunc(slices.Clone(keys), func(k key) bool { _, isTable := k.asTable(path); return isTable })
	if t.heading != "" {
		fmt.Fprintf(&w.Builder, "\n## `%s`\n\n%s\n", t.heading, t.meaning)
	}
	if len(own) > 0 {
		columns := slices.Concat([]string{"Key", "Meaning", "Takes"}, rulesetNames[:len(t.values)])
		fmt.Fprintf(&w.Builder, "\n| %s |\n|%s\n", strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
		w.rows(own, "")
	}
	for _, k := range keys {
		if inner, isTable := k.asTable(path); isTable {
			w.table(inner, strings.Trim(inner.heading, "[]")+".")
		}
	}
}

// rows writes a row for each key, and under an inline table one for each of its keys.
func (w *writer) rows(keys []key, prefix string) {
	for _, k := range keys {
		cells := []string{"`" + prefix + k.name + "`", k.meaning, k.takes()}
		for _, value := range k.values {
			cells = append(cells, w.written(value))
		}
		fmt.Fprintf(&w.Builder, "| %s |\n", strings.Join(cells, " | "))
		if k.Type.Kind() == reflect.Struct {
			w.rows(w.keysOf(k.Type, k.values), prefix+k.name+".")
		}
	}
}

// takes says what kind of value the key has, and its range.
func (k key) takes() string {
	if low, high, bounded := strings.Cut(k.Tag.Get("range"), ","); bounded {
		if k.Type == reflect.TypeFor[protocol.Tick]() {
			high += " ticks"
		}
		return low + " to " + high
	}
	return describe(k.Type)
}

func describe(form reflect.Type) string {
	switch form.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text"
	case reflect.Struct:
		return "a table"
	case reflect.Map:
		return "amounts"
	case reflect.Slice:
		return "a list of " + strings.Replace(describe(form.Elem()), "a number", "numbers", 1)
	default:
		return "a number"
	}
}

// written returns a value as a file has it. It is empty for a table, whose keys have rows of their own.
func (w *writer) written(value reflect.Value) string {
	if value.Kind() == reflect.Struct {
		return ""
	}
	var line strings.Builder
	if err := toml.NewEncoder(&line).SetTablesInline(true).Encode(map[string]any{"v": value.Interface()}); err != nil {
		w.mistakes = append(w.mistakes, err)
	}
	return strings.NewReplacer("v = ", "", "''", "", "'", `"`, "\n", "").Replace(line.String())
}
