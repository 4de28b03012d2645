package tomlfile

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// valueKinds is TOML's kinds of value, in the words of its specification.
var valueKinds = map[unstable.Kind]string{
	unstable.String: "string", unstable.Bool: "boolean", unstable.Integer: "integer", unstable.Float: "float",
	unstable.Array: "array", unstable.InlineTable: "inline table", unstable.Table: "table", unstable.ArrayTable: "array of tables",
	unstable.LocalDate: "date", unstable.LocalTime: "time", unstable.LocalDateTime: "date and time", unstable.DateTime: "date and time",
}

// place is where a key leads: its dotted name, its offset in the file, and the type that
// goes there. The type is nil for an unknown key.
type place struct {
	key    string
	offset uint32
	want   reflect.Type
}

// wrongType names the first value that does not suit its field in root, if there is one.
// The decoder's own error for that speaks of Go's types, and has no parts to word it from.
func (f *File) wrongType(root reflect.Type) (err error) {
	var parser unstable.Parser
	parser.Reset(f.text)
	table := place{want: root}
	for err == nil && parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			err = f.checkAssignment(table, node)
			continue
		}
		table, err = f.followKey(place{want: root}, node)
		if err == nil {
			err = f.checkValue(table, node)
		}
	}
	return err
}

func (f *File) followKey(at place, node *unstable.Node) (place, error) {
	for key := node.Key(); key.Next() && at.want != nil; {
		part := string(key.Node().Data)
		at.offset = key.Node().Raw.Offset
		if !fits(at.want, unstable.Table) {
			return at, f.mismatch(at, unstable.Table)
		}
		at.key, at.want = strings.TrimPrefix(at.key+"."+part, "."), typeOfKey(at.want, part)
	}
	return at, nil
}

func (f *File) checkAssignment(table place, node *unstable.Node) error {
	at, err := f.followKey(table, node)
	if err != nil {
		return err
	}
	return f.checkValue(at, node.Value())
}

func (f *File) checkValue(at place, node *unstable.Node) (err error) {
	if at.want == nil || takesAnything(at.want) {
		return nil
	}
	if node.Raw.Length > 0 {
		at.offset = node.Raw.Offset
	}
	switch at.want = pointee(at.want); {
	case !fits(at.want, node.Kind):
		return f.mismatch(at, node.Kind)
	case node.Kind == unstable.Integer && overflows(at.want, string(node.Data)):
		return fmt.Errorf("%s:%d: %s is far out of range", f.name, f.lineAt(at.offset), at.key)
	case node.Kind == unstable.Array:
		for item := node.Children(); err == nil && item.Next(); {
			err = f.checkValue(place{at.key, at.offset, at.want.Elem()}, item.Node())
		}
	case node.Kind == unstable.InlineTable:
		for entry := node.Children(); err == nil && entry.Next(); {
			err = f.checkAssignment(at, entry.Node())
		}
	}
	return err
}

func (f *File) mismatch(at place, found unstable.Kind) error {
	return fmt.Errorf("%s:%d: %s must be %s (found: %s)", f.name, f.lineAt(at.offset), at.key, describe(pointee(at.want)), valueKinds[found])
}

func takesAnything(t reflect.Type) bool {
	return t.Kind() == reflect.Interface || reflect.PointerTo(pointee(t)).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// fits reports whether the decoder stores a kind of value in a type.
func fits(t reflect.Type, kind unstable.Kind) bool {
	switch t = pointee(t); t.Kind() {
	case reflect.Interface:
		return true
	case reflect.String:
		return kind == unstable.String
	case reflect.Bool:
		return kind == unstable.Bool
	case reflect.Float32, reflect.Float64:
		return kind == unstable.Float || kind == unstable.Integer
	case reflect.Struct, reflect.Map:
		return kind == unstable.Table || kind == unstable.InlineTable
	case reflect.Slice, reflect.Array:
		// The decoder takes [name] for a list of one table.
		return kind == unstable.Array || (kind == unstable.ArrayTable || kind == unstable.Table) && fits(t.Elem(), unstable.Table)
	default:
		return kind == unstable.Integer
	}
}

func overflows(t reflect.Type, integer string) bool {
	n, err := strconv.ParseInt(integer, 0, 64)
	zero := reflect.Zero(t)
	return err != nil || zero.CanInt() && zero.OverflowInt(n) || zero.CanUint() && (n < 0 || zero.OverflowUint(uint64(n)))
}

func describe(t reflect.Type) string {
	switch {
	case fits(t, unstable.String):
		return "text in quotes"
	case fits(t, unstable.Bool):
		return "true or false"
	case fits(t, unstable.Float):
		return "a number"
	case fits(t, unstable.Integer):
		return "a whole number"
	case fits(t, unstable.Array):
		return "a list"
	case t.Kind() == reflect.Map && fits(t.Elem(), unstable.Integer):
		return "a table, such as { food = 50 }"
	default:
		return "a table"
	}
}
