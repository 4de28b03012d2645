package panels

import (
	"image"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// ToggleMayor switches the mayor on or off.
func (h *HUD) ToggleMayor() { h.game.SetMayor(!h.s.Mayor.On) }

func (h *HUD) mayorButton(area image.Rectangle) {
	if h.ui.Button(area, ui.Line{Text: "Mayor"}, h.s.Mayor.On) {
		h.ToggleMayor()
	}
	if h.ui.Over(area) {
		h.ui.Tip(title("Mayor"), ui.Line{Text: "Lets the game give the orders, and say why. You can go on giving your own, and Undo takes back only those."},
			faint("Key: "+h.key(keys.Mayor)))
	}
}

// mayor takes the guide's place while the mayor plays, and returns its area.
func (h *HUD) mayor(at image.Point) image.Rectangle {
	status := &h.s.Mayor
	column := h.ui.Column(at, inspectorWidth)
	column.Head(ui.Line{Text: "The mayor gives the orders", Colour: ui.Gold, Icon: h.art.Icon("icon_flag")}, ui.Line{})
	switch {
	case status.Waiting != "":
		column.Line(ui.Line{Text: status.Waiting})
	case len(status.Recent) == 0:
		column.Line(ui.Line{Text: "It looks the town over once time runs."})
	}
	// Only the latest decisions are explained, which leaves room for the inspector.
	const explained = 2
	for i, decision := range status.Recent {
		if i <= explained {
			column.Rule()
		}
		if column.Link(faint(h.dayAndPart(decision.Tick)), ui.Line{Text: decision.What}) {
			h.game.Show(protocol.Spot{At: decision.At})
		}
		if i < explained {
			column.Line(faint(decision.Why))
		}
	}
	return column.End()
}
