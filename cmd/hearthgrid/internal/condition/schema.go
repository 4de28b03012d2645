package condition

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/sim"
)

// schema is the types that conditions are compiled against. They mirror sim.Report with
// two differences. Each map is a struct with a field for every key that the game can have,
// so that a wrong key is a mistake and an absent one is zero. Each number and string is of
// Go's plain type, as the library finds a named type unequal to any literal.
type schema struct {
	report       reflect.Type
	vocabularies map[string]vocabulary   // by path through the report
	paths        map[reflect.Type]string // of each struct
}

func newSchema(game *sim.Game) *schema {
	s := &schema{vocabularies: vocabulariesOf(game), paths: map[reflect.Type]string{}}
	s.report = s.mirrorType(reflect.TypeFor[sim.Report](), "")
	return s
}

func (s *schema) mirrorType(t reflect.Type, path string) reflect.Type {
	var fields []reflect.StructField
	add := func(name string, of reflect.Type, innerPath string) {
		fields = append(fields, reflect.StructField{
			Name: fmt.Sprint("Field", len(fields)), Type: s.mirrorType(of, innerPath),
			Tag: reflect.StructTag(fmt.Sprintf("expr:%q path:%q", name, innerPath)),
		})
	}
	switch t.Kind() {
	case reflect.Bool:
		return reflect.TypeFor[bool]()
	case reflect.String:
		return reflect.TypeFor[string]()
	case reflect.Pointer:
		return s.mirrorType(t.Elem(), path)
	case reflect.Slice:
		return reflect.SliceOf(s.mirrorType(t.Elem(), path))
	case reflect.Map:
		for _, key := range s.vocabularies[path].words {
			add(key, t.Elem(), path+".*")
		}
	case reflect.Struct:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			add(name, field.Type, strings.TrimPrefix(path+"."+name, "."))
		}
	default:
		return reflect.TypeFor[int]()
	}
	mirror := reflect.StructOf(fields)
	s.paths[mirror] = path
	return mirror
}

// mirrorOf copies a report, or a part of one, into its type in a schema.
func mirrorOf[T any](value T, t reflect.Type) reflect.Value {
	mirror := reflect.New(t).Elem()
	copier{}.copy(mirror, reflect.ValueOf(value))
	return mirror
}

// copier remembers the keys of the structs that stand for maps.
type copier map[reflect.Type][]reflect.Value

func (c copier) copy(to, from reflect.Value) {
	switch from.Kind() {
	case reflect.Invalid: // a nil pointer or an absent key, which stays zero
	case reflect.Bool:
		to.SetBool(from.Bool())
	case reflect.String:
		to.SetString(from.String())
	case reflect.Pointer:
		c.copy(to, from.Elem())
	case reflect.Slice:
		to.Set(reflect.MakeSlice(to.Type(), from.Len(), from.Len()))
		for i := range from.Len() {
			c.copy(to.Index(i), from.Index(i))
		}
	case reflect.Map:
		if from.IsNil() {
			return
		}
		for i, key := range c.keys(to.Type()) {
			c.copy(to.Field(i), from.MapIndex(key))
		}
	case reflect.Struct:
		for i := range from.NumField() {
			c.copy(to.Field(i), from.Field(i))
		}
	default:
		if from.CanInt() {
			to.SetInt(from.Int())
		} else {
			to.SetInt(int64(from.Uint()))
		}
	}
}

func (c copier) keys(t reflect.Type) []reflect.Value {
	if c[t] == nil {
		for _, name := range namesOf(t) {
			c[t] = append(c[t], reflect.ValueOf(name))
		}
	}
	return c[t]
}

// namesOf lists the fields of a schema's struct as conditions spell them.
func namesOf(t reflect.Type) (names []string) {
	for field := range t.Fields() {
		names = append(names, field.Tag.Get("expr"))
	}
	return names
}

func fieldNamed(t reflect.Type, name string) (field reflect.StructField, found bool) {
	i := slices.Index(namesOf(t), name)
	if i < 0 {
		return field, false
	}
	return t.Field(i), true
}

// describe names a type for someone who knows only the report.
func (s *schema) describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int, reflect.Float64:
		return "a number"
	case reflect.String:
		return "text"
	case reflect.Slice:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "a table"
	default:
		return "of no fixed type"
	}
}

// withoutGoTypes rewrites a message of the library that spells out a schema's struct.
func (s *schema) withoutGoTypes(message string) string {
	// The longest go first, as a struct's text includes that of those within it.
	longestFirst := func(a, b reflect.Type) int { return cmp.Compare(len(b.String()), len(a.String())) }
	for _, t := range slices.SortedFunc(maps.Keys(s.paths), longestFirst) {
		message = strings.ReplaceAll(message, t.String(), "{"+strings.Join(namesOf(t), ", ")+"}")
	}
	return strings.ReplaceAll(message, "interface {}", "any")
}
