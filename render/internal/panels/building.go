package panels

import (
	"fmt"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) buildingName(b *protocol.Building) string {
	if b.Site {
		return h.catalog.Kinds[b.Kind].Title + " (building site)"
	}
	return h.catalog.Kinds[b.Kind].Title
}

func (h *HUD) statusLine(b *protocol.Building) ui.Line {
	switch {
	case b.Status.Reason != protocol.OK:
		return ui.Line{Text: b.Status.Text(h.catalog), Icon: h.art.Badge(b.Status.Reason)}
	case b.Site:
		return ui.Line{Text: "Under way", Colour: ui.Good}
	default:
		return ui.Line{Text: b.Status.Text(h.catalog), Colour: ui.Good}
	}
}

func (h *HUD) inspectBuilding(column *ui.Column, b *protocol.BuildingDetail) {
	kind := &h.catalog.Kinds[b.Kind]
	column.Line(title(h.buildingName(&b.Building)))
	column.Row(2)
	column.Line(faint(kind.About))
	column.Rule()
	column.Line(h.statusLine(&b.Building))
	if b.Site {
		column.Gauge(ui.Line{Text: "Built"}, fraction(b.Progress), ui.Gold, percent(b.Progress))
		column.Pair(faint("Place in the queue"), ui.Line{Text: fmt.Sprint(b.Queue)})
	} else if kind.Jobs > 0 {
		column.Line(faint(h.recipe(kind)))
		column.Gauge(ui.Line{Text: "Batch"}, fraction(b.Progress), ui.Gold, percent(b.Progress))
	}
	h.stock(column, b, kind)
	h.members(column, b, kind)
	column.Rule()
	h.controls(column, b, kind)
}

func (h *HUD) stock(column *ui.Column, b *protocol.BuildingDetail, kind *protocol.Kind) {
	for g, good := range h.catalog.Goods {
		limit := kind.Holds
		if b.Site {
			limit = kind.Cost[g]
		}
		if b.Site && limit == 0 || !b.Site && b.Stock[g]+b.Coming[g]+kind.Takes[g] == 0 {
			continue
		}
		amount := fmt.Sprintf("%d/%d", b.Stock[g], limit)
		if b.Coming[g] > 0 {
			amount = fmt.Sprintf("%d coming, %s", b.Coming[g], amount)
		}
		column.Pair(h.goodLine(protocol.GoodID(g), capitalised(good.Name)), ui.Line{Text: amount})
	}
}

func (h *HUD) members(column *ui.Column, b *protocol.BuildingDetail, kind *protocol.Kind) {
	switch {
	case b.Site:
	case kind.Jobs > 0:
		column.Pair(faint("Workers"), ui.Line{Text: fmt.Sprintf("%d/%d", len(b.People), kind.Jobs)})
	case kind.Beds > 0:
		column.Pair(faint("Residents"), ui.Line{Text: fmt.Sprint(len(b.People))})
	}
	for _, member := range b.People {
		name := ui.Line{Text: member.Name.String(), Colour: ui.Blue, Icon: h.art.Person(member.ID, member.Stage).Frame(0)}
		if column.Link(name, faint([...]string{protocol.Child: "child", protocol.Retired: "retired"}[member.Stage])) {
			h.game.Show(protocol.Spot{At: member.At, Person: member.ID})
		}
	}
}

func (h *HUD) controls(column *ui.Column, b *protocol.BuildingDetail, kind *protocol.Kind) {
	if b.Site || kind.Jobs > 0 {
		priority := b.Priority + protocol.Priority(column.Stepper("Priority", fmt.Sprint(b.Priority)))
		if priority != b.Priority && priority >= protocol.MinPriority && priority <= protocol.MaxPriority {
			h.game.Send(protocol.Command{Do: protocol.SetPriority, At: b.Area.Min, Priority: priority})
		}
	}
	for g := range h.catalog.Goods {
		if !b.Site && kind.Makes[g] > 0 {
			h.targetStepper(column, protocol.GoodID(g))
		}
	}
	toggle, remove := "Pause", "Demolish"
	if !b.Active {
		toggle = "Resume"
	}
	if b.Site {
		remove = "Cancel order"
	}
	buttons := []string{toggle, remove}
	if !b.Site && !kind.Pausable {
		buttons = buttons[1:]
	}
	switch column.Buttons(buttons...) {
	case toggle:
		h.game.Send(protocol.Command{Do: protocol.SetActive, At: b.Area.Min, Active: !b.Active})
	case remove:
		h.game.Send(protocol.Command{Do: protocol.Bulldoze, At: b.Area.Min})
	}
}
