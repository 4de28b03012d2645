package chart

import (
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// Detailed reports whether a scale needs whole Buildings, and not only their Outlines.
func (s Scale) Detailed() bool { return s == largeTiles }

// drawFields draws crops at their true stage of growth, over the estimate in the cached chunks.
func (c *Chart) drawFields() {
	look := climate.Of(&c.snapshot.Stats)
	for i := range c.snapshot.Buildings {
		b := &c.snapshot.Buildings[i]
		if kind := &c.catalog.Kinds[b.Kind]; kind.Shape == protocol.ShapeField && !b.Site {
			crop := c.art.Miniature(c.art.Crop(kind, b.Status.Reason, b.Progress, look), c.viewport.Scale.tile())
			raster.Blit(&c.frame, c.viewport.Scale.corner(b.Area.Min), crop)
		}
	}
}
