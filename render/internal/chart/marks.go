package chart

import (
	"image"
	"slices"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

const (
	signTile = 8  // signs are drawn as if a tile had this many pixels, so as to stay legible
	signCell = 32 // below figureTiles, a square of this many pixels gets at most one
)

// drawSigns shows buildings' badges. Where buildings are smaller than badges it
// shows only those for a missing service, and thins them out.
func (c *Chart) drawSigns() {
	scale := c.viewport.Scale
	// The cells are fixed to the map, so that the same signs show during a pan.
	area := scale.pixelsOf(c.chunks)
	cells := image.Rectangle{area.Min.Div(signCell), area.Max.Div(signCell).Add(image.Pt(1, 1))}
	c.hasSign = slices.Grow(c.hasSign[:0], cells.Dx()*cells.Dy())[:cells.Dx()*cells.Dy()]
	clear(c.hasSign)
	c.burning = c.burning[:0]
	c.eachBuilding(func(b *protocol.Outline) {
		if b.Reason == protocol.Burning {
			c.burning = append(c.burning, b.Area)
		}
		if b.Reason == protocol.OK || scale < figureTiles && !showsFromAfar(b.Reason) {
			return
		}
		middle := scale.middle(b.Area)
		if cell := middle.Div(signCell); scale < figureTiles && cell.In(cells) {
			taken := &c.hasSign[(cell.Y-cells.Min.Y)*cells.Dx()+cell.X-cells.Min.X]
			if *taken {
				return
			}
			*taken = true
		}
		sign := c.art.Miniature(c.art.Sign(&c.catalog.Kinds[b.Kind], b.Reason), signTile)
		raster.Blit(&c.frame, middle.Sub(image.Pt(signTile/2, signTile/2)), sign)
	})
}

// showsFromAfar reports whether a building's trouble is worth a sign however small the building is.
func showsFromAfar(reason protocol.Reason) bool {
	return reason.Lacking() || reason == protocol.NoFuel || reason == protocol.NoHeating || reason == protocol.Unfunded || reason == protocol.NoWayIn
}
