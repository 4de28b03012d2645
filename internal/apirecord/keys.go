package apirecord

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"strings"
)

// JSON returns a fact for each key in the JSON form of T, such as
// "report .people.alive integer", where "report" is the subject.
func JSON[T any](subject string) []string { return keys(reflect.TypeFor[T](), "json", subject) }

// TOML does the same for a file that is read into T.
func TOML[T any](subject string) []string { return TOMLOf(reflect.TypeFor[T](), subject) }

// TOMLOf is TOML for a type that is made at run time.
func TOMLOf(t reflect.Type, subject string) []string { return keys(t, "toml", subject) }

func keys(t reflect.Type, format, subject string) []string {
	w := keyWalk{format: format}
	w.below(subject+" ", t, nil)
	return w.facts
}

// keyWalk names types as a file's reader sees them, so that Go's own names and
// widths can change freely.
type keyWalk struct {
	format string // the struct tag to read
	facts  []string
}

// below lists the keys inside a value. Within holds the structs around it, which
// ends the walk of a type that contains itself.
func (w *keyWalk) below(path string, t reflect.Type, within []reflect.Type) {
	if isText(t) || slices.Contains(within, t) {
		return
	}
	switch t.Kind() {
	case reflect.Pointer:
		w.below(path, t.Elem(), within)
	case reflect.Slice, reflect.Array:
		w.below(path+"[]", t.Elem(), within)
	case reflect.Map:
		w.below(path+".*", t.Elem(), within)
	case reflect.Struct:
		for field := range t.Fields() {
			w.field(path, field, append(within, t))
		}
	default:
	}
}

func (w *keyWalk) field(path string, field reflect.StructField, within []reflect.Type) {
	name, options, _ := strings.Cut(field.Tag.Get(w.format), ",")
	switch {
	case field.Anonymous && name == "":
		w.below(path, field.Type, within)
	case field.IsExported() && name != "-":
		path += "." + cmp.Or(name, field.Name)
		fact := path + " " + shape(field.Type)
		if w.format == "json" && strings.Contains(options, "omit") {
			fact += ", may be absent"
		} else if w.format == "json" && field.Type.Kind() == reflect.Pointer {
			fact += ", may be null"
		}
		w.facts = append(w.facts, fact)
		w.below(path, field.Type, within)
	}
}

func shape(t reflect.Type) string {
	switch kind, zero := t.Kind(), reflect.Zero(t); {
	case isText(t):
		return "string"
	case zero.CanInt(), zero.CanUint():
		return "integer"
	case zero.CanFloat():
		return "number"
	case kind == reflect.Pointer:
		return shape(t.Elem())
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return "bytes"
	case kind == reflect.Slice, kind == reflect.Array:
		return "list of " + shape(t.Elem())
	case kind == reflect.Map:
		return "map of " + shape(t.Elem())
	case kind == reflect.Struct:
		return "object"
	case kind == reflect.Interface:
		return "any"
	default:
		return kind.String()
	}
}

func isText(t reflect.Type) bool { return t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) }
