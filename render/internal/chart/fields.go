package chart

import (
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// Detailed reports whether a scale needs whole Buildings, and not only their Outlines.
func (s Scale) Detailed() bool { return s == largeTiles }

// drawFields draws crops at their true stage of growth, in place of the guess in the cached chunks. What
// rises in front of a field stays.
func (c *Chart) drawFields() {
	look := climate.Of(&c.snapshot.Stats)
	for i := range c.snapshot.Buildings {
		b := &c.snapshot.Buildings[i]
		if kind := &c.catalog.Kinds[b.Kind]; kind.Shape == protocol.ShapeField && !b.Site {
			outline, tile := b.Outline(), c.viewport.Scale.tile()
			if guess, crop := c.ground.painter.GuessedCrop(&outline, look), c.art.Crop(c.art.Turned(kind, b.Facing), b.Status.Reason, b.Progress, look); crop != guess {
				raster.Replace(&c.frame, c.viewport.Scale.corner(b.Area.Min), c.art.Miniature(guess, tile), c.art.Miniature(crop, tile))
			}
		}
	}
}
