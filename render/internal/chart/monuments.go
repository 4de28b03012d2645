package chart

import (
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
)

// drawMonumentSites draws unfinished monuments at their true stage, which the cached chunks do not know.
func (c *Chart) drawMonumentSites() {
	scale, look := c.viewport.Scale, climate.Of(&c.snapshot.Stats)
	for i := range c.snapshot.Buildings {
		b := &c.snapshot.Buildings[i]
		if !b.Site || b.Ruined {
			continue
		}
		unfinished := c.art.Unfinished(c.art.Turned(&c.catalog.Kinds[b.Kind], b.Facing), b.Stage)
		if unfinished == nil {
			continue
		}
		for t := range b.Area.Tiles() {
			plot := c.art.Named("site_plot").Frame(sprites.Sides(t, b.Area.Contains))
			raster.Blit(&c.frame, scale.corner(t), c.art.Miniature(plot, scale.tile()))
		}
		raster.Blit(&c.frame, scale.corner(b.Area.Min), c.art.Miniature(c.art.Treated(unfinished, look.Roofs()), scale.tile()))
	}
}
