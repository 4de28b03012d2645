package chart

import (
	"image"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// leastFlameTile is the smallest size of tile, in pixels, that flames are drawn for, so that a fire
// can be found from any distance.
const leastFlameTile = 4

// drawFires draws the buildings on fire, which the night does not darken.
func (c *Chart) drawFires() {
	scale, tick := c.viewport.Scale, c.snapshot.Tick
	tile := max(scale.tile(), leastFlameTile)
	glow := c.art.Miniature(c.art.Scenery("fire_glow").Frame(0), tile)
	for _, area := range c.burning {
		if c.viewport.Lamps || scale < figureTiles {
			c.putCentred(glow, scale.middle(area))
		}
	}
	smoke := c.art.Scenery("smoke_dark")
	for _, area := range c.burning {
		for n := range sprites.Puffs(area) {
			puff := sprites.PuffOf(area, n, tick)
			drift := image.Pt(int(puff.DX*float64(tile)), int(puff.DY*float64(tile)))
			c.putCentred(c.art.Miniature(smoke.Stage(puff.Age), tile/2), scale.middle(area).Add(drift))
		}
	}
	flames := c.art.Scenery("flame_large")
	for _, area := range c.burning {
		frame := flames.Frame(int(tick/sprites.FlameFrame) + sprites.TileHash(area.Min))
		c.putCentred(c.art.Miniature(frame, max(2*scale.tile(), leastFlameTile)), scale.middle(area))
	}
}

// Burning returns the buildings on fire in the frame last drawn.
func (c *Chart) Burning() []protocol.Rect { return c.burning }
