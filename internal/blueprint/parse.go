package blueprint

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

var (
	looseJoint  = regexp.MustCompile(` ?([,-]) ?`)
	spotPattern = regexp.MustCompile(`^(\d{1,9}),(\d{1,9})(?:-(\d{1,9}),(\d{1,9}))?$`)
)

// ErrTooLong is the error for a text of more than MaxBytes.
var ErrTooLong = fmt.Errorf("a blueprint's text may be at most %d KiB", MaxBytes>>10)

// Parse reads a blueprint for a game with the given kinds, of which it needs only the name, shape,
// size and depth. Its error names the first line that is wrong.
func Parse(text string, kinds []protocol.Kind) (*Blueprint, error) {
	if len(text) > MaxBytes {
		return nil, ErrTooLong
	}
	clean, err := tomlfile.Clean("the blueprint", []byte(text))
	if err != nil {
		return nil, err
	}
	p := parser{kinds: kinds, headings: map[string]int{}, owners: map[protocol.Tile]int32{}}
	for i := range kinds {
		p.names = append(p.names, kinds[i].Name)
	}
	for line := range strings.Lines(string(clean)) {
		p.line++
		if err := p.readLine(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", p.line, err)
		}
	}
	return p.finish()
}

type parser struct {
	kinds  []protocol.Kind
	names  []string // of the kinds
	result Blueprint

	line     int                     // the one being read, from 1
	headings map[string]int          // the line of each that has been read
	lines    []int                   // the line of each piece
	owners   map[protocol.Tile]int32 // the index of the piece on each tile
	repeats  int                     // how many built tiles were written again, as where roads cross

	// A line that starts with a position goes on with these, as e-mail breaks long lines.
	hasKind bool
	kind    protocol.KindID
	facing  protocol.Facing
	limits  []Limit
	first   int // the index of the first piece that they apply to
}

func (p *parser) readLine(line string) error {
	line = unquoted(line)
	if heading, value, found := cutHeading(line); found {
		return p.readHeading(heading, value)
	}
	code, _, _ := strings.Cut(line, "#")
	return p.readPieces(strings.Fields(looseJoint.ReplaceAllString(plain(code), "$1")))
}

// numberOf reads a number that a pattern has limited to nine digits, so it cannot fail.
func numberOf(digits string) int32 {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int32(n)
}

func tileOf(x, y string) protocol.Tile { return protocol.Tile{X: numberOf(x), Y: numberOf(y)} }

// readPieces reads a kind, perhaps a facing, and then positions. The facing may also come last.
func (p *parser) readPieces(words []string) error {
	if len(words) == 0 {
		return nil
	}
	first := slices.IndexFunc(words, func(word string) bool { return strings.Contains(word, ",") || word[0] >= '0' && word[0] <= '9' })
	if first < 0 {
		first = len(words)
	}
	name, spots := words[:first], words[first:]
	if len(name) > 0 {
		p.facing, p.limits, p.first = protocol.South, nil, len(p.result.Pieces)
		if facing, given := lastFacing(name[1:]); given {
			p.facing, name = facing, name[:len(name)-1]
		} else if facing, given := lastFacing(spots); given {
			p.facing, spots = facing, spots[:len(spots)-1]
		}
		if err := p.readKind(strings.Join(name, " ")); err != nil {
			return err
		}
	}
	switch {
	case !p.hasKind:
		return errors.New(`a position needs a kind before it, as in "home 1,1"`)
	case len(spots) == 0:
		return fmt.Errorf(`%s needs a position, as in "%[1]s 1,1"`, p.names[p.kind])
	}
	for _, spot := range spots {
		if err := p.readSpot(spot); err != nil {
			return err
		}
	}
	return nil
}

func lastFacing(words []string) (facing protocol.Facing, given bool) {
	if len(words) == 0 {
		return protocol.South, false
	}
	i := slices.Index(protocol.FacingNames(), words[len(words)-1])
	return protocol.Facing(max(i, 0)), i >= 0
}

func (p *parser) readKind(name string) error {
	id, err := tomlfile.Choose("kind", name, p.names)
	if err != nil {
		return fmt.Errorf("this game has no such building: %w", err)
	}
	if p.kinds[id].Shape == protocol.ShapeDistrict {
		return fmt.Errorf("a %s cannot be part of a blueprint; write its roads and lots", p.names[id])
	}
	p.kind, p.hasKind = protocol.KindID(id), true
	return nil
}

// readSpot reads the top-left tile of one piece, or a rectangle to fill with them.
func (p *parser) readSpot(spot string) error {
	match := spotPattern.FindStringSubmatch(spot)
	if match == nil {
		return fmt.Errorf("%.32q is not a position, such as 4,2, or a rectangle, such as 0,0-9,0", spot)
	}
	kind := &p.kinds[p.kind]
	size, area := kind.Footprint(protocol.Tile{}, p.facing).Max, kind.Footprint(tileOf(match[1], match[2]), p.facing)
	if match[3] != "" {
		area = protocol.Span(area.Min, tileOf(match[3], match[4]))
	}
	if max(area.Max.X, area.Max.Y) > MaxSide {
		return fmt.Errorf("%s is too far out; a blueprint may be at most %d tiles a side", spot, MaxSide)
	}
	across, down := area.Max.X-area.Min.X, area.Max.Y-area.Min.Y
	if across%size.X != 0 || down%size.Y != 0 {
		return fmt.Errorf("%s is %d×%d tiles, which cannot be filled with the %s, at %d×%d", spot, across, down, kind.Name, size.X, size.Y)
	}
	for y := area.Min.Y; y < area.Max.Y; y += size.Y {
		for x := area.Min.X; x < area.Max.X; x += size.X {
			if err := p.add(NewPiece(p.kinds, p.kind, protocol.Tile{X: x, Y: y}, p.facing)); err != nil {
				return err
			}
		}
	}
	return nil
}

// ErrTooManyPieces is the error for more than MaxPieces.
var ErrTooManyPieces = fmt.Errorf("a blueprint may have at most %d pieces", MaxPieces)

func (p *parser) add(piece Piece) error {
	pieces := p.result.Pieces
	if i, taken := p.owners[piece.Area.Min]; taken && pieces[i].Kind == piece.Kind && piece.Shape == protocol.ShapeTile {
		p.repeats++
		if p.repeats > MaxPieces {
			return ErrTooManyPieces
		}
		return nil
	}
	if len(pieces) == MaxPieces {
		return ErrTooManyPieces
	}
	for t := range piece.Area.Tiles() {
		if i, taken := p.owners[t]; taken {
			return fmt.Errorf("%s overlaps %s, on line %d", p.describe(piece), p.describe(pieces[i]), p.lines[i])
		}
		p.owners[t] = int32(len(pieces))
	}
	piece.Limits = p.limits
	p.result.Pieces = append(p.result.Pieces, piece)
	p.lines = append(p.lines, p.line)
	return nil
}

func (p *parser) describe(piece Piece) string {
	return fmt.Sprintf("the %s at %v", p.names[piece.Kind], piece.Area.Min)
}

// finish checks the pieces against the size, or finds the size if none is given.
func (p *parser) finish() (*Blueprint, error) {
	b := p.result
	if len(b.Pieces) == 0 {
		return nil, errors.New(`the blueprint has no pieces; it needs a line such as "home 1,1"`)
	}
	_, sized := p.headings[sizeHeading]
	for i, piece := range b.Pieces {
		reach := protocol.Tile{X: max(b.Size.X, piece.Area.Max.X), Y: max(b.Size.Y, piece.Area.Max.Y)}
		if sized && reach != b.Size {
			return nil, fmt.Errorf("line %d: %s does not fit in the size, which is %d×%d", p.lines[i], p.describe(piece), b.Size.X, b.Size.Y)
		}
		b.Size = reach
	}
	return &b, nil
}
