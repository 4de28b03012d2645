package blueprint

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// These are the headings, each of which is followed by a colon.
const (
	nameHeading  = "blueprint"
	aboutHeading = "about"
	sizeHeading  = "size"
	keepHeading  = "keep"
)

var (
	sizePattern  = regexp.MustCompile(`^(\d{1,9}) ?[x×,] ?(\d{1,9})$`)
	limitPattern = regexp.MustCompile(`^(\S{1,64}) (\d{1,9}) ?- ?(\d{1,9})$`)
)

// cutHeading splits a line at its colon, if it has one before any comment.
func cutHeading(line string) (heading, value string, found bool) {
	code, _, _ := strings.Cut(line, "#")
	colon := strings.IndexAny(code, ":：")
	if colon < 0 {
		return "", "", false
	}
	_, size := utf8.DecodeRuneInString(line[colon:])
	return plain(line[:colon]), CleanLine(line[colon+size:]), true
}

// NameIn returns the name in a clean text, or "". It works whatever else is wrong with the text, so a
// blueprint for another game's buildings still has its name.
func NameIn(text string) string {
	for line := range strings.Lines(text) {
		if heading, value, _ := cutHeading(unquoted(line)); heading == nameHeading {
			return value
		}
	}
	return ""
}

// Renamed returns a clean text under another name, with every other line as it was.
func Renamed(text, name string) (string, error) {
	name = CleanLine(name)
	if name == "" {
		return "", errors.New("a blueprint needs a name")
	}
	if err := checkName(name); err != nil {
		return "", err
	}
	var renamed strings.Builder
	fmt.Fprintf(&renamed, "%s: %s\n", nameHeading, name)
	for line := range strings.Lines(text) {
		if heading, _, _ := cutHeading(unquoted(line)); heading != nameHeading {
			renamed.WriteString(line)
		}
	}
	if renamed.Len() > MaxBytes {
		return "", ErrTooLong
	}
	return renamed.String(), nil
}

func checkName(name string) error {
	if length := utf8.RuneCountInString(name); length > MaxName {
		return fmt.Errorf("the name has %d characters; the limit is %d", length, MaxName)
	}
	return nil
}

func (p *parser) readHeading(written, value string) error {
	headings := []string{nameHeading, aboutHeading, sizeHeading, keepHeading}
	i, err := tomlfile.Choose("heading", written, headings)
	if err != nil {
		return err
	}
	heading := headings[i]
	code, _, _ := strings.Cut(value, "#") // A name or a description has no comment.
	if heading == keepHeading {
		return p.readLimit(plain(code))
	}
	if first, repeated := p.headings[heading]; repeated {
		return fmt.Errorf("%q is already on line %d; a text holds one blueprint", heading+":", first)
	}
	p.headings[heading] = p.line
	switch length := utf8.RuneCountInString(value); {
	case heading == sizeHeading:
		return p.readSize(plain(code))
	case heading == nameHeading:
		p.result.Name = value
		return checkName(value)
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

// readLimit gives a limit to the pieces of the last line that named a kind.
func (p *parser) readLimit(value string) error {
	match := limitPattern.FindStringSubmatch(value)
	if match == nil {
		return fmt.Errorf("%.32q is not a good with its least and most, such as wood 20-100", value)
	}
	limit := Limit{Good: match[1], Least: protocol.Amount(numberOf(match[2])), Most: protocol.Amount(numberOf(match[3]))}
	switch {
	case !p.hasKind:
		return fmt.Errorf(`%q belongs under the line of a store, such as "storage 1,1"`, keepHeading+":")
	case limit.Least > limit.Most:
		return fmt.Errorf("the least, %d, is above the most, %d", limit.Least, limit.Most)
	case slices.ContainsFunc(p.limits, func(other Limit) bool { return other.Good == limit.Good }):
		return fmt.Errorf("the %s already has a limit for %s", p.names[p.kind], limit.Good)
	case len(p.limits) == protocol.GoodLimit:
		return fmt.Errorf("a store may have at most %d limits", protocol.GoodLimit)
	}
	p.limits = append(p.limits, limit)
	for i := p.first; i < len(p.result.Pieces); i++ {
		p.result.Pieces[i].Limits = p.limits
	}
	return nil
}
