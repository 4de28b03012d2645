// Package statediff words a difference between two worlds in the game's own names.
// It imports world and imagediff.
package statediff

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/internal/imagediff"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/state"
)

// Describe returns the name of the field that differs in a table, and its value in either world.
func Describe(worlds [2]*world.World, table *state.Table, d imagediff.Difference) (field, a, b string) {
	if d.Column == "" {
		return d.Table, d.Sides[0].Presence(), d.Sides[1].Presence()
	}
	goType := worlds[0].TypeOf(d.Table, d.Column)
	var values [2]string
	whole := false
	for i, w := range worlds {
		values[i], whole = valueWords(w, goType, d, d.Sides[i])
		if isBlank(w, d) {
			values[i] = "none"
		}
	}
	if values[0] == values[1] { // Two places have stood on the same spot, for example.
		values = [2]string{values[0] + " (#" + d.Sides[0].Number(d.Item) + ")", values[1] + " (#" + d.Sides[1].Number(d.Item) + ")"}
	}
	field = d.Table + "." + d.Column
	// The name of a component's only column, or of a list's only array, says nothing.
	alone := !slices.ContainsFunc(table.Columns, func(c state.Column) bool { return c.Name != d.Column && c.Name != "entity" })
	if d.Column == "component" || alone && goType.Kind() == reflect.Array && !whole {
		field = d.Table
	}
	if goType.Kind() == reflect.Array && !whole {
		field += itemSuffix(worlds, goType, d.Item)
	}
	return field, values[0], values[1]
}

// isBlank reports whether a value has not been set, though its zero would be worded as a real name or task.
func isBlank(w *world.World, d imagediff.Difference) bool {
	switch {
	case d.Table == "ledger" && strings.HasPrefix(d.Column, "last."):
		return w.Ledger.Last == world.Farewell{}
	case d.Table == "choice" && d.Column == "chosen":
		choice := w.Choices.Get(world.Person(d.Key))
		return choice != nil && *choice == world.Choice{Idle: choice.Idle}
	default:
		return false
	}
}

func itemSuffix(worlds [2]*world.World, array reflect.Type, item int) string {
	for _, w := range worlds {
		if name, known := w.ItemName(array, item); known {
			return "." + name
		}
	}
	return fmt.Sprintf("[%d]", item)
}

// valueWords words one side of a difference. It reports whether the words are for a whole array.
func valueWords(w *world.World, goType reflect.Type, d imagediff.Difference, side imagediff.Side) (words string, whole bool) {
	if d.Table == world.PeopleTable || d.Table == world.PlacesTable {
		return slotWords(side.Bits(0)), false
	}
	value := reflect.New(goType).Elem()
	if goType.Kind() == reflect.Array {
		for item := range value.Len() {
			setBits(value.Index(item), side.Bits(item))
		}
		if words, known := w.Words(value); known {
			return words, true
		}
		value = value.Index(d.Item)
	} else {
		setBits(value, side.Bits(0))
	}
	if words, known := w.Words(value); known {
		return words, false
	}
	return fmt.Sprint(value), false
}

// slotWords words a slot's generation, which rises when the slot is taken and again when it is freed.
func slotWords(generation uint64) string {
	if generation%2 == 0 {
		return fmt.Sprintf("free after use %d", generation/2)
	}
	return fmt.Sprintf("in use %d", generation/2+1)
}

func setBits(value reflect.Value, bits uint64) {
	switch {
	case value.CanInt():
		value.SetInt(int64(bits)) // This wraps round to a negative number where the type is narrower.
	case value.CanUint():
		value.SetUint(bits)
	default:
		value.SetBool(bits != 0)
	}
}
