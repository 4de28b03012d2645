package blueprint

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// These are the headings, each of which is followed by a colon.
const (
	nameHeading  = "blueprint"
	aboutHeading = "about"
	sizeHeading  = "size"
)

var (
	// Word processors turn a hyphen into a dash.
	dashes      = strings.NewReplacer("–", "-", "—", "-", "−", "-")
	looseJoint  = regexp.MustCompile(` ?([,-]) ?`)
	spotPattern = regexp.MustCompile(`^(\d{1,9}),(\d{1,9})(?:-(\d{1,9}),(\d{1,9}))?$`)
	sizePattern = regexp.MustCompile(`^(\d{1,9}) ?[x×,] ?(\d{1,9})$`)
)

// ErrTooLong is the error for a text of more than MaxBytes.
var ErrTooLong = fmt.Errorf("a blueprint's text may be at most %d KiB", MaxBytes>>10)

// Parse reads a blueprint for a game with the given kinds, of which it needs only the name, shape and
// size. Its error names the first line that is wrong.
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
}

func (p *parser) readLine(line string) error {
	// E-mail quotes with ">", and chat fences code with backquotes.
	line = strings.TrimLeftFunc(line, func(r rune) bool { return r == '>' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	if strings.HasPrefix(line, "```") {
		return nil
	}
	code, _, _ := strings.Cut(line, "#")
	if colon := strings.IndexAny(code, ":："); colon >= 0 {
		_, size := utf8.DecodeRuneInString(line[colon:])
		return p.readHeading(line[:colon], CleanLine(line[colon+size:]))
	}
	return p.readPieces(strings.Fields(looseJoint.ReplaceAllString(plain(code), "$1")))
}

// plain returns part of a line in lower case, with ordinary spaces, digits and hyphens.
func plain(text string) string {
	return strings.ToLower(dashes.Replace(width.Fold.String(CleanLine(text))))
}

// CleanLine returns a name or description on one line, without stray spaces or invisible characters.
func CleanLine(text string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}

func (p *parser) readHeading(written, value string) error {
	headings := []string{nameHeading, aboutHeading, sizeHeading}
	i, err := tomlfile.Choose("heading", written, headings)
	if err != nil {
		return err
	}
	heading := headings[i]
	if first, repeated := p.headings[heading]; repeated {
		return fmt.Errorf("%q is already on line %d; a text holds one blueprint", heading+":", first)
	}
	p.headings[heading] = p.line
	switch length := utf8.RuneCountInString(value); {
	case heading == sizeHeading:
		value, _, _ = strings.Cut(value, "#")
		return p.readSize(plain(value))
	case heading == nameHeading && length > MaxName:
		return fmt.Errorf("the name has %d characters; the limit is %d", length, MaxName)
	case heading == nameHeading:
		p.result.Name = value
	case length > MaxAbout:
		return fmt.Errorf("the description has %d characters; the limit is %d", length, MaxAbout)
	default:
		p.result.About = value
	}
	return nil
}

func (p *parser) readSize(value string) error {
	match := sizePattern.FindStringSubmatch(value)
	if match == nil {
		return fmt.Errorf("%.32q is not a size, such as 14x8", value)
	}
	size := tileOf(match[1], match[2])
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxSide {
		return fmt.Errorf("each side of the size must be from 1 to %d", MaxSide)
	}
	p.result.Size = size
	return nil
}

// tileOf reads numbers that a pattern has limited to nine digits, so they cannot fail.
func tileOf(x, y string) protocol.Tile {
	across, _ := strconv.ParseInt(x, 10, 32)
	down, _ := strconv.ParseInt(y, 10, 32)
	return protocol.Tile{X: int32(across), Y: int32(down)}
}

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
		p.facing = protocol.South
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
	side := p.kinds[p.kind].Size
	area := protocol.Square(tileOf(match[1], match[2]), side)
	if match[3] != "" {
		area = protocol.Span(area.Min, tileOf(match[3], match[4]))
	}
	if max(area.Max.X, area.Max.Y) > MaxSide {
		return fmt.Errorf("%s is too far out; a blueprint may be at most %d tiles a side", spot, MaxSide)
	}
	across, down := area.Max.X-area.Min.X, area.Max.Y-area.Min.Y
	if across%side != 0 || down%side != 0 {
		return fmt.Errorf("%s is %d×%d tiles, which cannot be filled with the %s, at %d×%[5]d", spot, across, down, p.names[p.kind], side)
	}
	for y := area.Min.Y; y < area.Max.Y; y += side {
		for x := area.Min.X; x < area.Max.X; x += side {
			if err := p.add(NewPiece(p.kinds, p.kind, protocol.Tile{X: x, Y: y}, p.facing)); err != nil {
				return err
			}
		}
	}
	return nil
}

var errTooManyPieces = fmt.Errorf("a blueprint may have at most %d pieces", MaxPieces)

func (p *parser) add(piece Piece) error {
	pieces := p.result.Pieces
	if i, taken := p.owners[piece.Area.Min]; taken && pieces[i] == piece && piece.Shape == protocol.ShapeTile {
		p.repeats++
		if p.repeats > MaxPieces {
			return errTooManyPieces
		}
		return nil
	}
	if len(pieces) == MaxPieces {
		return errTooManyPieces
	}
	for t := range piece.Area.Tiles() {
		if i, taken := p.owners[t]; taken {
			return fmt.Errorf("%s overlaps %s, on line %d", p.describe(piece), p.describe(pieces[i]), p.lines[i])
		}
		p.owners[t] = int32(len(pieces))
	}
	p.result.Pieces, p.lines = append(pieces, piece), append(p.lines, p.line)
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
