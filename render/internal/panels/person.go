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
	if p.Trouble != protocol.OK {
		column.Line(ui.Line{Text: p.Trouble.Text(), Colour: ui.Bad, Icon: h.art.Icon("icon_warning")})
	}
	column.Rule()
	h.needs(column, p)
	h.link(column, "Home", p.Home)
	h.link(column, "Job", p.Workplace)
	if slices.Max(p.Scores[:]) > 0 || slices.Contains(p.Unmet[:], true) {
		column.Rule()
		h.scores(column, p)
	}
}

func (h *HUD) needs(column *ui.Column, p *protocol.PersonDetail) {
	for n, name := range protocol.NeedNames() {
		if !p.Feels[n] {
			continue
		}
		level, colour := p.Needs[n], ui.Good
		if level >= protocol.Full*4/5 {
			colour = ui.Bad
		} else if level >= protocol.Full/2 {
			colour = ui.Gold
		}
		label := [protocol.NeedCount]string{"Hunger", "Thirst", "Fatigue", "Boredom"}[n]
		column.Gauge(ui.Line{Text: label, Icon: h.art.Icon("icon_" + name)}, fraction(level), colour, percent(level))
	}
	if p.Misery > 0 {
		column.Gauge(ui.Line{Text: "Misery", Icon: h.art.Icon("icon_skull")}, fraction(p.Misery), ui.Bad, percent(p.Misery))
	}
	if p.Tool > 0 {
		column.Gauge(ui.Line{Text: "Tool", Icon: h.art.Icon("icon_hammer")}, fraction(p.Tool), ui.Blue, percent(p.Tool))
	}
}

func (h *HUD) link(column *ui.Column, label string, to protocol.Link) {
	if to.ID == 0 {
		column.Pair(faint(label), faint("none"))
	} else if column.Link(faint(label), ui.Line{Text: fmt.Sprint(h.catalog.Kinds[to.Kind].Title, " at ", to.Area.Min), Colour: ui.Blue}) {
		h.game.Show(protocol.Spot{At: to.Area.Centre(), Building: to.ID})
	}
}

// scores shows the options that were open at the last choice.
func (h *HUD) scores(column *ui.Column, p *protocol.PersonDetail) {
	column.Line(faint("Scores at the last choice"))
	best := max(slices.Max(p.Scores[:]), 1)
	for option := range protocol.OptionCount {
		if need, found := option.Need(); found && p.Unmet[need] {
			column.Pair(faint(option.Text()), ui.Line{Text: "nothing in reach", Colour: ui.Bad})
		} else if score := p.Scores[option]; score > 0 {
			label := faint(option.Text())
			if option == p.Chosen {
				label.Colour = ui.Gold
			}
			column.Gauge(label, float64(score)/float64(best), label.Colour, fmt.Sprint(score))
		}
	}
}
