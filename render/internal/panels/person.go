package panels

import (
	"cmp"
	"fmt"
	"image"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) inspectPerson(column *ui.Column, p *protocol.PersonDetail) {
	h.personHeading(column, p)
	doing := cmp.Or(p.Doing, p.Activity.Text())
	if steps := int32(len(p.Route) - 1); steps > 0 {
		doing += " (" + counted(steps, "step", "steps") + ")"
	}
	column.Line(ui.Line{Text: doing})
	if p.Status.Reason != protocol.OK {
		column.Line(faint(p.Status.Text(h.catalog)))
	}
	if p.Load > 0 {
		column.Line(h.goodLine(p.Good, "Carrying "+amountOf(p.Load, h.catalog.Goods[p.Good].Noun())))
	}
	h.rows(column, p.Rows, protocol.StatusSection)
	h.partRows(column, p.Rows)
	h.family(column, p.Family)
	h.foldedRows(column, p.Rows, protocol.StorySection, storyFold, "Life story")
	column.Rule()
	h.rows(column, p.Rows, protocol.ConditionSection)
	h.link(column, "Home", p.Home)
	h.link(column, "Job", p.Workplace)
	h.foldedRows(column, p.Rows, protocol.ChoiceSection, scoresFold, "Scores at the last choice")
}

func (h *HUD) personHeading(column *ui.Column, p *protocol.PersonDetail) {
	const portrait, closeButton, buttonWidth, buttonHeight = 38, 18, 48, 18
	top := column.Row(0).Min
	h.ui.Picture(ui.Box(top.X, top.Y, 32, 32), h.art.Person(p.ID, p.Stage).Frame(0))
	column.Indented(portrait, func(column *ui.Column) {
		column.LineBeside(title(p.Name.String()), closeButton)
		row := column.Row(buttonHeight + 2)
		stage := [...]string{protocol.Child: "Child", protocol.Adult: "Adult", protocol.Retired: "Retired"}[p.Stage]
		h.ui.Text(row.Min.Add(image.Pt(0, 2)), faint(fmt.Sprint(stage, ", ", p.Age)))
		follow := ui.Box(row.Max.X+2-buttonWidth, row.Min.Y+2, buttonWidth, buttonHeight)
		if h.ui.Button(follow, ui.Line{Text: "Follow"}, h.game.Following()) {
			h.game.ToggleFollowing()
		}
		h.keyTip(follow, keys.Follow)
		h.renameButton(follow.Sub(image.Pt(buttonWidth+2, 0)), p.ID, p.Name.String())
	})
	h.nameField(column, p.ID)
	column.Row(3)
}

func (h *HUD) family(column *ui.Column, relatives []protocol.Relative) {
	if len(relatives) == 0 {
		return
	}
	column.Rule()
	if h.fold(column, familyFold, ui.Line{Text: "Family", Colour: ui.Faint, Icon: h.art.Icon("icon_family")}) {
		for _, relative := range relatives {
			h.memberLink(column, &relative.Member, relative.Relation)
		}
	}
}

// memberLink adds someone's name, which selects them when it is clicked.
func (h *HUD) memberLink(column *ui.Column, member *protocol.Member, note string) {
	name := ui.Line{Text: member.Name.String(), Colour: ui.Blue, Icon: h.art.Person(member.ID, member.Stage).Frame(0)}
	if column.Link(name, faint(note)) {
		h.game.Show(protocol.Spot{At: member.At, Person: member.ID})
	}
}

func (h *HUD) link(column *ui.Column, label string, to protocol.Link) {
	if to.ID == 0 {
		column.Pair(faint(label), faint("none"))
	} else if column.Link(faint(label), ui.Line{Text: h.catalog.Kinds[to.Kind].Title, Colour: ui.Blue}) {
		h.game.Show(protocol.Spot{At: to.Area.Centre(), Building: to.ID})
	}
}
