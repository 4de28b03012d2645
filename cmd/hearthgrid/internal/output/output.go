// Package output prints results for a terminal or a script: JSON, aligned columns,
// and a game's report as text. Of the project it imports only sim.
package output

import (
	"encoding/json"
	"io"
	"strings"
	"text/tabwriter"
)

// JSON prints a value, indented.
func JSON[T any](out io.Writer, value T) error {
	e := json.NewEncoder(out)
	e.SetIndent("", "  ")
	return e.Encode(value)
}

// Columns lines up tab-separated text.
func Columns(out io.Writer, text string) error {
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(columns, text); err != nil {
		return err
	}
	return columns.Flush()
}

// Table adds a heading and its rows, unless there are no rows.
func Table[Row any](b *strings.Builder, heading string, rows []Row, line func(Row) string) {
	if len(rows) > 0 {
		b.WriteString("\n" + heading + "\n")
	}
	for _, row := range rows {
		b.WriteString(line(row) + "\n")
	}
}
