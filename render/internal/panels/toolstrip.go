package panels

import (
	"image"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// AutoPlace orders the building in hand wherever the game finds room.
func (h *HUD) AutoPlace() {
	if h.canAutoPlace() {
		h.game.Send(protocol.Command{Do: protocol.AutoPlace, Kind: h.catalog.Kinds[h.Tool.Kind].Name})
	}
}

func (h *HUD) canAutoPlace() bool {
	shape := h.catalog.Kinds[h.Tool.Kind].Shape
	return h.Tool.Do == protocol.Place && shape != protocol.ShapeTile && shape != protocol.ShapeDistrict
}

// toolStrip says how to use the tool in hand.
func (h *HUD) toolStrip() {
	autoPlace := "Auto-place (" + h.key(keys.AutoPlace) + ")"
	hint, button := "Click to place", 0
	switch kind := &h.catalog.Kinds[h.Tool.Kind]; {
	case h.Tool.Do != protocol.Place && h.Tool.Do != protocol.Bulldoze:
		return
	case h.Tool.Do == protocol.Place && kind.Depth != 0:
		hint += "  |  " + h.key(keys.Rotate) + " turns it"
	case h.Tool.Do == protocol.Bulldoze || kind.Drags:
		hint = "Click or drag"
	case kind.Shape == protocol.ShapeRoom:
		hint += "  |  " + h.key(keys.Rotate) + " turns the door"
	}
	if h.canAutoPlace() {
		button = ui.Width(autoPlace) + 16
	}
	auto := h.strip(hint, button)
	if button == 0 {
		return
	}
	if h.ui.Button(auto, ui.Line{Text: autoPlace}, false) {
		h.AutoPlace()
	}
	// Auto-place will settle for a few lone trees, so the guide leaves the player to place a
	// gatherer.
	if kind := &h.catalog.Kinds[h.Tool.Kind]; h.wanted(h.Tool.Kind) && (kind.Reach == 0 || kind.Outputs == protocol.Amounts{}) {
		h.ui.Highlight(auto)
	}
}

// strip shows a hint above the build bar, and returns the area that it leaves for a button of some width.
func (h *HUD) strip(hint string, button int) image.Rectangle {
	hint += "  |  Esc cancels"
	width := ui.Width(hint) + 2*ui.Padding + button + min(button, 3)
	area := ui.Box((h.ui.Size.X-width)/2, h.ui.Size.Y-timelineHeight-barHeight-ui.ButtonHeight-34, width, 28)
	area = leftOf(leftOf(area, h.overlayAreas.buttons), h.overlayAreas.legend)
	h.ui.Panel(area)
	h.ui.Text(area.Min.Add(image.Pt(ui.Padding, 6)), faint(hint))
	return ui.Box(area.Max.X-button-3, area.Min.Y+3, button, ui.ButtonHeight)
}

// leftOf moves an area to the left of an obstacle that it overlaps, as far as the screen allows.
func leftOf(area, obstacle image.Rectangle) image.Rectangle {
	if !area.Overlaps(obstacle) {
		return area
	}
	return area.Sub(image.Pt(min(area.Max.X+margin-obstacle.Min.X, area.Min.X), 0))
}
