package panels

import (
	"fmt"
	"image"
	"slices"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const sideWidth = 150

// targets are the steps of a stock target; above the last there is no limit.
var targets = []protocol.Amount{0, 6, 12, 18, 24, 32, 40, 50, 60, 80, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 500_000}

// goods lists every good's stock. The list scrolls if it would crowd out the alerts below it.
func (h *HUD) goods(at image.Point) image.Rectangle {
	const roomBelow = 166
	return h.ui.Pane(&h.goodsPane, at, sideWidth, h.ui.Size.Y-ui.BottomBar-roomBelow, h.goodRows)
}

func (h *HUD) goodRows(column *ui.Column) {
	for i, good := range h.catalog.Goods {
		g, stats := protocol.GoodID(i), h.s.Stats.ByGood[i]
		row := column.Row(ui.LineHeight + 2)
		area, open := ui.Box(row.Min.X-3, row.Min.Y, row.Dx()+6, row.Dy()), h.openGood != nil && *h.openGood == g
		if h.ui.Hotspot(area, open) {
			h.openGood = &g
			if open {
				h.openGood = nil
			}
		}
		name, amount := h.goodLine(g, good.Label()), abbreviated(stats.Stock)
		if stats.Stock == 0 {
			name.Colour = ui.Faint
		}
		h.ui.Text(row.Min.Add(image.Pt(0, 1)), name)
		h.ui.Text(image.Pt(row.Max.X-34-ui.Width(amount), row.Min.Y+1), ui.Line{Text: amount, Colour: name.Colour})
		if change := trend(stats.Trend); stats.Trend != 0 {
			h.ui.Text(image.Pt(row.Max.X-ui.Width(change.Text), row.Min.Y+1), change)
		}
		if h.ui.Over(area) && h.openGood == nil {
			lines := append([]ui.Line{title(amountOf(stats.Stock, good.Noun())), {Text: fmt.Sprintf("%+d over the last day", stats.Trend)}}, losses(&stats)...)
			h.ui.Tip(append(lines, ui.Line{Text: "Stock target: " + targetText(stats.Target)}, faint("Click to change the target."))...)
		}
	}
}

// losses says how much of a good has spoilt or burnt, if any has.
func losses(stats *protocol.GoodStats) (lines []ui.Line) {
	if stats.Spoilt > 0 {
		lines = append(lines, ui.Line{Text: number(stats.Spoilt) + " spoilt so far", Colour: ui.Bad})
	}
	if stats.Burnt > 0 {
		lines = append(lines, ui.Line{Text: number(stats.Burnt) + " burnt in fires so far", Colour: ui.Bad})
	}
	return lines
}

func trend[N ~int32 | ~int64](change N) ui.Line {
	if change < 0 {
		return ui.Line{Text: abbreviated(change), Colour: ui.Bad}
	}
	return ui.Line{Text: "+" + abbreviated(change), Colour: ui.Good}
}

func targetText(target protocol.Amount) string {
	if target == protocol.NoTarget {
		return "no limit"
	}
	return number(target)
}

func (h *HUD) stockTarget(at image.Point) {
	if h.openGood == nil {
		return
	}
	g := *h.openGood
	column := h.ui.Column(at, 220)
	column.Line(title(h.catalog.Goods[g].Label()))
	for _, line := range losses(&h.s.Stats.ByGood[g]) {
		column.Line(line)
	}
	h.targetStepper(column, g, false)
	column.Line(faint("With a target, work on it stops when there is that much, counting the batches under way."))
	switch stats := h.s.Stats.ByGood[g]; {
	case stats.Follows:
		column.Line(faint("It follows the size of the town until you set it."))
	case stats.Chosen && column.Buttons("Back to automatic") != "":
		h.game.Send(protocol.Command{Do: protocol.ResetStockTarget, Good: h.catalog.Goods[g].Name})
	}
	if h.hasScreen(goodsScreen) && column.Buttons("Who makes and uses it") != "" {
		h.openScreen(protocol.ScreenRequest{Name: goodsScreen, Subject: h.catalog.Goods[g].Name})
	}
	column.End()
}

// targetStepper sets a good's stock target. It is named after the good where it stands among those of others.
func (h *HUD) targetStepper(column *ui.Column, g protocol.GoodID, amongOthers bool) {
	target, label := h.s.Stats.ByGood[g].Target, "Stock target"
	switch name, follows := words.Capitalised(h.catalog.Goods[g].Noun()), h.s.Stats.ByGood[g].Follows; {
	case amongOthers && follows:
		label = name + " target (auto)"
	case amongOthers:
		label = name + " target"
	case follows:
		label = "Target (auto)"
	}
	if step := column.Stepper(label, targetText(target)); step != 0 {
		if target == protocol.NoTarget && step < 0 {
			target, step = h.s.Stats.ByGood[g].Stock, 1 // a first limit starts just above the stock
		}
		h.game.Send(protocol.Command{Do: protocol.SetStockTarget, Good: h.catalog.Goods[g].Name, Amount: stepTarget(target, step)})
	}
}

func stepTarget(target protocol.Amount, step int) protocol.Amount {
	i, exact := slices.BinarySearch(targets, target)
	if target == protocol.NoTarget {
		i = len(targets)
	}
	if step < 0 || exact {
		i += step
	}
	if i >= len(targets) {
		return protocol.NoTarget
	}
	return targets[max(i, 0)]
}
