package chart

import (
	"image"
	"image/color"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var pallor = raster.Of(color.NRGBA{0x90, 0xd0, 0x38, 0x88})

// drawAilments marks the cold and the sick. A snapshot lists them all only at a Detailed scale, so at
// the others the marks are at the places that its alerts give.
func (c *Chart) drawAilments() {
	if c.viewport.Scale.Detailed() {
		c.markSickBuildings()
		c.markAilingPeople()
		return
	}
	for i := range c.snapshot.Alerts {
		switch alert := &c.snapshot.Alerts[i]; alert.Kind {
		case protocol.AlertSick:
			c.markPlaces(alert, "mark_sick")
		case protocol.AlertFreezing:
			c.markPlaces(alert, "mark_cold")
		default:
		}
	}
}

// mark returns a sprite at its full size, which is the least at which it can be read.
func (c *Chart) mark(name string) *image.RGBA {
	return c.art.Miniature(c.art.Scenery(name).Frame(0), sprites.TileSize)
}

func (c *Chart) markPlaces(alert *protocol.Alert, name string) {
	for _, spot := range alert.Places[:min(int(alert.Count), len(alert.Places))] {
		c.putCentred(c.mark(name), c.viewport.Scale.corner(spot.At))
	}
}

func (c *Chart) markSickBuildings() {
	for i := range c.snapshot.Buildings {
		b := &c.snapshot.Buildings[i]
		if b.Sick == 0 {
			continue
		}
		if c.catalog.Kinds[b.Kind].Wards == 0 && c.viewport.Overlay == protocol.NoOverlay {
			c.Tint(b.Area, pallor)
		}
		c.putCentred(c.mark("sign_sick"), c.viewport.Scale.middle(b.Area).Sub(image.Pt(0, signTile/2)))
	}
}

func (c *Chart) markAilingPeople() {
	tile := c.viewport.Scale.tile()
	for i := range c.snapshot.People {
		p := &c.snapshot.People[i]
		if p.Indoors || !p.Cold && !p.Sick && p.Activity != protocol.AtOpenFire {
			continue
		}
		head := image.Pt(int(p.Position.X), int(p.Position.Y)).Mul(tile).Div(protocol.PointsPerTile).Add(image.Pt(tile/2, 0))
		switch {
		case p.Activity == protocol.AtOpenFire && !p.Walking:
			fire := c.art.Scenery("open_fire").Frame(int(c.snapshot.Tick/sprites.FlameFrame) + int(p.ID))
			c.putCentred(c.art.Miniature(fire, tile), head.Add(image.Pt(tile*3/4, tile/2)))
		case p.Sick && p.Activity != protocol.LyingSick: // the building that they lie in has the sign
			c.putCentred(c.mark("mark_sick"), head.Sub(image.Pt(0, 3)))
		case p.Cold:
			c.putCentred(c.mark("mark_cold"), head.Sub(image.Pt(0, 3)))
		}
	}
}
