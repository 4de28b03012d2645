package panels

import (
	"image"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// toolStrip says how to use the tool in hand.
func (h *HUD) toolStrip() {
	autoPlace := "Auto-place (" + h.key(keys.AutoPlace) + ")"
	if h.placesNearby() {
		autoPlace = "Auto-place where the guide says (" + h.key(keys.AutoPlace) + ")"
	}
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
	if h.nearby.full {
		hint = "There is no room near it. Click a spot yourself"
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
	if h.autoPlaceFollowsTheGuide() {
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
