package panels

import (
	"fmt"
	"image"
	"image/color"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var zoneColours = [protocol.ZoneCount]color.NRGBA{protocol.Residential: ui.Good, protocol.Commercial: ui.Blue, protocol.Industrial: ui.Gold}

var demandRises = [protocol.ZoneCount]string{
	protocol.Residential: "Demand for homes rises as newcomers fill the free beds, which takes spare food.",
	protocol.Commercial:  "Demand for shops rises as the town outgrows those it has.",
	protocol.Industrial:  "Demand for industry rises while people are out of work.",
}

// demand shows which zones the town wants, and its power. It appears with the
// town's tools, or its first plant or lot.
func (h *HUD) demand(above image.Rectangle) image.Rectangle {
	stats := &h.s.Stats
	if stats.Power.Capacity == 0 && stats.PowerNeeded == 0 && !h.hasFuelledPlant() && !h.pageHasZones() {
		return above
	}
	column := h.ui.Column(image.Pt(above.Min.X, above.Max.Y+margin), sideWidth)
	wanted := max(stats.Power.Wanted, stats.PowerNeeded)
	power := ui.Line{Text: abbreviated(wanted) + "/" + abbreviated(stats.UsablePower())}
	dark, short := h.alerted(protocol.AlertNoPower), wanted > stats.UsablePower()
	if dark && short {
		power.Colour = ui.Bad
	}
	column.Pair(ui.Line{Text: "Power", Icon: h.art.Icon("icon_power")}, power)
	column.Rule()
	column.Line(ui.Line{Text: "Demand"})
	for zone := protocol.Residential; zone < protocol.ZoneCount; zone++ {
		row := column.Pair(faint(words.Capitalised(protocol.ZoneNames()[zone])), ui.Line{})
		h.ui.Bar(image.Rect(row.Min.X+72, row.Min.Y+4, row.Max.X, row.Max.Y-3), fraction(stats.Demand[zone]), zoneColours[zone])
	}
	area := column.End()
	if h.ui.Over(area) {
		lines := []ui.Line{title("Demand"), {Text: "A lot grows only while its zone is in demand."}}
		for _, words := range demandRises[protocol.Residential:] {
			lines = append(lines, ui.Line{Text: words})
		}
		lines = append(lines, faint("Power is what the town wants, out of what the plants that run can supply."))
		if stranded := stats.Stranded.Power; stranded > 0 {
			lines = append(lines, ui.Line{Text: "Another " + number(stranded) + " is not joined to where it is wanted.", Colour: ui.Gold})
		}
		if dark && !short {
			lines = append(lines, ui.Line{Text: "There is enough in all, but some buildings are not joined to a plant with power to spare.", Colour: ui.Bad})
		}
		h.ui.Tip(lines...)
	}
	return area
}

// hasFuelledPlant reports whether a plant stands that needs fuel, and so may supply nothing for a time.
func (h *HUD) hasFuelledPlant() bool {
	for k := range h.catalog.Kinds {
		if kind := &h.catalog.Kinds[k]; kind.Supplies > 0 && kind.Burns > 0 && h.s.Stats.Kinds[k].Standing > 0 {
			return true
		}
	}
	return false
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
		why := b.Growth.Text(h.catalog)
		if b.Growth.Reason != protocol.LowAppeal { // Its own words name the next level.
			why = "Next level: " + why
		}
		column.Line(faint(why))
	}
	if b.Growth.Reason == protocol.NoDemand {
		column.Line(faint(demandRises[kind.Zone]))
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
	case network.Capacity == 0 && b.Status.Reason == protocol.NoPower:
		column.Line(faint("No running plant is joined to it by roads or power lines."))
	case network.Capacity == 0:
	case network.Wanted == 0:
		column.Line(faint("Power passes only between things that touch. Join it to the lots with a road or a power line."))
	case network.Wanted > network.Capacity:
		column.Line(ui.Line{Text: fmt.Sprintf("Its network is overloaded: %s wanted of %s.", number(network.Wanted), number(network.Capacity)), Colour: ui.Bad})
	default:
		column.Pair(faint("Its network's load"), ui.Line{Text: abbreviated(network.Wanted) + " of " + abbreviated(network.Capacity)})
	}
}
