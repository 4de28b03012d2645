// Package commandkey reads the tags on the fields of protocol.Command, which give each field
// its key. Scenario files, the network, saves and diff all derive their form of a command
// from these keys. It imports only sim/protocol.
package commandkey

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hearthgrid/sim/protocol"
)

// These keys are treated specially by the forms of a command.
const (
	Do   = "do"
	Drag = "drag" // Only saves have this key. Elsewhere, giving ToX or ToY makes a command a drag.
	ToX  = "to_x"
	ToY  = "to_y"

	Undoable = "undoable" // It is written only when it is set, so other commands read as they always have.
)

// List identifies the names that a key's value is chosen from. It is also the noun for one
// of them in an error, as in "unknown kind".
type List string

// These are the lists that a oneof tag can name.
const (
	NoList  List = ""
	Verbs   List = "command"
	Kinds   List = "kind"
	Goods   List = "good"
	Facings List = "facing"
)

// Key is one value of a command: a whole number, a string or a boolean.
type Key struct {
	Name     string
	Type     reflect.Type
	Optional bool  // a person may leave it out
	Omitted  int64 // what a number then is
	OneOf    List  // a string field then holds the name, and a number holds its index in the list

	index []int // the path to its field in protocol.Command
}

// In returns the key's field in a command, which may be read or set.
func (k Key) In(c *protocol.Command) reflect.Value {
	return reflect.ValueOf(c).Elem().FieldByIndex(k.index)
}

var all = keysOf(reflect.TypeFor[protocol.Command]())

// All returns every key, in the order of the fields. The caller must not change the list.
func All() []Key { return all }

// keysOf panics on a wrongly tagged field, which would otherwise be left out of saves unnoticed.
func keysOf(command reflect.Type) (keys []Key) {
	for field := range command.Fields() {
		names, option, _ := strings.Cut(field.Tag.Get("key"), ",")
		key := Key{Type: field.Type, Optional: option == "optional", OneOf: List(field.Tag.Get("oneof")), index: field.Index}
		if option != "" && !key.Optional || !slices.Contains([]List{NoList, Verbs, Kinds, Goods, Facings}, key.OneOf) {
			panic(fmt.Sprintf("Command.%s has an unknown option or list in its tag `%s`", field.Name, field.Tag))
		}
		if text, given := field.Tag.Lookup("omitted"); given {
			var err error
			key.Omitted, err = strconv.ParseInt(text, 10, 32)
			if err != nil {
				panic(fmt.Sprintf("Command.%s: %v", field.Name, err))
			}
		}
		parts := []Key{key}
		if field.Type.Kind() == reflect.Struct {
			parts = nil
			for inner := range field.Type.Fields() {
				key.Type, key.index = inner.Type, slices.Concat(field.Index, inner.Index)
				parts = append(parts, key)
			}
		}
		if len(strings.Fields(names)) != len(parts) {
			panic(fmt.Sprintf("Command.%s needs %d names in its key tag", field.Name, len(parts)))
		}
		for i, name := range strings.Fields(names) {
			if slices.ContainsFunc(keys, func(k Key) bool { return k.Name == name }) {
				panic(fmt.Sprintf("Command.%s has the key %s, which is taken", field.Name, name))
			}
			parts[i].Name = name
			keys = append(keys, parts[i])
		}
	}
	return keys
}

// UsedBy returns the keys that mean something in a command, apart from Do: those that its
// verb takes, without the far end unless the command is a drag, and without Undoable unless it is set.
func UsedBy(c protocol.Command) (keys []Key) {
	taken := c.Do.Keys()
	for _, key := range all {
		if slices.Contains(taken, key.Name) && (c.Drag || key.Name != ToX && key.Name != ToY) && (c.Undoable || key.Name != Undoable) {
			keys = append(keys, key)
		}
	}
	return keys
}

// Format returns a command on one line, as in "set_priority x=3 y=4 priority=1".
func Format(c protocol.Command) string {
	words := []string{string(c.Do)}
	for _, key := range UsedBy(c) {
		value := key.In(&c)
		text := fmt.Sprint(value)
		switch facings := protocol.FacingNames(); {
		case key.OneOf == Facings && value.Uint() < uint64(len(facings)):
			text = facings[value.Uint()]
		case key.OneOf == NoList && value.Kind() == reflect.String:
			text = strconv.Quote(text) // free text may have spaces and line breaks
		}
		words = append(words, key.Name+"="+text)
	}
	return strings.Join(words, " ")
}

// Struct returns a struct type with the given fields, which it names itself. Encoders that
// work by reflection can then treat a command's keys like those of any other struct.
func Struct(fields []reflect.StructField) reflect.Type {
	fields = slices.Clone(fields)
	for i := range fields {
		fields[i].Name = fmt.Sprint("Field", i)
	}
	return reflect.StructOf(fields)
}
