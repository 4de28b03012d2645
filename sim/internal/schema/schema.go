// Package schema turns Go values into the named tables and columns of a state.Image,
// and back. A table is added once, and its saving, loading, checksum and debug view follow.
// It knows nothing of what the tables mean, and imports only ecs, crew, state and protocol.
//
// The tables and columns of the Baseline are always stored. Any other is left out while it
// holds only its default, and takes that default when an image lacks it. The same goes for
// the end of an array. So a game that does not use some new state is stored, and hashed,
// exactly as it was before that state was declared.
package schema

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// Baseline gives, by table and column, the width at which each column is always stored.
type Baseline map[string]map[string]int32

// ParseBaseline reads lines that each name a table and then its columns. An array's name is
// followed by * and its width. A line that starts with # is a comment.
func ParseBaseline(text string) (Baseline, error) {
	baseline := Baseline{}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		columns := map[string]int32{}
		for _, word := range words[1:] {
			name, digits, _ := strings.Cut(word, "*")
			width, err := strconv.ParseInt(cmp.Or(digits, "1"), 10, 32)
			if err != nil {
				return nil, fmt.Errorf("the width of %s.%s: %w", words[0], name, err)
			}
			columns[name] = int32(width)
		}
		baseline[words[0]] = columns
	}
	return baseline, nil
}

// Schema is the tables of one game, in the order in which they were added.
type Schema struct {
	baseline      Baseline
	narrowed      map[reflect.Type]int
	tables        []*table
	longestColumn int // the bytes of one column of one block
	summing       summing
}

// New returns a schema with no tables.
func New(baseline Baseline) *Schema {
	return &Schema{baseline: baseline, narrowed: map[reflect.Type]int{}}
}

// Narrow says that the game uses only the first so many values of an array type, wherever
// that type appears. The rest are then never looked at. Call it before adding tables.
func Narrow[Array any](s *Schema, inUse int) { s.narrowed[reflect.TypeFor[Array]()] = inUse }

func (s *Schema) inUse(array reflect.Type) int {
	if n, narrowed := s.narrowed[array]; narrowed {
		return n
	}
	return array.Len()
}

// TableNames returns the names of all the tables, whether or not they would be stored.
func (s *Schema) TableNames() (names []string) {
	for _, t := range s.tables {
		names = append(names, t.name)
	}
	return names
}

// FamilyOf returns the table of the entities that have a component, or "".
func (s *Schema) FamilyOf(component string) string {
	if t := s.table(component); t != nil {
		return t.family
	}
	return ""
}

func (s *Schema) table(name string) *table {
	for _, t := range s.tables {
		if t.name == name {
			return t
		}
	}
	return nil
}
