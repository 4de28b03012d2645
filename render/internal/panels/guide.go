package panels

import (
	"image"
	"slices"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// guide shows the colony's rank and its next goal, and returns its area.
func (h *HUD) guide(at image.Point) image.Rectangle {
	goal := &h.goal
	column := h.ui.Column(at, inspectorWidth)
	head := column.Head(ui.Line{Text: goal.RankTitle, Icon: h.art.Icon("icon_flag")}, ui.Line{})
	heading := title(goal.Title)
	if goal.Urgent {
		heading.Colour = ui.Bad
	}
	column.Line(heading)
	if people := h.s.Stats.People; goal.People > 0 {
		row := column.Pair(ui.Line{}, ui.Line{Text: number(people) + " of " + number(goal.People) + " people"})
		h.ui.Bar(image.Rect(row.Min.X, row.Min.Y+4, row.Max.X-ui.Width(number(goal.People))*2-ui.Width(" of  people")-6, row.Max.Y-3), float64(people)/float64(goal.People), ui.Gold)
	}
	h.targetRows(column, []protocol.Target{goal.Achievement})
	column.Line(ui.Line{Text: goal.Hint})
	h.guideButtons(column)
	if h.isOfUse(goal.Tip) {
		column.Rule()
		column.Line(faint(goal.Tip))
	}
	hide := ui.Box(head.Max.X-16, head.Min.Y-2, 18, 18)
	if h.ui.Button(hide, ui.Line{Text: "×"}, false) {
		h.settings.Guide = false
	}
	if h.ui.Over(hide) {
		h.ui.Tip(ui.Line{Text: "Hide the guide. Settings brings it back."})
	}
	return column.End()
}

func (h *HUD) isOfUse(tip string) bool {
	switch tip {
	case guide.OutlookTip:
		return !h.outlookSeen
	case guide.RewindTip:
		return h.game.Lacks().Rewinding == ""
	default:
		return tip != ""
	}
}

// guideSheets has the window's sheet for each that the guide can point to.
var guideSheets = map[guide.Sheet]sheet{guide.HappinessSheet: happinessSheet, guide.BudgetSheet: budgetSheet, guide.TradeSheet: tradeSheet}

// guideButtons adds a button for whatever the goal asks for that one click can do. A building
// has one only once the guide has stopped highlighting the build bar.
func (h *HUD) guideButtons(column *ui.Column) {
	goal := &h.goal
	if goal.Located && column.Buttons(showMe) != "" {
		h.game.Show(goal.Spot)
	}
	if goal.Rebuild && column.Buttons(rebuildAllLabel) != "" {
		h.game.Send(rebuildAll(&h.s.Terrain))
	}
	if action := &goal.Action; action.Label != "" && column.Buttons(action.Label) != "" {
		h.game.Send(action.Command)
	}
	id := slices.IndexFunc(h.catalog.Kinds, func(k protocol.Kind) bool { return k.Name == goal.Order })
	if id >= 0 && !h.guiding() && column.Buttons("Pick "+h.catalog.Kinds[id].Title) != "" {
		h.pickKind(protocol.KindID(id))
	}
	if shown, ok := guideSheets[goal.Sheet]; ok && h.sheet != shown && column.Buttons("Open "+townTabs[shown-townSheet].label) != "" {
		h.sheet = shown
	}
	if goal.Sheet == guide.GoodsSheet && h.hasScreen("goods") && !h.isOpen("goods") && column.Buttons("Open Goods") != "" {
		h.openScreen(protocol.ScreenRequest{Name: "goods"})
	}
}

// Rank returns the colony's rank as of the last Update, and its title.
func (h *HUD) Rank() (rank guide.Rank, title string) { return h.goal.Rank, h.goal.RankTitle }

// lastGuidedRank returns the last rank at which the guide highlights the next button to click, which is the one
// before a town, however many a mod has added. Urgent goals are highlighted at any rank.
func (h *HUD) lastGuidedRank() guide.Rank {
	const usually guide.Rank = 3
	if town := slices.IndexFunc(h.catalog.Ranks, func(r protocol.RankInfo) bool { return r.Name == "town" }); town > 0 {
		return guide.Rank(town - 1)
	}
	return usually
}

func (h *HUD) guiding() bool {
	return h.settings.Guide && !h.s.Mayor.On && !h.s.Stats.GameOver && (h.goal.Rank <= h.lastGuidedRank() || h.goal.Urgent)
}

// wanted reports whether the guide asks for a kind.
func (h *HUD) wanted(id protocol.KindID) bool {
	return h.guiding() && h.goal.Order == h.catalog.Kinds[id].Name
}

// highlighted reports whether the guide asks for a kind that the player has not selected yet.
func (h *HUD) highlighted(id protocol.KindID) bool {
	return h.wanted(id) && (h.Tool.Do != protocol.Place || h.Tool.Kind != id)
}
