package panels

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"hearthgrid/render/internal/overlay"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var zoneColours = [protocol.ZoneCount]color.NRGBA{protocol.Residential: ui.Good, protocol.Commercial: ui.Blue, protocol.Industrial: ui.Gold}

// demand shows which zones the town wants, and its power. It appears with the
// town's tools or its first plant.
func (h *HUD) demand(above image.Rectangle) image.Rectangle {
	stats := &h.s.Stats
	if stats.Power.Capacity == 0 && !h.pageHasZones() {
		return above
	}
	column := h.ui.Column(image.Pt(above.Min.X, above.Max.Y+margin), sideWidth)
	power := ui.Line{Text: brief(stats.Power.Wanted) + "/" + brief(stats.Power.Capacity)}
	if slices.ContainsFunc(h.s.Alerts, func(a protocol.Alert) bool { return a.Kind == protocol.AlertNoPower }) {
		power.Colour = ui.Bad
	}
	column.Pair(ui.Line{Text: "Power", Icon: h.art.Icon("icon_power")}, power)
	column.Rule()
	column.Line(ui.Line{Text: "Demand"})
	for zone := protocol.Residential; zone < protocol.ZoneCount; zone++ {
		row := column.Pair(faint(capitalised(protocol.ZoneNames()[zone])), ui.Line{})
		h.ui.Bar(image.Rect(row.Min.X+72, row.Min.Y+4, row.Max.X, row.Max.Y-3), fraction(stats.Demand[zone]), zoneColours[zone])
	}
	area := column.End()
	if h.ui.Over(area) {
		h.ui.Tip(title("Demand"), ui.Line{Text: "A lot grows only while its zone is in demand: residential while few beds are free, " +
			"commercial while there are too few shops, industrial while people are out of work."},
			faint("Power is what the connected want, out of what the plants can supply."))
	}
	return area
}

var overlays = [...]struct {
	name                       string
	served, strained, unserved string
}{
	protocol.PowerOverlay: {"Power", "Has power", "Network overloaded", "No power"},
	protocol.RoadOverlay:  {"Roads", "Road access", "", "No road access"},
	protocol.JobOverlay:   {"Jobs", "Fully staffed", "Jobs open", "Out of work"},
}

// Overlay returns the overlay that the player has switched on, or else the one
// that goes with the tool in hand.
func (h *HUD) Overlay() protocol.Overlay {
	switch kind := &h.catalog.Kinds[h.Tool.Kind]; {
	case h.overlay != protocol.NoOverlay || h.Tool.Do != protocol.Place:
		return h.overlay
	case kind.Supplies > 0 || kind.Ground == protocol.PowerLine:
		return protocol.PowerOverlay
	case kind.Ground == protocol.Road || kind.Zone == protocol.Residential:
		return protocol.RoadOverlay
	case kind.Zone != protocol.NoZone:
		return protocol.JobOverlay
	default:
		return protocol.NoOverlay
	}
}

// NextOverlay goes round the overlays.
func (h *HUD) NextOverlay() { h.overlay = (h.overlay + 1) % protocol.Overlay(len(overlays)) }

// overlayButtons ends at a point, with the key to the colours above it.
func (h *HUD) overlayButtons(end image.Point) {
	const width = 52
	shown := h.Overlay()
	for each := protocol.PowerOverlay; int(each) < len(overlays); each++ {
		area := ui.Box(end.X-(len(overlays)-int(each))*(width+2), end.Y-ui.ButtonHeight, width, ui.ButtonHeight)
		if h.ui.Button(area, ui.Line{Text: overlays[each].name}, each == shown) {
			if h.overlay == each {
				h.overlay = protocol.NoOverlay
			} else {
				h.overlay = each
			}
		}
	}
	if shown == protocol.NoOverlay {
		return
	}
	const keyWidth = 160
	key := overlays[shown]
	meanings := []string{key.served, key.strained, key.unserved}
	rows := len(slices.DeleteFunc(slices.Clone(meanings), func(s string) bool { return s == "" }))
	if h.s.Person.ID != 0 || h.s.Building.ID != 0 {
		end.X = min(end.X, h.ui.Size.X-inspectorWidth-margin)
	}
	column := h.ui.Column(image.Pt(end.X-keyWidth-2, end.Y-ui.ButtonHeight-rows*ui.LineHeight-20), keyWidth)
	for i, meaning := range meanings {
		if meaning != "" {
			row, colour := column.Row(ui.LineHeight), [...]color.NRGBA{overlay.Served, overlay.Strained, overlay.Unserved}[i]
			colour.A = 0xff
			h.ui.Fill(ui.Box(row.Min.X, row.Min.Y+3, 10, 10), colour)
			h.ui.Text(row.Min.Add(image.Pt(16, 0)), ui.Line{Text: meaning})
		}
	}
	column.End()
}

// Figure puts an overlay's figure on a point of the screen.
func (h *HUD) Figure(at image.Point, figure string) {
	width := ui.Width(figure) + 6
	at = h.ui.FromScreen(at)
	area := ui.Box(at.X-width/2, at.Y-ui.LineHeight/2, width, ui.LineHeight)
	h.ui.Fill(area, ui.Well)
	h.ui.Centred(area, ui.Line{Text: figure})
}

// services describes a building's place in the town.
func (h *HUD) services(column *ui.Column, b *protocol.BuildingDetail, kind *protocol.Kind) {
	yesNo := func(label string, so bool) {
		value := ui.Line{Text: "no", Colour: ui.Bad}
		if so {
			value = ui.Line{Text: "yes", Colour: ui.Good}
		}
		column.Pair(faint(label), value)
	}
	isLot := kind.Zone != protocol.NoZone
	if isLot && b.State == protocol.Developed && b.Growth.Reason != protocol.OK {
		column.Line(faint("Next level: " + b.Growth.Text(h.catalog)))
	}
	if isLot || kind.Supplies > 0 {
		yesNo("Road access", b.RoadAccess)
	}
	switch {
	case kind.Supplies > 0:
		column.Pair(faint("Load"), ui.Line{Text: fmt.Sprintf("%d/%d", b.Load, kind.Supplies)})
	case kind.Draws > 0 && kind.Jobs > 0 && !b.Powered:
		column.Line(faint("It would work faster with power."))
	case kind.Draws > 0:
		yesNo("Power", b.Powered)
	}
	switch network := b.Network; {
	case network.Capacity == 0:
	case network.Wanted == 0:
		column.Line(ui.Line{Text: "Nothing that uses power touches its network.", Colour: ui.Gold})
	case network.Wanted > network.Capacity:
		column.Line(ui.Line{Text: fmt.Sprintf("Its network is overloaded: %s wanted of %s.", number(network.Wanted), number(network.Capacity)), Colour: ui.Bad})
	default:
		column.Pair(faint("Its network wants"), ui.Line{Text: brief(network.Wanted) + " of " + brief(network.Capacity)})
	}
}
