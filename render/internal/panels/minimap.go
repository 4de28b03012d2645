package panels

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// minimap caches the picture of the last thumbnail.
type minimap struct {
	picture  *ebiten.Image
	of       *protocol.Cover // that thumbnail's first cover, whose address identifies it
	dragging bool
}

// minimapArea returns where the minimap goes, frame included: in the map's own shape.
func (h *HUD) minimapArea() image.Rectangle {
	t := &h.s.Terrain
	size := image.Pt(int(t.Width), int(t.Height)).Mul(protocol.MinimapSide).Div(int(max(t.Width, t.Height)))
	end := image.Pt(h.ui.Size.X-margin-3, h.rightColumnEnd()-3)
	return image.Rectangle{Min: end.Sub(image.Pt(max(size.X, 8), max(size.Y, 8))), Max: end}.Inset(-3)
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
	if m.of != &plan.Covers[0] {
		m.of = &plan.Covers[0]
		m.picture.WritePixels(backdrop.Thumbnail(plan).Pix)
	}
	area := frame.Inset(3)
	c.Panel(frame)
	c.Picture(area, m.picture)
	point := func(t protocol.Tile) image.Point {
		return area.Min.Add(image.Pt(int(t.X)*area.Dx()/int(tiles.Max.X), int(t.Y)*area.Dy()/int(tiles.Max.Y)))
	}
	for _, alert := range h.s.Alerts {
		if !alert.Kind.Grave() {
			continue
		}
		for _, spot := range alert.Places[:min(int(alert.Count), len(alert.Places))] {
			at := point(spot.At)
			c.Fill(ui.Box(at.X-2, at.Y-2, 4, 4).Intersect(area), ui.Bad)
		}
	}
	seen := h.game.Visible().Intersect(tiles)
	c.Outline(image.Rectangle{point(seen.Min), point(seen.Max)}.Inset(-1), 1, ui.Ink)

	m.dragging = c.Clicked(frame) || m.dragging && c.Held()
	if m.dragging {
		at := c.Cursor.Sub(area.Min)
		h.game.LookAt(protocol.Tile{X: int32(at.X * int(tiles.Max.X) / area.Dx()), Y: int32(at.Y * int(tiles.Max.Y) / area.Dy())})
	}
}
