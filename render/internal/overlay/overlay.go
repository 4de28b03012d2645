// Package overlay says what colour each overlay, and each debug map, gives each tile.
// It imports raster and sim/protocol.
package overlay

import (
	"image"
	"image/color"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// An overlay's colours differ in hue and in lightness, for colour-blind players.
var (
	Served   = color.NRGBA{0x38, 0x98, 0xff, 0xa8}
	Strained = color.NRGBA{0xff, 0xe8, 0x50, 0xb8}
	Unserved = color.NRGBA{0x70, 0x00, 0x50, 0xe0}
)

var (
	served, strained, unserved = raster.Of(Served), raster.Of(Strained), raster.Of(Unserved)

	// dimmed is grey, as on dark ground the darkest colour would be lost.
	dimmed   = raster.Of(color.NRGBA{0x70, 0x70, 0x70, 0x80})
	supplies = [...]raster.Colour{protocol.Unsupplied: unserved, protocol.Overloaded: strained, protocol.Supplied: served}
	staffing = [...]raster.Colour{protocol.FullyStaffed: served, protocol.JobsOpen: strained, protocol.OutOfWork: unserved}
)

// Tints is an overlay's colours over an area, a pixel for each tile.
type Tints struct {
	image.RGBA
	catalog *protocol.Catalog
	overlay protocol.Overlay
}

// New returns the tints of a game, which cover nothing until Begin.
func New(catalog *protocol.Catalog) *Tints { return &Tints{catalog: catalog} }

// Begin starts afresh with the colours of the ground.
func (t *Tints) Begin(overlay protocol.Overlay, area protocol.Rect, terrain *protocol.Terrain, wires []protocol.Wire) {
	t.overlay = overlay
	raster.Reframe(&t.RGBA, pixels(area))
	raster.Fill(&t.RGBA, t.Rect, dimmed)
	switch overlay {
	case protocol.PowerOverlay:
		for _, wire := range wires {
			t.set(protocol.Square(wire.At, 1), supplies[wire.Supply])
		}
	case protocol.RoadOverlay:
		t.tintRoadReach(area, terrain)
	default:
	}
}

// Add colours a building, if the overlay has anything to say of it.
func (t *Tints) Add(b *protocol.Outline) {
	switch kind := &t.catalog.Kinds[b.Kind]; {
	case b.Site:
	case t.overlay == protocol.PowerOverlay && kind.Supplies == 0 && kind.Draws > 0:
		t.set(b.Area, servedIf(b.Powered))
	case t.overlay == protocol.RoadOverlay && (kind.Zone != protocol.NoZone || kind.Supplies > 0):
		t.set(b.Area, servedIf(b.RoadAccess))
	case t.overlay == protocol.JobOverlay && b.Staffing != protocol.NoStaffing:
		t.set(b.Area, staffing[b.Staffing])
	}
}

func servedIf(so bool) raster.Colour {
	if so {
		return served
	}
	return unserved
}

func (t *Tints) set(area protocol.Rect, colour raster.Colour) {
	raster.Fill(&t.RGBA, pixels(area), colour)
}

func (t *Tints) tintRoadReach(area protocol.Rect, terrain *protocol.Terrain) {
	reach := t.catalog.RoadReach
	for road := range area.Grow(reach).Intersect(terrain.Bounds()).Tiles() {
		if !terrain.At(road).IsRoad() {
			continue
		}
		for dy := -reach; dy <= reach; dy++ {
			rest := reach - max(dy, -dy)
			t.set(protocol.Span(road.Add(protocol.Tile{X: -rest, Y: dy}), road.Add(protocol.Tile{X: rest, Y: dy})), served)
		}
	}
}

func pixels(area protocol.Rect) image.Rectangle {
	return image.Rect(int(area.Min.X), int(area.Min.Y), int(area.Max.X), int(area.Max.Y))
}
