package panels

import (
	"image"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var advice = [protocol.AlertCount]string{
	protocol.AlertStarving:    "They will die within a day unless they eat.",
	protocol.AlertParched:     "Order a well where they can reach it.",
	protocol.AlertNoFood:      "They can reach no food. Order a farm, or resume one.",
	protocol.AlertFoodShort:   "Farms now come before all other jobs. Order more of them.",
	protocol.AlertMiserable:   "They have gone long without a bed, or with a need unmet.",
	protocol.AlertHomeless:    "Order a home, or zone for housing.",
	protocol.AlertNoPower:     "Join it to a power plant by road or power line, or order another plant.",
	protocol.AlertNoRoad:      "Lay a road within three tiles of it.",
	protocol.AlertUnreachable: "Nobody can walk there. Open a way, or cancel it.",
	protocol.AlertSealing:     "It waits until nothing would be shut in. Leave a gap, or order a door.",
	protocol.AlertNoSupplier:  "Order the workplace that makes what it lacks, and see that it has a worker.",
	protocol.AlertNoResource:  "Trees grow back. Otherwise build nearer to some.",
	protocol.AlertStorageFull: "Work has stopped for want of room. Order a storage if you want more in stock.",
	protocol.AlertNoWorkers:   "Order homes near it, or raise its priority.",
	protocol.AlertEmptyHome:   "Stock more food: farms make it, and storages keep it.",
}

// alerts lists as many troubles as fit. Each click goes to the next place.
func (h *HUD) alerts(at image.Point) {
	for _, alert := range h.s.Alerts {
		line := ui.Line{Text: alert.Kind.Text(), Colour: ui.Gold, Icon: h.art.Icon("icon_warning")}
		if alert.Kind != protocol.AlertFoodShort {
			line.Text += " (" + number(alert.Count) + ")"
		}
		if alert.Kind.Grave() {
			line.Colour, line.Icon = ui.Bad, h.art.Icon("icon_skull")
		}
		area := ui.Box(at.X, at.Y, max(ui.Width(line.Text)+36, sideWidth), ui.ButtonHeight)
		if area.Max.Y > h.ui.Size.Y-ui.BottomBar-margin {
			return
		}
		if h.ui.Button(area, ui.Line{}, false) {
			h.game.Show(alert.Places[h.visits[alert.Kind]%min(int(alert.Count), len(alert.Places))])
			h.visits[alert.Kind]++
		}
		h.ui.Text(area.Min.Add(image.Pt(ui.Padding, 3)), line)
		if h.ui.Over(area) {
			h.ui.TipBeyond(area.Max.X-h.ui.Cursor.X, ui.Line{Text: advice[alert.Kind]}, faint("Click to go there."))
		}
		at.Y += area.Dy() + 2
	}
}
