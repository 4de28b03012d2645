package tomlfile

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

func pointee(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t
}

// tableType returns the type that holds a table's keys: t, or that of its entries if it is a list.
func tableType(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Array {
		t = t.Elem()
	}
	return t
}

// keyOf returns a field's key, or "" if files do not have it.
func keyOf(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
	if name == "-" {
		return ""
	}
	return name
}

// typeOfKey returns the type that a key of a table is decoded into, or nil if it has none.
func typeOfKey(table reflect.Type, key string) reflect.Type {
	switch table = tableType(table); table.Kind() {
	case reflect.Map:
		return table.Elem()
	case reflect.Struct:
		for field := range table.Fields() {
			if name := keyOf(field); name != "" && strings.EqualFold(name, key) {
				return field.Type
			}
		}
	default:
	}
	return nil
}

// misspeltKey follows key down through structs and maps, and names the part that is wrong, if any.
func misspeltKey(t reflect.Type, key toml.Key) error {
	for _, part := range key {
		next := typeOfKey(t, part)
		if next == nil {
			return suggestKey(tableType(t), part)
		}
		t = next
	}
	return nil
}

// KeyHinter is a table in which people may well write what belongs elsewhere.
type KeyHinter interface {
	// KeyHint returns what to add to the error for a key that the table does not have.
	KeyHint() string
}

// suggestKey offers the nearest of a struct's keys. For any other type it returns nil.
func suggestKey(table reflect.Type, key string) error {
	if table.Kind() != reflect.Struct {
		return nil
	}
	var names []string
	for field := range table.Fields() {
		if name := keyOf(field); name != "" {
			names = append(names, name)
		}
	}
	i, err := Choose("key", key, names)
	if hinted, has := reflect.Zero(table).Interface().(KeyHinter); has && err != nil {
		return fmt.Errorf("%w; %s", err, hinted.KeyHint())
	} else if err != nil {
		return err
	}
	// Choose forgives hyphens and spaces, but the decoder forgives only letter case.
	return fmt.Errorf("unknown key %q; did you mean %q?", key, names[i])
}
