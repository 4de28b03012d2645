package blueprint

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/sim/protocol"
)

// lineWidth keeps lines short enough for e-mail to leave them whole.
const lineWidth = 72

// group is the pieces that share a line of the text.
type group struct {
	kind   protocol.KindID
	facing protocol.Facing
	limits string // the lines that follow it
}

// Text writes the blueprint compactly, with the kinds in the order in which they first appear.
// It fails if the text would be longer than Parse accepts.
func (b *Blueprint) Text(kinds []protocol.Kind) (string, error) {
	var text strings.Builder
	if b.Name != "" {
		fmt.Fprintf(&text, "%s: %s\n", nameHeading, b.Name)
	}
	if b.About != "" {
		fmt.Fprintf(&text, "%s: %s\n", aboutHeading, b.About)
	}
	fmt.Fprintf(&text, "%s: %dx%d\n", sizeHeading, b.Size.X, b.Size.Y)

	var groups []group
	corners := map[group][]protocol.Tile{}
	for _, piece := range b.Pieces {
		g := group{piece.Kind, piece.Facing, limitLines(piece.Limits)}
		if corners[g] == nil {
			groups = append(groups, g)
		}
		corners[g] = append(corners[g], piece.Area.Min)
	}
	for _, g := range groups {
		line := kinds[g.kind].Name
		if g.facing != protocol.South {
			line += " " + protocol.FacingNames()[g.facing]
		}
		for _, spot := range spots(corners[g], &kinds[g.kind], g.facing) {
			if len(line)+1+len(spot) > lineWidth {
				text.WriteString(line + "\n")
				line = " "
			}
			line += " " + spot
		}
		text.WriteString(line + "\n" + g.limits)
	}
	if text.Len() > MaxBytes {
		return "", ErrTooLong
	}
	return text.String(), nil
}

func limitLines(limits []Limit) string {
	var lines strings.Builder
	for _, limit := range limits {
		fmt.Fprintf(&lines, "%s: %s %d-%d\n", keepHeading, limit.Good, limit.Least, limit.Most)
	}
	return lines.String()
}

// spots covers the pieces of one kind with few rectangles. Those of built tiles may cross, so that a
// street is written once however many others it meets.
func spots(corners []protocol.Tile, kind *protocol.Kind, facing protocol.Facing) (written []string) {
	slices.SortFunc(corners, compareTiles)
	covered := make(map[protocol.Tile]bool, len(corners))
	for _, corner := range corners {
		covered[corner] = false
	}
	usable := func(t protocol.Tile) bool {
		done, present := covered[t]
		return present && (!done || kind.Shape == protocol.ShapeTile)
	}
	size := kind.Footprint(protocol.Tile{}, facing).Max
	right, down := protocol.Tile{X: size.X}, protocol.Tile{Y: size.Y}
	for _, corner := range corners {
		if covered[corner] {
			continue
		}
		block, tall := grow(corner, right, down, usable), grow(corner, down, right, usable)
		if len(tall) > len(block) {
			block = tall
		}
		for _, t := range block {
			covered[t] = true
		}
		spot := corner.String()
		if last := block[len(block)-1]; last != corner {
			spot += "-" + last.Add(protocol.Tile{X: size.X - 1, Y: size.Y - 1}).String()
		}
		written = append(written, spot)
	}
	return written
}

// grow returns the longest run of usable tiles from a corner, and as many whole runs as lie beside it.
// The opposite corner comes last.
func grow(corner, along, beside protocol.Tile, usable func(protocol.Tile) bool) (block []protocol.Tile) {
	for t := corner; usable(t); t = t.Add(along) {
		block = append(block, t)
	}
	for length := len(block); ; {
		whole := len(block)
		for _, t := range block[whole-length : whole] {
			if !usable(t.Add(beside)) {
				return block[:whole]
			}
			block = append(block, t.Add(beside))
		}
	}
}

// compareTiles orders tiles row by row.
func compareTiles(a, b protocol.Tile) int {
	if a.Y != b.Y {
		return int(a.Y - b.Y)
	}
	return int(a.X - b.X)
}
