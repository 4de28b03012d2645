package panels

import (
	"image"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// sheetCell makes a cell of the top bar open a sheet, and reports whether to show its tip.
func (h *HUD) sheetCell(area image.Rectangle, opens sheet) bool {
	if h.ui.Hotspot(cellHotspot(area), h.sheet == opens) {
		h.toggleSheet(opens)
	}
	return h.ui.Over(area) && h.sheet != opens
}

func (h *HUD) clickHint(words string, action keys.Action) ui.Line {
	return faint(words + " Key: " + h.key(action))
}

// townCell is the town's name, over its rank if the game has ranks.
func (h *HUD) townCell(area image.Rectangle) {
	pointed, room := h.sheetCell(area, townSheet), area.Dx()-cellIndent
	name, standing := title(h.townName()), &h.s.Stats.Standing
	name.Bold = name.Width() <= room
	name = name.Fitted(room)
	if !h.hasRanks() {
		h.ui.Picture(ui.Box(area.Min.X, 9, 16, 16), h.art.Icon("icon_flag"))
		h.ui.Text(image.Pt(area.Min.X+cellIndent, 9), name)
		if pointed {
			h.ui.Tip(title(h.townName()), h.clickHint("Click to rename it.", keys.Town))
		}
		return
	}
	rank := h.catalog.Ranks[standing.Rank].Title
	name.Icon = h.art.Icon("icon_rank")
	h.textCell(area, name, faint(ui.Fit(rank, room)))
	if !pointed {
		return
	}
	lines := []ui.Line{title(h.townName() + ": " + rank)}
	for _, target := range targetsInUse(standing.Next[:]) {
		lines = append(lines, ui.Line{Text: target.Text + ": " + progressOf(&target).Text})
	}
	h.ui.Tip(append(lines, h.clickHint("Click for the ranks.", keys.Town))...)
}

// moneyCell is the treasury over its daily balance. An offer of a contract takes it over, unless money is short.
func (h *HUD) moneyCell(area image.Rectangle) {
	budget, contract := &h.s.Stats.Budget, &h.s.Stats.Trade.Contract
	short := budget.Closed > 0 || h.alerted(protocol.AlertMoneyLow)
	offered, opens := contract.Amount > 0 && !contract.Accepted && !short, budgetSheet
	money, balance := ui.Line{Text: abbreviated(budget.Money), Icon: h.art.Icon("icon_money")}, trend(budget.Balance())
	if offered && h.sheet != budgetSheet {
		money.Icon, opens = h.art.Icon("icon_trade"), tradeSheet
	}
	if short {
		money.Colour = ui.Bad
	}
	if daily := balance.Text + "/day"; ui.Width(daily) <= area.Dx()-cellIndent {
		balance.Text = daily
	}
	pointed := h.sheetCell(area, opens)
	h.textCell(area, money, balance)
	if !pointed {
		return
	}
	hint := h.clickHint("Click for the budget.", keys.Budget)
	if offered {
		hint = h.clickHint("A contract is on offer: click to see it.", keys.Trade)
	}
	h.ui.Tip(title(coins(budget.Money)), ui.Line{Text: signed(budget.Balance()).Text + " in a day."}, treasuryOutlook(budget), hint)
}

func (h *HUD) happinessCell(area image.Rectangle) {
	const worstShown = 3
	happiness, pointed := &h.s.Stats.Happiness, h.sheetCell(area, happinessSheet)
	colour := happinessColour(happiness.Mean)
	h.gaugeCell(area, ui.Line{Text: percent(happiness.Mean), Colour: colour, Icon: h.art.Icon("icon_happiness")}, fraction(happiness.Mean), colour)
	if !pointed {
		return
	}
	lines := []ui.Line{title("Happiness: " + percent(happiness.Mean))}
	for i, part := range partsWorstFirst(happiness, h.catalog) {
		if i < worstShown && part.points < 0 {
			lines = append(lines, ui.Line{Text: part.title + ": " + pointsText(part.points), Colour: ui.Bad})
		}
	}
	h.ui.Tip(append(lines, h.clickHint("Click for all that makes it.", keys.Happiness))...)
}
