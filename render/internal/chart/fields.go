package chart

import (
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// Detailed reports whether a scale shows what only a Building tells, and not its Outline.
func (s Scale) Detailed() bool { return s == largeTiles }

// drawFields shows crops as far grown as they are, over the cached guess at them.
func (c *Chart) drawFields() {
	for i := range c.snapshot.Buildings {
		b := &c.snapshot.Buildings[i]
		if kind := &c.catalog.Kinds[b.Kind]; kind.Shape == protocol.ShapeField && !b.Site {
			crop := c.art.Miniature(c.art.Crop(kind, b.Status.Reason, b.Progress), c.viewport.Scale.tile())
			raster.Blit(&c.frame, c.viewport.Scale.corner(b.Area.Min), crop)
		}
	}
}
