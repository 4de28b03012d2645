package panels

import (
	"image"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const rebuildAllLabel = "Rebuild all ruins"

// rebuildAll returns the order that rebuilds every ruin on a map.
func rebuildAll(terrain *protocol.Terrain) protocol.Command {
	return protocol.Command{Do: protocol.Rebuild, Drag: true, To: protocol.Tile{X: terrain.Width - 1, Y: terrain.Height - 1}}
}

func (h *HUD) rebuildAllButton(at image.Point) {
	if h.ui.Button(ui.Box(at.X, at.Y, ui.Width(rebuildAllLabel)+2*ui.Padding, ui.ButtonHeight), ui.Line{Text: rebuildAllLabel}, false) {
		h.game.Send(rebuildAll(&h.s.Terrain))
	}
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
