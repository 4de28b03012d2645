package ui

import (
	_ "embed"
	"image"
	"image/color"
	"strings"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

//go:embed letters.txt
var lettersText string

const (
	// A letter has letterRows of pixels, of which letterAscent are above the baseline.
	letterRows, letterAscent = 13, 11
	spaceWidth               = 4
)

// typeface is the interface's own letters, with bitmapfont's for every other character.
type typeface struct {
	font.Face
	letters map[rune]*image.Alpha
}

var (
	plainTypeface = typeface{bitmapfont.Face, readLetters(lettersText)}
	boldTypeface  = typeface{bitmapfont.Face, emboldened(plainTypeface.letters)}
)

func readLetters(text string) map[rune]*image.Alpha {
	letters := map[rune]*image.Alpha{' ': image.NewAlpha(image.Rect(0, 0, spaceWidth-1, letterRows))}
	for _, block := range strings.Split(strings.ReplaceAll(text, "\r", ""), "\n\n")[1:] {
		lines := strings.Split(block, "\n")
		for y, line := range lines[1 : 1+letterRows] {
			names := strings.Fields(lines[0])
			for i, row := range strings.Fields(line) {
				name := []rune(names[i])[0]
				if y == 0 {
					letters[name] = image.NewAlpha(image.Rect(0, 0, len(row), letterRows))
				}
				for x, pixel := range row {
					if pixel == '#' {
						letters[name].SetAlpha(x, y, color.Alpha{0xff})
					}
				}
			}
		}
	}
	return letters
}

// emboldened thickens each stroke by a pixel to its right, unless that would close a gap.
func emboldened(plain map[rune]*image.Alpha) map[rune]*image.Alpha {
	bold := map[rune]*image.Alpha{}
	for name, letter := range plain {
		thick := image.NewAlpha(image.Rect(0, 0, letter.Rect.Dx()+1, letterRows))
		for y := range letterRows {
			for x := range thick.Rect.Dx() {
				if inked := func(x int) bool { return letter.AlphaAt(x, y).A > 0 }; inked(x) || inked(x-1) && !inked(x+1) {
					thick.SetAlpha(x, y, color.Alpha{0xff})
				}
			}
		}
		bold[name] = thick
	}
	bold[' '] = plain[' ']
	return bold
}

func (t typeface) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	letter := t.letters[r]
	if letter == nil {
		return t.Face.Glyph(dot, r)
	}
	return letter.Rect.Add(image.Pt(dot.X.Floor(), dot.Y.Floor()-letterAscent)), letter, image.Point{}, fixed.I(letter.Rect.Dx() + 1), true
}

func (t typeface) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	letter := t.letters[r]
	if letter == nil {
		return t.Face.GlyphBounds(r)
	}
	return fixed.R(0, -letterAscent, letter.Rect.Dx(), letterRows-letterAscent), fixed.I(letter.Rect.Dx() + 1), true
}

func (t typeface) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	if letter := t.letters[r]; letter != nil {
		return fixed.I(letter.Rect.Dx() + 1), true
	}
	return t.Face.GlyphAdvance(r)
}
