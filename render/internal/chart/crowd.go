package chart

import (
	"image"
	"image/color"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var (
	face      = raster.Of(color.NRGBA{0xf0, 0xc0, 0x98, 0xff})
	dotColour = raster.Of(color.NRGBA{0xff, 0xf7, 0xe4, 0xff})
	clothes   = [...]raster.Colour{
		raster.Of(color.NRGBA{0xa8, 0x3f, 0x36, 0xff}), raster.Of(color.NRGBA{0x42, 0x62, 0x9c, 0xff}),
		raster.Of(color.NRGBA{0x76, 0x46, 0x30, 0xff}), raster.Of(color.NRGBA{0x46, 0x41, 0x50, 0xff}),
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
		if c.ground.hides(f) {
			continue
		}
		p := protocol.Person{ID: protocol.PersonID(f.Look), Facing: f.Facing, Walking: f.Walking}
		frame := c.art.Person(p.ID, f.Stage).Frame(sprites.Pose(&p, c.snapshot.Tick))
		raster.Blit(&c.frame, c.place(f, 0), c.art.Miniature(frame, c.viewport.Scale.tile()))
	}
}

// drawFigures draws people as a pixel for the head and one for the clothes.
func (c *Chart) drawFigures() {
	shade := c.viewport.Shade.Towards(raster.Shade{}, 0.3)
	head, bodies := shade.On(face), clothes
	for i := range bodies {
		bodies[i] = shade.On(bodies[i])
	}
	for _, f := range c.snapshot.Crowd {
		if c.ground.hides(f) {
			continue
		}
		at := c.place(f, 0).Add(image.Pt(int(f.Look>>2%3), 0))
		raster.Dot(&c.frame, at.Add(image.Pt(0, 1)), head)
		raster.Dot(&c.frame, at.Add(image.Pt(0, 2)), bodies[int(f.Look)%len(bodies)])
	}
}

// drawDots draws a pixel for each person. The more ground a pixel covers the
// fainter they are, so that a busy street still stands out from a quiet one.
func (c *Chart) drawDots() {
	colour := c.viewport.Shade.On(dotColour).Faded(uint8(0x10 + 2*c.viewport.Scale))
	for _, f := range c.snapshot.Crowd {
		// On a street two pixels wide, they keep to the right.
		lane := protocol.StepsPerTile / 4
		if f.Facing == protocol.North || f.Facing == protocol.East {
			lane *= 3
		}
		raster.Dot(&c.frame, c.place(f, lane), colour)
	}
}
