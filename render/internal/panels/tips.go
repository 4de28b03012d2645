package panels

import (
	"strings"

	"hearthgrid/internal/words"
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
	if h.Tool.Do == protocol.Stamp {
		h.ui.TipBeyond(gap, append(h.describeStamp(preview), h.prospects(preview)...)...)
		return
	}
	allowed, counts := countPieces(preview, h.catalog)
	name, lines := "Demolish", []ui.Line{{}}
	if kind := &h.catalog.Kinds[h.Tool.Kind]; h.Tool.Do == protocol.Place {
		cost := &preview.BuildCost
		if allowed == 0 {
			cost = &kind.BuildCost
		}
		name, lines = kind.Title, append(lines, h.costLines(cost)...)
	}
	lines[0] = title(name)
	if allowed > 1 {
		lines[0] = title(name + ": " + counts)
	}
	h.ui.TipBeyond(gap, append(lines, h.prospects(preview)...)...)
}

// prospects says how well an order would do where it is, and what stands in its way.
func (h *HUD) prospects(preview *protocol.Preview) (lines []ui.Line) {
	for i := range preview.Rows {
		row := &preview.Rows[i]
		line := rowLine(row)
		if row.Section == protocol.PartSection && row.Form == protocol.ShareRow { // It heads its parts.
			line.Colour, line.Icon = ui.Gold, h.art.Icon(row.Icon)
		}
		lines = append(lines, line)
	}
	switch {
	case preview.Refusal != "":
		return append(lines, ui.Line{Text: words.Capitalised(withoutCoordinates(preview.Refusal)), Colour: ui.Bad, Icon: h.art.Icon("icon_warning")})
	case preview.Skipped != "":
		return append(lines, faint("Part of this is left out: "+withoutCoordinates(preview.Skipped)))
	default:
		return lines
	}
}

// countPieces returns how much of an order is allowed, and that as "8 lots and 40 road tiles".
func countPieces(preview *protocol.Preview, catalog *protocol.Catalog) (allowed int32, words string) {
	var lots, tiles, others int32
	var ground string
	for _, piece := range preview.Pieces {
		switch kind := &catalog.Kinds[piece.Kind]; {
		case !piece.Allowed:
		case preview.Order.Do == protocol.Place && kind.Zone != protocol.NoZone:
			lots++
		case preview.Order.Do == protocol.Place && kind.Shape == protocol.ShapeTile:
			if title := strings.ToLower(kind.Title); !strings.Contains(ground, title) {
				ground = strings.TrimPrefix(ground+" and "+title, " and ")
			}
			tiles++
		default:
			others++
		}
	}
	buildings := others
	if preview.Order.Do == protocol.Bulldoze {
		buildings = preview.Razed
	}
	var parts []string
	for _, c := range [...]struct {
		n         int32
		one, many string
	}{
		{lots, "lot", "lots"}, {tiles, ground + " tile", ground + " tiles"},
		{buildings, "building", "buildings"}, {others - buildings, "tile or site", "tiles or sites"},
	} {
		if c.n > 0 {
			parts = append(parts, counted(c.n, c.one, c.many))
		}
	}
	return lots + tiles + others, strings.Join(parts, " and ")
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
	h.ui.Tip(title("Pile"), ui.Line{Text: h.listed(&pile.Held)}, faint("Hauled away when a storage has room."))
}
