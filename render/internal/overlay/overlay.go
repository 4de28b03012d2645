// Package overlay says what colour each overlay, and each debug map, gives each tile.
// It imports raster and sim/protocol.
package overlay

import (
	"image"
	"image/color"
	"slices"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// An overlay's colours differ in hue and in lightness, for colour-blind players.
var (
	Served   = color.NRGBA{0x18, 0xac, 0xff, 0xc8}
	Strained = color.NRGBA{0xff, 0xf0, 0x40, 0xb8}
	Unserved = color.NRGBA{0x70, 0x00, 0x60, 0xd8}
)

var (
	served, strained, unserved = raster.Of(Served), raster.Of(Strained), raster.Of(Unserved)

	supplies = [...]protocol.Grade{protocol.Unsupplied: protocol.Severe, protocol.Overloaded: protocol.Marked, protocol.Supplied: protocol.Slight}
	staffing = [...]protocol.Grade{protocol.FullyStaffed: protocol.Slight, protocol.JobsOpen: protocol.Marked, protocol.OutOfWork: protocol.Severe}
)

// Tints grades each tile of an area, for the overlays that follow from the buildings and the ground.
// The snapshot has the grades of the others.
type Tints struct {
	protocol.Raster[protocol.Grade]
	Picture Picture // This is where the grades of either sort are painted.

	catalog *protocol.Catalog
	overlay protocol.Overlay
}

// New returns the tints of a game, which cover nothing until Begin.
func New(catalog *protocol.Catalog) *Tints { return &Tints{catalog: catalog} }

// Begin starts afresh with the grades of the ground.
func (t *Tints) Begin(overlay protocol.Overlay, area protocol.Rect, terrain *protocol.Terrain, wires []protocol.Wire) {
	tiles := pixels(area).Dx() * pixels(area).Dy()
	t.overlay, t.Side, t.Area, t.Cells = overlay, 1, area, slices.Grow(t.Cells[:0], tiles)[:tiles]
	clear(t.Cells)
	switch overlay {
	case protocol.PowerOverlay:
		for _, wire := range wires {
			t.set(protocol.Square(wire.At, 1), supplies[wire.Supply])
		}
	case protocol.RoadOverlay:
		t.gradeRoadReach(area, terrain)
	default:
	}
}

// Add grades a building, if the overlay has anything to say of it.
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

func servedIf(so bool) protocol.Grade {
	if so {
		return protocol.Slight
	}
	return protocol.Severe
}

func (t *Tints) set(area protocol.Rect, grade protocol.Grade) {
	for tile := range area.Intersect(t.Area).Tiles() {
		t.Cells[(tile.Y-t.Area.Min.Y)*(t.Area.Max.X-t.Area.Min.X)+tile.X-t.Area.Min.X] = grade
	}
}

func (t *Tints) gradeRoadReach(area protocol.Rect, terrain *protocol.Terrain) {
	reach := t.catalog.RoadReach
	for road := range area.Grow(reach).Intersect(terrain.Bounds()).Tiles() {
		if !terrain.At(road).IsRoad() {
			continue
		}
		for dy := -reach; dy <= reach; dy++ {
			rest := reach - max(dy, -dy)
			t.set(protocol.Span(road.Add(protocol.Tile{X: -rest, Y: dy}), road.Add(protocol.Tile{X: rest, Y: dy})), protocol.Slight)
		}
	}
}

func solid(c color.NRGBA) raster.Colour {
	c.A = 0xff
	return raster.Of(c)
}

func pixels(area protocol.Rect) image.Rectangle {
	return image.Rect(int(area.Min.X), int(area.Min.Y), int(area.Max.X), int(area.Max.Y))
}
