package panels

import (
	"fmt"
	"image"
	"slices"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const highestTax = 100

func (h *HUD) hasMoney() bool { return h.s.Stats.Budget.InUse }

// treasuryOutlook says where the treasury is heading.
func treasuryOutlook(budget *protocol.Budget) ui.Line {
	const soon, farOff = 3, 1000 // days
	switch balance := budget.Balance(); {
	case budget.Closed > 0:
		return ui.Line{Text: "Services are closed until the treasury can pay their upkeep again.", Colour: ui.Bad}
	case balance >= 0:
		return ui.Line{Text: "The town pays its way.", Colour: ui.Good}
	case budget.Money <= 0:
		return ui.Line{Text: "The treasury is empty.", Colour: ui.Bad}
	case budget.Money/-balance >= farOff:
		return ui.Line{Text: "The town spends more than it earns, but can afford to."}
	default:
		lasts := protocol.Tick(float64(budget.Money) / float64(-balance) * float64(protocol.TicksPerDay))
		line := title("At this rate the treasury is empty in " + guide.Span(lasts) + ".")
		if lasts < soon*protocol.TicksPerDay {
			line.Colour = ui.Bad
		}
		return line
	}
}

func (h *HUD) budgetRows(column *ui.Column) {
	budget := &h.s.Stats.Budget
	column.Line(ui.Line{Text: coins(budget.Money) + " in the treasury", Colour: ui.Gold, Icon: h.art.Icon("icon_money")})
	column.Line(treasuryOutlook(budget))
	column.Rule()
	h.taxControl(column)
	column.Rule()
	column.Pair(title("Balance in a day"), signed(budget.Balance()))
	h.screenTable(column)
	h.closingOrder(column)
}

func (h *HUD) taxControl(column *ui.Column) {
	const labelWidth, figureWidth = 36, 44
	tax, row := int(h.s.Stats.Budget.TaxPercent), column.Row(ui.ButtonHeight)
	stepper := image.Rect(row.Max.X-figureWidth-2*ui.ButtonHeight, row.Min.Y, row.Max.X, row.Max.Y)
	h.ui.Text(row.Min.Add(image.Pt(0, 3)), title("Tax"))
	slider := image.Rect(row.Min.X+labelWidth, row.Min.Y, stepper.Min.X-ui.Padding, row.Max.Y)
	shown, released := h.ui.Slider(slider, &h.taxSlider, tax, highestTax)
	step, figure := h.ui.StepButtons(stepper)
	pointed := min(max(shown+h.stepPointedAt(stepper, figure), 0), highestTax)
	if h.ui.Over(slider) {
		pointed = h.ui.SliderValueUnderCursor(slider, highestTax)
		h.ui.Tip(ui.Line{Text: fmt.Sprint(pointed, "%")})
	}
	if pointed != tax {
		h.forecasting.considered = protocol.Command{Do: protocol.SetTax, Percent: int32(pointed)}
	}
	h.ui.Centred(figure, ui.Line{Text: fmt.Sprint(shown, "%")})
	if wanted := min(max(shown+step, 0), highestTax); wanted != tax && (released || step != 0) {
		h.game.Send(protocol.Command{Do: protocol.SetTax, Percent: int32(wanted)})
	}
	column.Line(faint("A share of the pay of everyone with a job. The higher it is, the less happy they are. A high rate is remembered for some days after it is cut."))
	if resented := h.s.Stats.Budget.Resented; int(resented) > tax {
		column.Line(ui.Line{Text: fmt.Sprintf("People still feel a tax of %d%%, which is fading.", resented), Colour: ui.Gold})
	}
}

// isClosed reports whether a kind is closed for want of money.
func (h *HUD) isClosed(kind protocol.KindID) bool {
	place := slices.Index(h.catalog.ClosingOrder, kind)
	return place >= 0 && place < int(h.s.Stats.Budget.Closed)
}

func (h *HUD) closingOrder(column *ui.Column) {
	if len(h.catalog.ClosingOrder) == 0 {
		return
	}
	column.Rule()
	column.Line(title("When the money runs out, these close in turn"))
	row := column.Row(ui.LineHeight)
	at := row.Min
	for i, id := range h.catalog.ClosingOrder {
		name := ui.Line{Text: fmt.Sprint(i+1, ". ", h.catalog.Kinds[id].Title)}
		switch {
		case h.s.Stats.Kinds[id].Standing == 0:
			name.Colour = ui.Faint
		case h.isClosed(id):
			name.Text, name.Colour = name.Text+" (closed)", ui.Bad
		}
		if at.X+ui.Width(name.Text) > row.Max.X {
			at = column.Row(ui.LineHeight).Min
		}
		at.X = h.ui.Text(at, name) + 12
	}
}
