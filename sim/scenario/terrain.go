package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// readMark returns the tile that a character of a drawn map stands for. There is none for roads and
// lines, which a scenario lists as buildings.
func readMark(mark rune) (ground protocol.Ground, fertility protocol.Fertility, known bool) {
	cover := strings.IndexRune(protocol.CoverMarks(), unicode.ToUpper(mark))
	switch protocol.Cover(cover) {
	case protocol.CoverPoorSoil:
		return protocol.Grass, protocol.Poor, true
	case protocol.CoverRichSoil:
		return protocol.Grass, protocol.Rich, true
	case protocol.CoverFishingGround:
		return protocol.Water, protocol.Rich, true
	default:
		ground = protocol.Ground(cover)
		return ground, protocol.Ordinary, cover >= 0 && ground < protocol.GroundCount && !ground.Conducts()
	}
}

// readAnyMark is readMark for the grounds that the rules add too. A letter that stands for nothing is tried in its other case.
func (r *reader) readAnyMark(mark rune) (ground protocol.Ground, fertility protocol.Fertility, known bool) {
	added := r.rules.AddedGrounds
	i := slices.IndexFunc(added, func(g rules.AddedGround) bool { return g.Mark == string(mark) })
	if ground, fertility, known = readMark(mark); i < 0 && !known {
		i = slices.IndexFunc(added, func(g rules.AddedGround) bool { return strings.EqualFold(g.Mark, string(mark)) })
	}
	if i >= 0 {
		return protocol.Grass, added[i].Fertility, true
	}
	return ground, fertility, known
}

// legend lists the characters that a map can be drawn with.
func (r *reader) legend() (legend string) {
	for i := range r.rules.AddedGrounds {
		legend += r.rules.AddedGrounds[i].Mark + " " + r.rules.AddedGrounds[i].Noun() + ", "
	}
	return legend + ". grass, _ floor, # wall, + door, ~ water, T tree, ^ rock, a comma for poor soil, : rich soil, % fishing ground, * coal or & ruin"
}

// terrain reads a drawn map. Space around a row, and blank lines, are passed over.
func (r *reader) terrain(drawing string) *protocol.Terrain {
	t := &protocol.Terrain{}
	for line, row := range strings.Split(drawing, "\n") {
		if row = strings.TrimSpace(row); row == "" {
			continue
		}
		if err := r.addRow(t, row); err != nil {
			r.err = r.file.Below("map", line, err)
			return nil
		}
	}
	if t.Height == 0 {
		r.fail("map", errors.New("the map has no rows"))
	} else if slices.Max(t.Fertility) == protocol.Ordinary {
		t.Fertility = nil
	}
	return t
}

func (r *reader) addRow(t *protocol.Terrain, row string) error {
	for x, mark := range row {
		ground, fertility, known := r.readAnyMark(mark)
		if !known {
			return fmt.Errorf("unknown ground %q at %d,%d; use %s", mark, x, t.Height, r.legend())
		}
		t.Ground, t.Fertility = append(t.Ground, ground), append(t.Fertility, fertility)
	}
	if t.Height > 0 && len(row) != int(t.Width) {
		return fmt.Errorf("this row of the map has %d tiles, but the first has %d", len(row), t.Width)
	}
	t.Width = int32(len(row))
	t.Height++
	return nil
}
