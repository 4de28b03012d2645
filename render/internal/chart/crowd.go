package chart

import (
	"image"
	"image/color"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var (
	face      = raster.Of(color.NRGBA{0xff, 0xe4, 0xc0, 0xff})
	feet      = raster.Of(color.NRGBA{0x2e, 0x20, 0x28, 0xb0})
	dotColour = raster.Of(color.NRGBA{0xff, 0xf7, 0xe4, 0xff})
	clothes   = [...]raster.Colour{
		raster.Of(color.NRGBA{0xe8, 0x48, 0x38, 0xff}), raster.Of(color.NRGBA{0x50, 0x84, 0xe0, 0xff}),
		raster.Of(color.NRGBA{0xf8, 0xd8, 0x64, 0xff}), raster.Of(color.NRGBA{0xff, 0xf7, 0xe4, 0xff}),
	}
)

// place returns the pixel of a figure's position, offset by the given steps along both axes.
func (c *Chart) place(f protocol.Figure, steps int) image.Point {
	const stepsPerChunk = protocol.ChunkSize * protocol.StepsPerTile
	return image.Pt(int(f.X)+steps, int(f.Y)+steps).Mul(int(c.viewport.Scale)).Div(stepsPerChunk)
}

// drawSprites draws people as their own sprites, shrunk.
func (c *Chart) drawSprites() {
	for _, f := range c.snapshot.Crowd {
		p := protocol.Person{ID: protocol.PersonID(f.Look), Facing: f.Facing, Walking: f.Walking}
		frame := c.art.Person(p.ID, f.Stage).Frame(sprites.Pose(&p, c.snapshot.Tick))
		raster.Blit(&c.frame, c.place(f, 0), c.art.Miniature(frame, c.viewport.Scale.tile()))
	}
}

// drawFigures draws people as a face, clothes and feet, two pixels wide.
func (c *Chart) drawFigures() {
	for _, f := range c.snapshot.Crowd {
		at := c.place(f, 0).Add(image.Pt(int(f.Look>>2%3), 0))
		for dy, colour := range [...]raster.Colour{face, clothes[int(f.Look)%len(clothes)], feet} {
			raster.Dot(&c.frame, at.Add(image.Pt(0, dy)), colour)
			raster.Dot(&c.frame, at.Add(image.Pt(1, dy)), colour)
		}
	}
}

// drawDots draws a pixel for each person. The more ground a pixel covers the
// fainter they are, so that a busy street still stands out from a quiet one.
func (c *Chart) drawDots() {
	colour := dotColour.Faded(uint8(min(0x18+4*c.viewport.Scale, 0xff)))
	for _, f := range c.snapshot.Crowd {
		// On a street two pixels wide, they keep to the right.
		lane := protocol.StepsPerTile / 4
		if f.Facing == protocol.North || f.Facing == protocol.East {
			lane *= 3
		}
		raster.Dot(&c.frame, c.place(f, lane), colour)
	}
}
