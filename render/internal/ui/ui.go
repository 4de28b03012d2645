// Package ui is the game's immediate-mode widgets. Each Update lays the whole
// interface out afresh and learns at once what was clicked; Draw replays it. It
// knows nothing of the game.
package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Smallest is the least room that the interface is laid out for, in its own pixels.
var Smallest = image.Pt(960, 540)

// The palette.
var (
	Ink         = color.NRGBA{0xf6, 0xea, 0xd0, 0xff}
	Faint       = color.NRGBA{0xa9, 0xb3, 0xbf, 0xff}
	Gold        = color.NRGBA{0xf4, 0xc4, 0x54, 0xff}
	Good        = color.NRGBA{0x9a, 0xd2, 0x6a, 0xff}
	Bad         = color.NRGBA{0xff, 0x8a, 0x70, 0xff}
	Blue        = color.NRGBA{0x7c, 0xc0, 0xe8, 0xff}
	Well        = color.NRGBA{0x11, 0x15, 0x1d, 0xff} // behind bars and plots
	Stripe      = color.NRGBA{0xd0, 0xe0, 0xff, 0x0c} // behind every other row of a table
	Alarm       = color.NRGBA{0x8c, 0x22, 0x1a, 0xff} // behind news of a hazard
	panelColour = color.NRGBA{0x20, 0x27, 0x33, 0xff}
	edge        = color.NRGBA{0x8f, 0x73, 0x45, 0xff} // round a panel
	divider     = color.NRGBA{0x41, 0x4d, 0x60, 0xff}
	raised      = color.NRGBA{0x34, 0x40, 0x52, 0xff}
	hovered     = color.NRGBA{0x48, 0x59, 0x70, 0xff}
	sheen       = color.NRGBA{0xff, 0xff, 0xff, 0x1c}
	shadow      = color.NRGBA{0x06, 0x08, 0x0e, 0x80}
	dimColour   = color.NRGBA{0x0a, 0x0d, 0x14, 0x90}
)

// Context is the interface of one frame.
type Context struct {
	Size     image.Point // in interface pixels
	Scale    float64     // screen pixels to one of them
	Cursor   image.Point
	Disabled bool // widgets laid out now ignore the mouse
	// Finest, unless it is nil, returns a finer picture to draw for one that is magnified, and how many times as large that is.
	Finest func(picture *ebiten.Image, magnification int) (*ebiten.Image, int)

	clicked, pressed bool // clicked: this frame's click is unclaimed; pressed: a widget has claimed it
	layers           layers
	clip             image.Rectangle // outside which widgets are neither drawn nor hit; empty for none
	covered          bool
	tip              []Line
	tipGap           int
	ops              []drawOp
	pixel            *ebiten.Image
}

// drawOp is one thing to draw: text, or a picture stretched over its area.
type drawOp struct {
	area    image.Rectangle
	colour  color.NRGBA
	picture *ebiten.Image
	text    string
	size    int // of text
	bold    bool
	clip    image.Rectangle
}

// New returns a context that fills rectangles with the given white pixel.
func New(pixel *ebiten.Image) *Context { return &Context{pixel: pixel} }

// ScaleFor returns the wanted scale, lowered to a multiple of a quarter if the interface would not
// fit on the screen. A wanted scale of 0 means automatic: the largest multiple of a half that
// leaves room for 1280×720, but at least the system's scale.
func ScaleFor(screen image.Point, wanted, system float64) float64 {
	within := func(room image.Point) float64 {
		return min(float64(screen.X)/float64(room.X), float64(screen.Y)/float64(room.Y))
	}
	if wanted == 0 {
		wanted = max(math.Floor(2*within(image.Pt(1280, 720)))/2, system)
	}
	return max(min(wanted, math.Floor(4*within(Smallest))/4), 1)
}

// FromScreen returns the interface pixel that is drawn at a point of the screen.
func (c *Context) FromScreen(p image.Point) image.Point {
	return image.Pt(int(math.Ceil((float64(p.X)+0.5)/c.Scale))-1, int(math.Ceil((float64(p.Y)+0.5)/c.Scale))-1)
}

// Begin starts a frame on a screen of the given size.
func (c *Context) Begin(screen image.Point, scale float64) {
	c.Scale = scale
	c.Size = c.FromScreen(screen)
	c.BeginWith(c.FromScreen(image.Pt(ebiten.CursorPosition())), inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft))
}

// BeginWith starts a frame with the mouse as given, and not as the window has it.
func (c *Context) BeginWith(cursor image.Point, clicked bool) {
	c.Cursor, c.clicked = cursor, clicked
	c.Disabled, c.covered, c.pressed, c.tip, c.ops = false, c.layers.begin(cursor), false, nil, c.ops[:0]
}

// Clear drops all that has been laid out in this frame, so that it is neither drawn nor in the mouse's way.
func (c *Context) Clear() {
	c.ops, c.tip, c.covered, c.layers.panels = c.ops[:0], nil, false, c.layers.panels[:0]
}

// Hint draws a few words at the foot of the screen, which the mouse passes through.
func (c *Context) Hint(text string) {
	width, covered := Width(text)+2*Padding, c.covered
	area := Box((c.Size.X-width)/2, c.Size.Y-2*ButtonHeight, width, ButtonHeight)
	c.plaque(area, edge, panelColour)
	c.Centred(area, Line{Text: text})
	c.covered = covered
}

// End finishes a frame with its tooltip on top.
func (c *Context) End() {
	if len(c.tip) == 0 {
		return
	}
	const widest = 300
	width := 0
	for _, line := range c.tip {
		width = max(width, min(line.Width(), widest))
	}
	width += 2 * Padding
	first := len(c.ops)
	column := c.Column(image.Point{}, width)
	for _, line := range c.tip {
		column.Line(line)
	}
	size := column.End().Size()
	c.layers.panels = c.layers.panels[:column.layer] // the mouse passes through it
	at := c.tipCorner(size)
	for i := first; i < len(c.ops); i++ {
		c.ops[i].area = c.ops[i].area.Add(at)
	}
}

// tipCorner returns where a tooltip goes: below the cursor and to its right, unless it would leave the screen or
// hide more of the panels there than in another quarter. A tip about a panel has to lie beside that, so it takes the first that fits.
func (c *Context) tipCorner(size image.Point) (corner image.Point) {
	room := image.Rect(0, 0, c.Size.X, c.Size.Y-BottomBar)
	right, left := c.Cursor.X+c.tipGap+18, c.Cursor.X-c.tipGap-8-size.X
	below, above := c.Cursor.Y+20, min(c.Cursor.Y-8, room.Max.Y)-size.Y
	corner, least := image.Pt(max(left, 0), max(above, 0)), math.MaxInt
	if right+size.X <= room.Max.X {
		corner.X = right
	}
	for _, at := range [...]image.Point{{right, below}, {left, below}, {right, above}, {left, above}} {
		tip, hidden := image.Rectangle{at, at.Add(size)}, 0
		if !c.covered {
			hidden = c.layers.under(tip)
		}
		if tip.In(room) && hidden < least {
			corner, least = at, hidden
		}
	}
	return corner
}

// BottomBar is the height at the foot of the screen that tooltips keep clear of.
const BottomBar = 140

// Covered reports whether the cursor is on a panel, or on any widget laid out so far.
func (c *Context) Covered() bool { return c.covered }

// Over reports whether the cursor is in an area that can take the mouse: one that is not disabled,
// covered or clipped.
func (c *Context) Over(area image.Rectangle) bool {
	return !c.Disabled && !c.layers.obscured() && c.Cursor.In(area) && (c.clip.Empty() || c.Cursor.In(c.clip))
}

// Visible returns the part of the screen in which what is laid out now can be seen.
func (c *Context) Visible() image.Rectangle {
	if c.clip.Empty() {
		return image.Rectangle{Max: c.Size}
	}
	return c.clip
}

// Clicked reports whether an area was clicked. It claims the click, so later callers do not see it.
func (c *Context) Clicked(area image.Rectangle) bool {
	hit := c.clicked && c.Over(area)
	c.clicked, c.pressed = c.clicked && !hit, c.pressed || hit
	return hit
}

// ClickedOutside reports whether this frame has an unclaimed click anywhere but in an area. It does not claim it.
func (c *Context) ClickedOutside(area image.Rectangle) bool { return c.clicked && !c.Cursor.In(area) }

// Pressed reports whether any widget has been clicked in this frame.
func (c *Context) Pressed() bool { return c.pressed }

// Held reports whether a drag continues. The left button must still be down, and must not have been
// released and pressed again during a slow frame. Esc and the right button end it.
func (c *Context) Held() bool {
	return !c.Disabled && !cancelPressed() && ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) && !inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
}

// Tip sets the tooltip.
func (c *Context) Tip(lines ...Line) { c.TipBeyond(0, lines...) }

// TipBeyond sets a tooltip that keeps clear of so many pixels beside the cursor.
func (c *Context) TipBeyond(gap int, lines ...Line) { c.tip, c.tipGap = lines, gap }
