package chart

import (
	"image"
	"slices"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// signTile is the size of tile, in pixels, that signs are drawn for, so that they stay legible.
const signTile = 8

// signCell returns the side of a square, in pixels, that gets at most one sign. Where buildings are
// no larger than signs, one on each would hide the town.
func (s Scale) signCell() int {
	switch {
	case s > figureTiles:
		return signTile
	case s == figureTiles:
		return 4 * signTile
	default:
		return 6 * signTile
	}
}

// drawSigns shows buildings' badges.
func (c *Chart) drawSigns() {
	scale, side := c.viewport.Scale, c.viewport.Scale.signCell()
	// The cells are fixed to the map, so that the same signs show during a pan.
	area := scale.pixelsOf(c.chunks)
	cells := image.Rectangle{area.Min.Div(side), area.Max.Div(side).Add(image.Pt(1, 1))}
	c.hasSign = slices.Grow(c.hasSign[:0], cells.Dx()*cells.Dy())[:cells.Dx()*cells.Dy()]
	clear(c.hasSign)
	for _, b := range c.troubled {
		sign, middle := c.art.Sign(&c.catalog.Kinds[b.Kind], b.Reason), scale.middle(b.Area)
		if sign == nil {
			continue
		}
		if cell := middle.Div(side); cell.In(cells) {
			taken := &c.hasSign[(cell.Y-cells.Min.Y)*cells.Dx()+cell.X-cells.Min.X]
			if *taken {
				continue
			}
			*taken = true
		}
		raster.Blit(&c.frame, middle.Sub(image.Pt(signTile/2, signTile/2)), c.art.Miniature(sign, signTile))
	}
}

// showsFromAfar reports whether a building's trouble is worth a sign however small the building is.
func showsFromAfar(reason protocol.Reason) bool {
	return reason.Lacking() || reason == protocol.NoFuel || reason == protocol.NoHeating || reason == protocol.Unfunded || reason == protocol.NoWayIn
}
