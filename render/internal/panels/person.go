package panels

import (
	"fmt"
	"image"
	"slices"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) inspectPerson(column *ui.Column, p *protocol.PersonDetail) {
	head := column.Row(34)
	h.ui.Picture(ui.Box(head.Min.X, head.Min.Y, 32, 32), h.art.Person(p.ID, p.Stage).Frame(0))
	h.ui.Text(head.Min.Add(image.Pt(38, 0)), title(p.Name.String()))
	stage := [...]string{protocol.Child: "Child", protocol.Adult: "Adult", protocol.Retired: "Retired"}[p.Stage]
	h.ui.Text(head.Min.Add(image.Pt(38, ui.LineHeight)), faint(fmt.Sprintf("%s, aged %d", stage, p.Age)))
	follow := ui.Box(head.Max.X-52, head.Max.Y-16, 54, 18)
	if h.ui.Button(follow, ui.Line{Text: "Follow"}, h.game.Following()) {
		h.game.ToggleFollowing()
	}
	h.keyTip(follow, keys.Follow)
	column.Row(3)

	doing := p.Activity.Text()
	if steps := int32(len(p.Route) - 1); steps > 0 {
		doing += " (" + counted(steps, "step", "steps") + ")"
	}
	column.Line(ui.Line{Text: doing})
	if p.Status.Reason != protocol.OK {
		column.Line(faint(p.Status.Text(h.catalog)))
	}
	if p.Load > 0 {
		column.Line(h.goodLine(p.Good, "Carrying "+amountOf(p.Load, h.catalog.Goods[p.Good].Name)))
	}
	h.rows(column, p.Rows, protocol.StatusSection)
	column.Rule()
	h.rows(column, p.Rows, protocol.ConditionSection)
	h.link(column, "Home", p.Home)
	h.link(column, "Job", p.Workplace)
	if slices.ContainsFunc(p.Rows, func(row protocol.Row) bool { return row.Section == protocol.ChoiceSection }) {
		column.Rule()
		column.Line(faint("Scores at the last choice"))
		h.rows(column, p.Rows, protocol.ChoiceSection)
	}
}

func (h *HUD) link(column *ui.Column, label string, to protocol.Link) {
	if to.ID == 0 {
		column.Pair(faint(label), faint("none"))
	} else if column.Link(faint(label), ui.Line{Text: fmt.Sprint(h.catalog.Kinds[to.Kind].Title, " at ", to.Area.Min), Colour: ui.Blue}) {
		h.game.Show(protocol.Spot{At: to.Area.Centre(), Building: to.ID})
	}
}
