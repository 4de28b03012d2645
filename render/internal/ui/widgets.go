package ui

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Sizes, in interface pixels.
const (
	Padding      = 8
	ButtonHeight = 22
)

// clickMargin is how far beside a widget a click still does not reach the map.
const clickMargin = 3

// Box returns a rectangle by its corner and size.
func Box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// Fill draws a rectangle.
func (c *Context) Fill(area image.Rectangle, colour color.NRGBA) {
	c.ops = append(c.ops, drawOp{area: area, colour: colour, picture: c.pixel})
}

// Picture stretches an image over an area. A nil image draws nothing.
func (c *Context) Picture(area image.Rectangle, picture *ebiten.Image) {
	if picture != nil {
		c.ops = append(c.ops, drawOp{area: area, colour: color.NRGBA{0xff, 0xff, 0xff, 0xff}, picture: picture})
	}
}

// GreyedPicture is Picture for something that cannot be used.
func (c *Context) GreyedPicture(area image.Rectangle, picture *ebiten.Image) {
	if picture != nil {
		c.ops = append(c.ops, drawOp{area: area, colour: color.NRGBA{0x90, 0x90, 0x90, 0x60}, picture: picture})
	}
}

func (c *Context) framed(area image.Rectangle, border, inside color.NRGBA) {
	c.Fill(area.Inset(1), inside)
	c.Fill(Box(area.Min.X+1, area.Min.Y, area.Dx()-2, 1), border)
	c.Fill(Box(area.Min.X+1, area.Max.Y-1, area.Dx()-2, 1), border)
	c.Fill(Box(area.Min.X, area.Min.Y+1, 1, area.Dy()-2), border)
	c.Fill(Box(area.Max.X-1, area.Min.Y+1, 1, area.Dy()-2), border)
	c.covered = c.covered || c.Cursor.In(area.Inset(-clickMargin))
}

// plaque draws a panel's background: a frame that casts a shadow on the map, with a stud in each corner.
func (c *Context) plaque(area image.Rectangle, border, inside color.NRGBA) {
	const stud, leastStudded = 3, 44
	c.Fill(Box(area.Min.X+2, area.Max.Y, area.Dx()-2, 2), shadow)
	c.Fill(Box(area.Max.X, area.Min.Y+2, 2, area.Dy()-1), shadow)
	c.framed(area, border, inside)
	c.Fill(Box(area.Min.X+1, area.Min.Y+1, area.Dx()-2, 1), sheen)
	if area.Dy() < leastStudded {
		return
	}
	for _, x := range [...]int{area.Min.X + 1, area.Max.X - 1 - stud} {
		for _, y := range [...]int{area.Min.Y + 1, area.Max.Y - 1 - stud} {
			c.Fill(Box(x, y, stud, stud), border)
		}
	}
}

// Panel draws a background that clicks do not fall through.
func (c *Context) Panel(area image.Rectangle) {
	c.layers.add(area)
	c.plaque(area, edge, panelColour)
}

// DimScreen dims and covers the whole screen, and enables the widgets laid out after it.
func (c *Context) DimScreen() {
	c.Fill(image.Rectangle{Max: c.Size}, dimColour)
	c.layers.add(image.Rectangle{Max: c.Size})
	c.covered, c.Disabled, c.tip = true, false, nil
}

// Button draws a button, lit if it is on, and reports whether it was clicked.
func (c *Context) Button(area image.Rectangle, label Line, on bool) bool {
	border, inside := Well, raised
	if c.Over(area) || on {
		inside = hovered
	}
	if on {
		border, label.Colour = Gold, Gold
	}
	c.framed(area, border, inside)
	c.Fill(Box(area.Min.X+1, area.Min.Y+1, area.Dx()-2, 1), sheen)
	c.Fill(Box(area.Min.X+1, area.Max.Y-2, area.Dx()-2, 1), shadow)
	label.Bold = label.Bold && label.Width() <= area.Dx()-Padding
	c.Centred(area, label)
	return c.Clicked(area)
}

// GreyedButton draws a button that cannot be used.
func (c *Context) GreyedButton(area image.Rectangle, label string) {
	c.framed(area, divider, Well)
	c.Centred(area, Line{Text: label, Colour: Faint})
}

// StepButtons draws - and + at the ends of an area. It returns -1, 0 or 1, and the room between them.
func (c *Context) StepButtons(area image.Rectangle) (step int, between image.Rectangle) {
	side := area.Dy()
	if c.Button(Box(area.Min.X, area.Min.Y, side, side), Line{Text: "-"}, false) {
		step--
	}
	if c.Button(Box(area.Max.X-side, area.Min.Y, side, side), Line{Text: "+"}, false) {
		step++
	}
	return step, image.Rect(area.Min.X+side, area.Min.Y, area.Max.X-side, area.Max.Y)
}

// Hotspot lights an area under the cursor, and reports whether it was clicked.
func (c *Context) Hotspot(area image.Rectangle, on bool) bool {
	if on || c.Over(area) {
		c.Fill(area, raised)
	}
	return c.Clicked(area)
}

// Highlight pulses round an area, to say that it is the thing to click next.
func (c *Context) Highlight(area image.Rectangle) {
	colour, ring := Ink, area.Inset(-2)
	colour.A = uint8(170 + 85*math.Sin(float64(time.Now().UnixMilli()%1000)*2*math.Pi/1000))
	c.Outline(ring, 2, colour)
}

// Outline draws just inside the edge of an area.
func (c *Context) Outline(area image.Rectangle, width int, colour color.NRGBA) {
	inside := area.Inset(width)
	c.Fill(image.Rect(area.Min.X, area.Min.Y, area.Max.X, inside.Min.Y), colour)
	c.Fill(image.Rect(area.Min.X, inside.Max.Y, area.Max.X, area.Max.Y), colour)
	c.Fill(image.Rect(area.Min.X, inside.Min.Y, inside.Min.X, inside.Max.Y), colour)
	c.Fill(image.Rect(inside.Max.X, inside.Min.Y, area.Max.X, inside.Max.Y), colour)
}

// Bar draws a gauge filled to a share from 0 to 1.
func (c *Context) Bar(area image.Rectangle, share float64, colour color.NRGBA) {
	c.Fill(area, Well)
	inside := area.Inset(1)
	inside.Max.X = inside.Min.X + int(min(max(share, 0), 1)*float64(inside.Dx())+0.5)
	c.Fill(inside, colour)
}
