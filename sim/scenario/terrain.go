package scenario

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"hearthgrid/sim/internal/notation"
	"hearthgrid/sim/protocol"
)

// legend leaves out roads and lines, which a scenario lists as buildings.
var legend = notation.Grounds[:protocol.Road]

// terrain reads a drawn map. Space around a row, and blank lines, are passed over.
func (r *reader) terrain(drawing string) *protocol.Terrain {
	t := &protocol.Terrain{}
	for line, row := range strings.Split(drawing, "\n") {
		if row = strings.TrimSpace(row); row == "" {
			continue
		}
		if err := addRow(t, row); err != nil {
			r.err = r.file.Below("map", line, err)
			return nil
		}
	}
	if t.Height == 0 {
		r.fail("map", errors.New("the map has no rows"))
	}
	return t
}

func addRow(t *protocol.Terrain, row string) error {
	for x, mark := range row {
		ground := strings.IndexRune(legend, unicode.ToUpper(mark))
		if ground < 0 {
			return fmt.Errorf("unknown ground %q at %d,%d; use . grass, _ floor, # wall, + door, ~ water, T tree or ^ rock", mark, x, t.Height)
		}
		t.Ground = append(t.Ground, protocol.Ground(ground))
	}
	if t.Height > 0 && len(row) != int(t.Width) {
		return fmt.Errorf("this row of the map has %d tiles, but the first has %d", len(row), t.Width)
	}
	t.Width = int32(len(row))
	t.Height++
	return nil
}
