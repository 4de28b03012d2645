package ui

import (
	"image"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Field is a line of text that the player types at the end of.
type Field struct {
	Text   string
	Hint   string // shown while it is empty
	Limit  int    // in characters
	Digits bool   // Nothing else can be typed.

	suggested bool      // typing replaces the text
	repeat    time.Time // when a held Backspace next acts
}

// Suggest sets a text that the player may type over.
func (f *Field) Suggest(text string) { f.Text, f.suggested = text, true }

// Field draws a field that has the keyboard, and reports whether Enter was pressed.
func (c *Context) Field(area image.Rectangle, f *Field) (entered bool) {
	if !c.Disabled {
		f.edit()
		entered = inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)
	}
	c.framed(area, Gold, Well)
	shown, at := f.Text, image.Pt(area.Min.X+6, area.Min.Y+(area.Dy()-LineHeight)/2)
	for Width(shown) > area.Dx()-14 {
		_, size := utf8.DecodeRuneInString(shown)
		shown = shown[size:]
	}
	if f.suggested {
		c.Fill(Box(at.X-1, at.Y, Width(shown)+2, LineHeight), raised)
	}
	caret := c.Text(at, Line{Text: shown})
	if f.Text == "" {
		c.Text(at.Add(image.Pt(4, 0)), Line{Text: f.Hint, Colour: Faint})
	}
	if time.Now().UnixMilli()%1000 < 600 {
		c.Fill(Box(caret, at.Y+1, 1, LineHeight-2), Gold)
	}
	return entered
}

// IdleField draws a field that does not have the keyboard, and reports whether it was clicked.
func (c *Context) IdleField(area image.Rectangle, text, hint string) bool {
	line := Line{Text: Fit(text, area.Dx()-12)}
	if text == "" {
		line = Line{Text: hint, Colour: Faint}
	}
	c.framed(area, edge, Well)
	c.Text(image.Pt(area.Min.X+6, area.Min.Y+(area.Dy()-LineHeight)/2), line)
	return c.Clicked(area)
}

func (f *Field) edit() {
	const firstRepeat, nextRepeat = 400 * time.Millisecond, 40 * time.Millisecond
	typed, now := ebiten.AppendInputChars(nil), time.Now()
	if f.Digits {
		typed = slices.DeleteFunc(typed, func(r rune) bool { return r < '0' || r > '9' })
	}
	if f.suggested && (len(typed) > 0 || inpututil.IsKeyJustPressed(ebiten.KeyBackspace)) {
		f.Text, f.suggested = "", false
	}
	typed = append([]rune(f.Text), typed...)
	typed = typed[:min(len(typed), f.Limit)]
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyBackspace):
		typed, f.repeat = typed[:max(len(typed)-1, 0)], now.Add(firstRepeat)
	case ebiten.IsKeyPressed(ebiten.KeyBackspace) && now.After(f.repeat):
		typed, f.repeat = typed[:max(len(typed)-1, 0)], now.Add(nextRepeat)
	}
	f.Text = string(typed)
}
