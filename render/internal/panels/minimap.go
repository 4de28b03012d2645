package panels

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var (
	flameColours = [...]color.NRGBA{{0xf0, 0x50, 0x18, 0xff}, {0xff, 0xf0, 0xa8, 0xff}, {0xf8, 0xb8, 0x38, 0xff}}
	sootColour   = color.NRGBA{0x18, 0x14, 0x1c, 0xff}
	sickColour   = color.NRGBA{0xc0, 0xf0, 0x60, 0xff}
)

// minimap caches the picture of the last thumbnail.
type minimap struct {
	picture *ebiten.Image
	of      *protocol.Cover // that thumbnail's first cover, whose address identifies it
	look    climate.Look
	palette *backdrop.Palette // of that look; nil until it is worked out
	drag    ui.Drag
}

// DropCachedPictures has the panels take their colours afresh from the art, which has changed.
func (h *HUD) DropCachedPictures() { h.minimap.palette = nil }

// minimapArea returns where the minimap goes, frame included: in the map's own shape.
func (h *HUD) minimapArea() image.Rectangle {
	t := &h.s.Terrain
	size := image.Pt(int(t.Width), int(t.Height)).Mul(protocol.MinimapSide).Div(int(max(t.Width, t.Height)))
	end := image.Pt(h.ui.Size.X-margin-3, h.rightColumnEnd()-3)
	return image.Rectangle{Min: end.Sub(image.Pt(max(size.X, 8), max(size.Y, 8))), Max: end}.Inset(-3)
}

// minimapMark returns the colours that mark the places of an alert, if they are marked.
func minimapMark(kind protocol.AlertKind, tick protocol.Tick) (edge, middle color.NRGBA, marked bool) {
	const flicker = 10 // ticks
	switch kind {
	case protocol.AlertFire:
		return flameColours[0], flameColours[1+tick/flicker%2], true
	case protocol.AlertRuins:
		return sootColour, sootColour, true
	case protocol.AlertSick:
		return sootColour, sickColour, true
	default:
		return ui.Bad, ui.Bad, kind.Grave()
	}
}

// showMinimap marks what is on screen and where the troubles are. Clicking or
// dragging moves the camera.
func (h *HUD) showMinimap(frame image.Rectangle) {
	c, m, plan, tiles := h.ui, &h.minimap, &h.s.Minimap, h.s.Terrain.Bounds()
	if len(plan.Covers) == 0 {
		return
	}
	if pixels := image.Rect(0, 0, int(plan.Width), int(plan.Height)); m.picture == nil || m.picture.Bounds() != pixels {
		m.picture = ebiten.NewImage(pixels.Dx(), pixels.Dy())
	}
	if look := climate.Of(&h.s.Stats); m.palette == nil || m.look != look {
		m.of, m.look = nil, look
		h.art.AtRest(func() { m.palette = new(backdrop.PaletteOf(h.art, h.catalog, look)) }) // Ground that moves would make the minimap flicker.
	}
	if m.of != &plan.Covers[0] {
		m.of = &plan.Covers[0]
		m.picture.WritePixels(backdrop.SeasonalThumbnail(plan, m.look, m.palette).Pix)
	}
	area := frame.Inset(3)
	c.Panel(frame)
	c.Picture(area, m.picture)
	point := func(t protocol.Tile) image.Point {
		return area.Min.Add(image.Pt(int(t.X)*area.Dx()/int(tiles.Max.X), int(t.Y)*area.Dy()/int(tiles.Max.Y)))
	}
	for i := range slices.Backward(h.s.Alerts) { // the most serious on top
		alert := &h.s.Alerts[i]
		edge, middle, marked := minimapMark(alert.Kind, h.s.Tick)
		if !marked {
			continue
		}
		for _, spot := range alert.Places[:min(int(alert.Count), len(alert.Places))] {
			at := point(spot.At)
			c.Fill(ui.Box(at.X-2, at.Y-2, 4, 4).Intersect(area), edge)
			c.Fill(ui.Box(at.X-1, at.Y-1, 2, 2).Intersect(area), middle)
		}
	}
	if order := h.s.View.Order; Reverses(order) {
		if marked := EntryOf(order.Do, &h.s.Undoing).Area; !marked.Empty() {
			c.Outline(image.Rectangle{point(marked.Min), point(marked.Max)}.Inset(-3).Intersect(frame), 2, ui.Gold)
		}
	}
	seen := h.game.Visible().Intersect(tiles)
	c.Outline(image.Rectangle{point(seen.Min), point(seen.Max)}.Inset(-1), 1, ui.Ink)

	if c.Grabbed(&m.drag, frame) {
		at := c.Cursor.Sub(area.Min)
		h.game.LookAt(protocol.Tile{X: int32(at.X * int(tiles.Max.X) / area.Dx()), Y: int32(at.Y * int(tiles.Max.Y) / area.Dy())})
	}
}
