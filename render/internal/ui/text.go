package ui

import (
	"image"
	"image/color"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/language"
)

// LineHeight is the distance from one line of text to the next.
const LineHeight = 16

var plainFace, boldFace = text.NewGoXFace(plainTypeface), text.NewGoXFace(boldTypeface)

func faceOf(bold bool) text.Face {
	if bold {
		return boldFace
	}
	return plainFace
}

// Line is text in one colour, with an icon in front if there is one.
type Line struct {
	Text   string
	Colour color.NRGBA // zero for Ink
	Icon   *ebiten.Image
	Bold   bool
}

func (l Line) indent() int {
	if l.Icon == nil {
		return 0
	}
	return LineHeight + 4
}

// Width returns the width of the line, with its icon.
func (l Line) Width() int { return l.indent() + widthIn(l.Bold, l.Text) }

// Width returns the width of plain text.
func Width(s string) int { return widthIn(false, s) }

func widthIn(bold bool, s string) int {
	if bold {
		return font.MeasureString(boldTypeface, s).Ceil()
	}
	return font.MeasureString(plainTypeface, s).Ceil()
}

// Text draws a line with its top-left corner at a point, and returns its right end.
func (c *Context) Text(at image.Point, line Line) (right int) {
	if line.Colour == (color.NRGBA{}) {
		line.Colour = Ink
	}
	c.Picture(Box(at.X, at.Y, LineHeight, LineHeight), line.Icon)
	c.ops = append(c.ops, drawOp{area: Box(at.X+line.indent(), at.Y, 0, 0), colour: line.Colour, text: line.Text, size: 1, bold: line.Bold})
	return at.X + line.Width()
}

// TextBefore draws a line with its top-right corner at a point.
func (c *Context) TextBefore(end image.Point, line Line) {
	c.Text(end.Sub(image.Pt(line.Width(), 0)), line)
}

// Texts yields every text that has been laid out in this frame, with the area that it takes.
func (c *Context) Texts() iter.Seq2[string, image.Rectangle] {
	return func(yield func(string, image.Rectangle) bool) {
		for _, op := range c.ops {
			area := Box(op.area.Min.X, op.area.Min.Y, widthIn(op.bold, op.text)*op.size, LineHeight*op.size)
			if !op.clip.Empty() {
				area = area.Intersect(op.clip)
			}
			if !area.Empty() && !yield(op.text, area) {
				return
			}
		}
	}
}

// inVisualOrder turns right-to-left scripts round and joins Arabic letters, as the font is drawn glyph by glyph.
func inVisualOrder(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxLatin1 && unicode.In(r, unicode.Hebrew, unicode.Arabic) }) {
		return s
	}
	return bitmapfont.PresentationForms(s, bitmapfont.DirectionLeftToRight, language.Und)
}

// Centred draws a line in the middle of an area.
func (c *Context) Centred(area image.Rectangle, line Line) {
	c.Text(area.Min.Add(area.Size().Sub(image.Pt(line.Width(), LineHeight)).Div(2)), line)
}

// PaintText draws text on a picture in main memory, with its top-left corner at a point.
func PaintText(on *image.RGBA, at image.Point, s string) {
	pen := font.Drawer{Dst: on, Src: image.NewUniform(Ink), Face: plainTypeface, Dot: fixed.P(at.X, at.Y)}
	pen.Dot.Y += pen.Face.Metrics().Ascent
	pen.DrawString(s)
}

// Paragraphs wraps texts into an area, one below the other, and passes over any that is empty. If they do not
// all fit, the area's tooltip has them whole.
func (c *Context) Paragraphs(area image.Rectangle, paragraphs ...Line) {
	paragraphs = slices.DeleteFunc(slices.Clone(paragraphs), func(l Line) bool { return l.Text == "" })
	at := area.Min
	for _, paragraph := range paragraphs {
		for _, text := range paragraph.wrapped(area.Dx()) {
			if at.Y+LineHeight <= area.Max.Y {
				c.Text(at, Line{Text: text, Colour: paragraph.Colour, Bold: paragraph.Bold})
			} else if c.Over(area) {
				c.Tip(paragraphs...)
			}
			at.Y += LineHeight
		}
	}
}

// Fit shortens plain text to a width.
func Fit(s string, width int) string { return Line{Text: s}.Fitted(width).Text }

// Fitted shortens a line, with its icon, to a width.
func (l Line) Fitted(width int) Line {
	for runes := []rune(l.Text); len(runes) > 0 && l.Width() > width; {
		runes = runes[:len(runes)-1]
		l.Text = strings.TrimRight(string(runes), " ") + "…"
	}
	return l
}

// Wrap breaks plain text into lines no wider than width, inside a word if it must.
func Wrap(s string, width int) []string { return Line{Text: s}.wrapped(width) }

func (l Line) wrapped(width int) (lines []string) {
	s := l.Text
	for widthIn(l.Bold, s) > width {
		end, taken := 0, 0
		for i, r := range s {
			if end > 0 && taken > width {
				break
			}
			end, taken = i, taken+widthIn(l.Bold, string(r))
		}
		if space := strings.LastIndexByte(s[:end+1], ' '); space > 0 {
			end = space
		}
		if end == 0 {
			break
		}
		lines, s = append(lines, s[:end]), strings.TrimLeft(s[end:], " ")
	}
	return append(lines, s)
}
