package panels

import (
	"strings"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// ExplainOrder puts the cost of the order under the cursor beside it, or why it
// would be refused. gap is how far its ghost reaches, in interface pixels.
func (h *HUD) ExplainOrder(gap int) {
	preview := &h.s.Preview
	if preview.Order.Do != h.Tool.Do {
		return
	}
	var pieces, lots int32
	for _, piece := range preview.Pieces {
		if piece.Allowed && h.Tool.Do == protocol.Place && h.catalog.Kinds[piece.Kind].Zone != protocol.NoZone {
			lots++
		} else if piece.Allowed {
			pieces++
		}
	}
	name, lines := "Demolish", []ui.Line{{}}
	if kind := &h.catalog.Kinds[h.Tool.Kind]; h.Tool.Do == protocol.Place {
		cost := &preview.Cost
		if pieces+lots == 0 {
			cost = &kind.Cost
		}
		name, lines = kind.Title, append(lines, h.costLines(cost)...)
	}
	var counts []string
	for _, c := range [...]struct {
		n         int32
		one, many string
	}{{lots, "lot", "lots"}, {preview.Razed, "building", "buildings"}, {pieces - preview.Razed, "piece", "pieces"}} {
		if c.n > 0 {
			counts = append(counts, counted(c.n, c.one, c.many))
		}
	}
	if lines[0] = title(name + " at " + preview.Order.At.String()); pieces+lots > 1 {
		lines[0] = title(name + ": " + strings.Join(counts, " and "))
	}
	if preview.Refusal != "" {
		lines = append(lines, ui.Line{Text: capitalised(preview.Refusal), Colour: ui.Bad, Icon: h.art.Icon("icon_warning")})
	} else if preview.Skipped != "" {
		lines = append(lines, faint("Some is skipped: "+preview.Skipped))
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
