// Package tomlfile reads TOML as people really save it, and names every mistake
// by file and line. It imports nothing else of Hearthgrid.
package tomlfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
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
	misspelt, err := f.checkKeys(into.Type().Elem())
	if err != nil {
		return nil, err
	}
	err = toml.NewDecoder(bytes.NewReader(f.text)).DisallowUnknownFields().Decode(into.Interface())

	var unknown *toml.StrictMissingError
	var malformed *toml.DecodeError
	switch {
	case err == nil:
		return f, f.repeatedKey()
	case errors.As(err, &unknown):
		return nil, cmp.Or(misspelt.OrNil(), fmt.Errorf("%s: %w", name, err))
	case errors.As(err, &malformed):
		return nil, cmp.Or(f.wrongType(into.Type().Elem()), f.malformed(malformed))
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

// malformed passes on the decoder's own words, after the line and any key.
func (f *File) malformed(e *toml.DecodeError) error {
	line, _ := e.Position()
	message := strings.TrimPrefix(e.Error(), "toml: ")
	if len(e.Key()) > 0 {
		message = strings.Join(e.Key(), ".") + ": " + message
	}
	return fmt.Errorf("%s:%d: %s", f.name, line, message)
}
