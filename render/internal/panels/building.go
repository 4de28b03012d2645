package panels

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) buildingName(b *protocol.Building) string {
	if b.Ruined {
		return h.catalog.Kinds[b.Kind].Title + " (ruin)"
	}
	kind := &h.catalog.Kinds[b.Kind]
	switch {
	case b.Site && kind.Stages > 0:
		return fmt.Sprintf("%s (stage %d of %d)", kind.Title, b.Stage+1, kind.Stages)
	case b.Site:
		return kind.Title + " (building site)"
	case kind.Zone == protocol.NoZone:
		return kind.Title
	case b.State == protocol.Developed:
		return fmt.Sprintf("%s, level %d", kind.Title, b.Level)
	default:
		return kind.Title + ", " + strings.ReplaceAll(b.State.String(), "_", " ")
	}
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

// isWellOnlyInName reports whether a building's status would say that all is well above a row of bad news.
func isWellOnlyInName(b *protocol.BuildingDetail) bool {
	return b.Status.Reason == protocol.OK && !b.Site && slices.ContainsFunc(b.Rows, func(row protocol.Row) bool {
		return row.Tone == protocol.BadTone && row.Section != protocol.PartSection
	})
}

func (h *HUD) inspectBuilding(column *ui.Column, b *protocol.BuildingDetail) {
	kind := &h.catalog.Kinds[b.Kind]
	column.LineBeside(title(h.buildingName(&b.Building)), 18)
	column.Row(2)
	column.Line(faint(kind.About))
	h.controls(column, b, kind) // above the rows that come and go, so that no button moves under the cursor
	column.Rule()
	switch {
	case kind.Supplies > 0 && b.Status.Reason == protocol.OK && !b.Site && b.Network.Capacity > 0 && b.Network.Wanted == 0:
		column.Line(ui.Line{Text: "Joined to nothing that uses power", Colour: ui.Bad, Icon: h.art.Icon("icon_warning")})
	case !isWellOnlyInName(b):
		column.Line(h.statusLine(&b.Building))
	}
	if more := statusDetail(b.Status); more != "" {
		column.Line(faint(more))
	}
	if b.Flames > 0 && !h.guideShown {
		column.Line(ui.Line{Text: guide.AnswerTo(protocol.Fire)})
	}
	if b.Ruined {
		column.Line(faint(h.rebuildingText(kind)))
		if !h.guideShown {
			column.Line(faint(guide.AfterAFire(h.s, h.catalog)))
		}
		return
	}
	h.rows(column, b.Rows, protocol.StatusSection)
	if slices.ContainsFunc(b.Rows, inSection(protocol.PartSection)) {
		h.partRows(column, b.Rows)
		column.Rule()
	}
	if kind.Zone != protocol.NoZone && !b.Site && b.Beds > 0 {
		h.inspectHousing(column, b, kind)
		return
	}
	h.rows(column, b.Rows, protocol.ConditionSection)
	if !b.Site && kind.Jobs > 0 {
		column.Line(faint(h.recipe(kind)))
		if kind.Outputs != (protocol.Amounts{}) {
			column.Gauge(ui.Line{Text: "Batch"}, fraction(b.Progress), ui.Gold, percent(b.Progress))
		}
	}
	if !b.Site && kind.Trades && column.Buttons("Standing orders") != "" {
		h.sheet = tradeSheet
	}
	if !b.Site {
		h.services(column, b, kind)
	}
	if b.Site || len(b.Limits) == 0 {
		h.stock(column, b, kind)
	}
	if len(b.Limits) > 0 {
		column.Rule()
		h.storeGoods(column, b, kind)
	}
	h.members(column, b)
}

// inspectHousing lays out the rest of a residential lot. Its people come first, as the whole is too long for a small window.
func (h *HUD) inspectHousing(column *ui.Column, b *protocol.BuildingDetail, kind *protocol.Kind) {
	h.members(column, b)
	column.Rule()
	h.services(column, b, kind)
	h.stock(column, b, kind)
	h.rows(column, b.Rows, protocol.ConditionSection)
}

// statusDetail returns a further sentence about a status, or "" if there is none.
func statusDetail(status protocol.Status) string {
	switch status.Reason {
	case protocol.EnoughInStock:
		return "Batches under way count towards the target."
	case protocol.NoSurplus:
		return "Make more, or lower the least of another store."
	case protocol.Dormant:
		return "Its workers are free for other jobs until then."
	default:
		return ""
	}
}

func (h *HUD) stock(column *ui.Column, b *protocol.BuildingDetail, kind *protocol.Kind) {
	for g, good := range h.catalog.Goods {
		limit, awaited := kind.Holds, false
		if b.Site {
			limit = kind.BuildCost[g]
		} else if int(b.Level) < len(kind.Levels()) && kind.Levels()[b.Level].Cost[g] > 0 {
			limit, awaited = kind.Levels()[b.Level].Cost[g], b.Growth.Reason.AboutAGood()
		}
		if b.Site && limit == 0 || !b.Site && !awaited && b.Held[g]+b.Incoming[g]+kind.Inputs[g] == 0 && good.Name != kind.Serving {
			continue
		}
		amount := fmt.Sprintf("%d/%d", b.Held[g], limit)
		if b.Incoming[g] > 0 {
			amount = fmt.Sprintf("%d coming, %s", b.Incoming[g], amount)
		}
		column.Pair(h.goodLine(protocol.GoodID(g), good.Label()), ui.Line{Text: amount})
	}
}

func (h *HUD) members(column *ui.Column, b *protocol.BuildingDetail) {
	switch {
	case b.Site:
	case b.Jobs > 0:
		column.Pair(ui.Line{Text: "Workers", Colour: ui.Faint, Icon: h.art.Icon("icon_jobs")}, ui.Line{Text: fmt.Sprintf("%d/%d", b.Workers, b.Jobs)})
	case b.Beds > 0:
		column.Pair(ui.Line{Text: "Residents", Colour: ui.Faint, Icon: h.art.Icon("icon_bed")}, ui.Line{Text: fmt.Sprint(len(b.People))})
	}
	for _, member := range b.People {
		h.memberLink(column, &member, [...]string{protocol.Child: "child", protocol.Retired: "retired"}[member.Stage])
	}
}

func (h *HUD) controls(column *ui.Column, b *protocol.BuildingDetail, kind *protocol.Kind) {
	if b.Ruined {
		h.ruinControls(column, b)
		return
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
	demolition := protocol.Command{Do: protocol.Bulldoze, At: b.Area.Min}
	switch column.Buttons(buttons...) {
	case toggle:
		h.game.Send(protocol.Command{Do: protocol.SetActive, At: b.Area.Min, Active: !b.Active})
	case remove:
		h.game.Send(demolition)
	}
	if end := column.Row(0); h.ui.Over(image.Rect(end.Max.X-end.Dx()/len(buttons), end.Min.Y-ui.ButtonHeight, end.Max.X, end.Min.Y)) {
		h.pointAt(demolition, []ui.Line{title(remove)})
	}
	if b.Site || kind.Jobs > 0 || kind.Zone != protocol.NoZone || kind.Trades {
		priority := b.Priority + protocol.Priority(column.Stepper("Priority", fmt.Sprint(b.Priority)))
		if priority != b.Priority && priority >= protocol.MinPriority && priority <= protocol.MaxPriority {
			h.game.Send(protocol.Command{Do: protocol.SetPriority, At: b.Area.Min, Priority: priority})
		}
	}
	for g := range h.catalog.Goods {
		if !b.Site && kind.Outputs[g] > 0 {
			others := kind.Outputs
			others[g] = 0
			h.targetStepper(column, protocol.GoodID(g), others != protocol.Amounts{})
		}
	}
}
