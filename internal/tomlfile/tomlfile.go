// Package tomlfile reads TOML as people really save it, and names every mistake
// by file and line. It imports nothing else of Hearthgrid.
package tomlfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// File is a decoded document that remembers where its keys were.
type File struct {
	name string
	text []byte
}

// Decode fills the struct that into points at. A key that it has no field for
// is an error. Keys match in any letter case.
func Decode[T any](name string, data []byte, into *T) (*File, error) {
	return DecodeValue(name, data, reflect.ValueOf(into))
}

// DecodeValue is Decode for a pointer to a struct whose type is made at run time.
func DecodeValue(name string, data []byte, into reflect.Value) (*File, error) {
	text, err := Clean(name, data)
	if err != nil {
		return nil, err
	}
	f := &File{name, text}
	if err := f.floodOfKeys(into.Type().Elem()); err != nil {
		return nil, err
	}
	err = toml.NewDecoder(bytes.NewReader(f.text)).DisallowUnknownFields().Decode(into.Interface())

	var unknown *toml.StrictMissingError
	var malformed *toml.DecodeError
	switch {
	case err == nil:
		return f, f.repeatedKey()
	case errors.As(err, &unknown):
		var all Mistakes
		for _, e := range unknown.Errors {
			line, _ := e.Position()
			all = append(all, fmt.Errorf("%s:%d: %w", name, line, unknownKey(into.Type().Elem(), e.Key())))
		}
		return nil, all
	case errors.As(err, &malformed):
		line, _ := malformed.Position()
		return nil, fmt.Errorf("%s:%d: %s", name, line, plainly(malformed))
	default:
		return nil, fmt.Errorf("%s: %w", name, err)
	}
}

// Text returns the document as clean UTF-8.
func (f *File) Text() []byte { return f.text }

// At puts the file's name and a key's line in front of err. The path is dotted,
// with arrays counted from zero: "command.2.kind". If that key is absent, the
// line is that of the nearest table around it.
func (f *File) At(path string, err error) error { return f.Below(path, 0, err) }

// Below is At for a line that is further down a multi-line string.
func (f *File) Below(path string, lines int, err error) error {
	line := f.line(path)
	if line == 0 {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	return fmt.Errorf("%s:%d: %w", f.name, line+lines, err)
}

func unknownKey(t reflect.Type, key toml.Key) error {
	return cmp.Or(misspeltKey(t, key), fmt.Errorf("unknown key %q", strings.Join(key, ".")))
}

// misspeltKey follows key down through the struct and names the part that is wrong, if any.
func misspeltKey(t reflect.Type, key toml.Key) error {
	for _, part := range key {
		for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		if t.Kind() != reflect.Struct {
			break
		}
		var names []string
		var types []reflect.Type
		for field := range t.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" && name != "-" {
				names, types = append(names, name), append(types, field.Type)
			}
		}
		i, err := Choose("key", part, names)
		if err != nil {
			return err
		}
		if !strings.EqualFold(part, names[i]) { // the decoder forgives only letter case
			return fmt.Errorf("unknown key %q; did you mean %q?", part, names[i])
		}
		t = types[i]
	}
	return nil
}

var wrongType = regexp.MustCompile(`^cannot (?:decode TOML|store) (.+?) in(?:to)? (?:.* of type |a )?\**(\S+)$`)

// plainly words a decoding error without the names of Go types.
func plainly(e *toml.DecodeError) string {
	message := strings.TrimPrefix(e.Error(), "toml: ")
	key := strings.Join(e.Key(), ".")
	match := wrongType.FindStringSubmatch(message)
	if key == "" {
		return message
	}
	if strings.Contains(message, "cannot be stored in") {
		return key + " is far out of range"
	}
	if match == nil {
		return key + ": " + message
	}
	want := "a whole number"
	switch goType := match[2]; {
	case goType == "string":
		want = "text in quotes"
	case goType == "bool":
		want = "true or false"
	case strings.HasPrefix(goType, "[]") || goType == "slice":
		want = "a list"
	case strings.HasPrefix(goType, "map") || goType == "struct":
		want = "a table, such as { food = 50 }"
	}
	return fmt.Sprintf("%s must be %s (found: %s)", key, want, match[1])
}
