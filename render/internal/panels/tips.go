package panels

import (
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// ExplainOrder puts the cost of the order under the cursor beside it, or why it
// would be refused. gap is how far its ghost reaches, in screen pixels.
func (h *HUD) ExplainOrder(gap int) {
	preview := &h.s.Preview
	if preview.Order.Do != h.Tool.Do {
		return
	}
	var pieces int32
	for _, piece := range preview.Pieces {
		if piece.Allowed {
			pieces++
		}
	}
	lines := []ui.Line{title("Demolish")}
	if h.Tool.Do == protocol.Place {
		cost := &preview.Cost
		if pieces == 0 {
			cost = &h.catalog.Kinds[h.Tool.Kind].Cost
		}
		lines = append([]ui.Line{title(h.catalog.Kinds[h.Tool.Kind].Title)}, h.costLines(cost)...)
	}
	if pieces > 1 {
		lines[0].Text += ": " + counted(pieces, "piece", "pieces")
	} else {
		lines[0].Text += " at " + preview.Order.At.String()
	}
	if preview.Refusal != "" {
		lines = append(lines, ui.Line{Text: capitalised(preview.Refusal), Colour: ui.Bad, Icon: h.art.Icon("icon_warning")})
	}
	h.ui.TipBeyond(gap, lines...)
}

// ExplainPerson says what someone under the cursor is doing.
func (h *HUD) ExplainPerson(p *protocol.Person) { h.ui.Tip(ui.Line{Text: p.Activity.Text()}) }

// ExplainBuilding names a building under the cursor, and anything that holds it up.
func (h *HUD) ExplainBuilding(b *protocol.Building) {
	lines := []ui.Line{title(h.buildingName(b))}
	if b.Status.Reason != protocol.OK {
		lines = append(lines, h.statusLine(b))
	}
	h.ui.Tip(lines...)
}

// ExplainPile says what lies under the cursor.
func (h *HUD) ExplainPile(pile *protocol.Pile) {
	h.ui.Tip(title("Pile"), ui.Line{Text: h.listed(&pile.Stock)}, faint("Hauled away when a storage has room."))
}
