package panels

import (
	"cmp"
	"image"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const rebuildAllLabel = "Rebuild all ruins"

// rebuildAll returns the order that rebuilds every ruin on a map.
func rebuildAll(terrain *protocol.Terrain) protocol.Command {
	return protocol.Command{Do: protocol.Rebuild, Drag: true, To: protocol.Tile{X: terrain.Width - 1, Y: terrain.Height - 1}}
}

// rebuildAllButton returns where the button ends.
func (h *HUD) rebuildAllButton(at image.Point) (right int) {
	area := ui.Box(at.X, at.Y, ui.Width(rebuildAllLabel)+2*ui.Padding, ui.ButtonHeight)
	if h.ui.Button(area, ui.Line{Text: rebuildAllLabel}, false) {
		h.game.Send(rebuildAll(&h.s.Terrain))
	}
	return area.Max.X
}

// rebuildingText says what it takes to bring a ruin back.
func (h *HUD) rebuildingText(kind *protocol.Kind) string {
	if kind.Zone != protocol.NoZone {
		return "Once it is rebuilt it is an empty lot, and grows again with demand."
	}
	return "Rebuilding takes " + cmp.Or(h.listed(&kind.BuildCost), "only work") + "."
}

// ruinControls takes the place of a site's buttons while it is a ruin.
func (h *HUD) ruinControls(column *ui.Column, b *protocol.BuildingDetail) {
	const rebuild, clearAway = "Rebuild", "Clear away"
	switch column.Buttons(rebuild, clearAway) {
	case rebuild:
		h.game.Send(protocol.Command{Do: protocol.Rebuild, At: b.Area.Min})
	case clearAway:
		h.game.Send(protocol.Command{Do: protocol.Bulldoze, At: b.Area.Min})
	}
	if column.Buttons(rebuildAllLabel) != "" {
		h.game.Send(rebuildAll(&h.s.Terrain))
	}
}
