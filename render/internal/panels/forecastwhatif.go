package panels

import (
	"fmt"
	"image"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Considered returns the setting that the player is pointing at or typing, whose future is wanted, or zero.
func (h *HUD) Considered() protocol.Command { return h.forecasting.considered }

// orderButton is a button that gives an order, and whose future is shown while it is pointed at.
func (h *HUD) orderButton(area image.Rectangle, label ui.Line, order protocol.Command) {
	if h.ui.Button(area, label, false) {
		h.game.Send(order)
	}
	if h.ui.Over(area) {
		h.forecasting.considered = order
	}
}

// stepPointedAt returns which button of a stepper the cursor is over: -1, 1, or 0 for neither.
func (h *HUD) stepPointedAt(stepper, figure image.Rectangle) int {
	switch {
	case !h.ui.Over(stepper) || h.ui.Cursor.In(figure):
		return 0
	case h.ui.Cursor.X < figure.Min.X:
		return -1
	default:
		return 1
	}
}

// whatIfCard sets the future with the order in hand beside the future without. It keeps clear of the cursor,
// of the alerts and of any open sheet.
func (h *HUD) whatIfCard() {
	const widest, mostDifferences, plotHeight = 300, 3, 30
	answer, height := &h.s.Forecast.WhatIf, &h.forecasting.cardHeight
	if answer.Order == (protocol.Command{}) || answer.Order != h.s.View.Forecast.WhatIf {
		return
	}
	area := ui.Box(margin, h.ui.Size.Y-ui.BottomBar-ui.ButtonHeight-margin-*height, widest, *height)
	if area.Overlaps(h.leftColumn) {
		area = area.Add(image.Pt(h.leftColumn.Max.X, 0))
	}
	if h.sheet != noSheet || h.ui.Cursor.X < area.Max.X+margin {
		area = ui.Box(h.ui.Size.X-inspectorWidth-margin, h.rightColumnEnd()-*height, inspectorWidth, *height)
	}
	column := h.ui.Column(area.Min, area.Dx())
	column.Head(ui.Line{Text: "What if", Colour: foreseen}, faint(h.whatIfProgress()))
	for _, difference := range answer.Differences[:min(len(answer.Differences), mostDifferences)] {
		column.Line(ui.Line{Text: difference.Text + ".", Colour: toneColours[difference.Tone]})
	}
	switch {
	case answer.Refusal != "":
		column.Line(ui.Line{Text: "It would be refused: " + answer.Refusal + ".", Colour: ui.Bad})
	case answer.Waiting && !answer.With.Known():
		column.Line(faint("It waits its turn, as there is no room for another copy of the game."))
	case answer.With.Known():
		column.Row(3)
		h.futurePlots(column, plotHeight, &answer.With, &h.s.Forecast.Without)
		column.Line(faint("In colour with it, in grey without."))
	case h.s.Forecast.Limit != "":
		column.Line(faint(h.s.Forecast.Limit))
	}
	*height = column.EndIn(foreseen, ui.Well).Dy()
}

func (h *HUD) whatIfProgress() string {
	with, without := &h.s.Forecast.WhatIf.With, &h.s.Forecast.Without
	switch {
	case h.s.Forecast.WhatIf.Refusal != "":
		return ""
	case !with.Known():
		return "looking ahead…"
	case with.Stale:
		return "stale; looking again…"
	case with.Reached < with.Horizon:
		return fmt.Sprintf("day %d of %d…", (with.Reached - 1).Day(), (with.Horizon - 1).Day())
	case without.Reached < min(without.Horizon, with.Horizon):
		return fmt.Sprintf("day %d of %d…", (without.Reached - 1).Day(), (with.Horizon - 1).Day())
	default:
		return fmt.Sprint("up to day ", max(lastDayOf(with), lastDayOf(without)))
	}
}
