package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// leastPlainFill is the area from which it pays to break a batch, and set an opaque colour without blending it.
const leastPlainFill = 64 * 64

// Draw draws what was laid out.
func (c *Context) Draw(screen *ebiten.Image) {
	for _, m := range c.ops {
		corner := c.toScreen(m.area.Min)
		across, down := c.Scale*float64(m.size), c.Scale*float64(m.size)
		if m.picture != nil {
			from, to := m.picture.Bounds().Size(), c.toScreen(m.area.Max).Sub(corner)
			across, down = float64(to.X)/float64(from.X), float64(to.Y)/float64(from.Y)
			if c.Finest != nil && m.picture != c.pixel {
				var multiple int
				m.picture, multiple = c.Finest(m.picture, int(math.Ceil(across)))
				across, down = across/float64(multiple), down/float64(multiple)
			}
		}
		var op text.DrawOptions
		op.GeoM.Scale(across, down)
		op.GeoM.Translate(float64(corner.X), float64(corner.Y))
		if across < 1 && m.picture != c.pixel {
			op.Filter = ebiten.FilterLinear
		} else if across != math.Trunc(across) {
			op.Filter = ebiten.FilterPixelated
		}
		op.ColorScale.ScaleWithColor(m.colour)
		if m.picture == c.pixel && m.colour.A == 0xff && m.area.Dx()*m.area.Dy() >= leastPlainFill {
			op.Blend, op.Filter = ebiten.BlendCopy, ebiten.FilterNearest
		}
		target := screen
		if !m.clip.Empty() {
			target = screen.SubImage(image.Rectangle{c.toScreen(m.clip.Min), c.toScreen(m.clip.Max)}).(*ebiten.Image)
		}
		if m.picture != nil {
			target.DrawImage(m.picture, &op.DrawImageOptions)
		} else {
			text.Draw(target, inVisualOrder(m.text), faceOf(m.bold), &op)
		}
	}
}

// toScreen returns a whole pixel, so that no seam opens at any scale.
func (c *Context) toScreen(p image.Point) image.Point {
	return image.Pt(int(math.Round(float64(p.X)*c.Scale)), int(math.Round(float64(p.Y)*c.Scale)))
}
