package schema

import (
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/state"
)

// Restore fills the tables, which have to be as they were added, from an image. It checks
// the image's shape, and leaves the judging of its values to the caller.
func (s *Schema) Restore(image state.Image) error {
	for i := range image {
		if name := image[i].Name; s.table(name) == nil || image.Table(name) != &image[i] {
			return fmt.Errorf("it has a table %.40q that this version does not know, or has it twice", name)
		}
	}
	for _, t := range s.tables {
		stored := image.Table(t.name)
		if stored == nil && t.required {
			return fmt.Errorf("it lacks the table %s", t.name)
		}
		if err := t.restore(stored); err != nil {
			return fmt.Errorf("table %s %w", t.name, err)
		}
	}
	return nil
}

// match returns the stored column of each field, or nil where the field takes its default.
func (t *table) match(stored *state.Table) ([]*state.Column, error) {
	columns, found := make([]*state.Column, len(t.fields)), 0
	for i, f := range t.fields {
		c := stored.Column(f.name)
		switch {
		case c == nil && (f.least > 0 || i == 0):
			return nil, fmt.Errorf("lacks the column %s", f.name)
		case c == nil:
			continue
		case c.Width < max(f.least, 1) || c.Width > f.length:
			return nil, fmt.Errorf("column %s is %d wide; it must be from %d to %d", f.name, c.Width, max(f.least, 1), f.length)
		case c.Type != f.kind || int64(len(c.Data)) != int64(stored.Rows)*int64(c.Width)*int64(f.size):
			return nil, fmt.Errorf("column %s is not %d rows of %d %s", f.name, stored.Rows, c.Width, f.kind)
		case c.Type == "bool" && len(c.Data) > 0 && slices.Max(c.Data) > 1:
			return nil, fmt.Errorf("column %s has a bool that is neither 0 nor 1", f.name)
		}
		columns[i] = c
		found++
	}
	if found < len(stored.Columns) {
		return nil, errors.New("has a column that this version does not know, or has one twice")
	}
	return columns, nil
}

// unpack hands the rows of a stored table, if there is one, to take, a block at a time.
func unpack[Row any](t *table, stored *state.Table, defaults Row, take func([]Row) error) error {
	if stored == nil {
		return nil
	}
	columns, err := t.match(stored)
	if err != nil {
		return err
	}
	// Each block overwrites the same parts of these rows, so the rest keeps its defaults.
	block := slices.Repeat([]Row{defaults}, min(blockRows[Row](), int(stored.Rows)))
	for done := 0; done < int(stored.Rows); done += len(block) {
		rows := block[:min(len(block), int(stored.Rows)-done)]
		for i, c := range columns {
			if f := &t.fields[i]; c != nil {
				span := f.size * int(c.Width)
				f.scatter(memoryOf(rows), len(t.defaults), c.Data[done*span:][:len(rows)*span], c.Width)
			}
		}
		if err := take(rows); err != nil {
			return err
		}
	}
	return nil
}
