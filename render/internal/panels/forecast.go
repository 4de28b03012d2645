package panels

import (
	"fmt"
	"image"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// forecasting is the state of the forecast's panels.
type forecasting struct {
	pane       ui.Pane
	considered protocol.Command // the setting that the player points at in this frame
	cardHeight int              // of the what-if card, as last laid out
}

// ToggleForecast opens or closes the forecast.
func (h *HUD) ToggleForecast() { h.toggleSheet(forecastSheet) }

// forecastSheet lays out the coming curves and turning points, if it is open.
func (h *HUD) forecastSheet() {
	if h.sheet != forecastSheet {
		h.forecasting.pane = ui.Pane{}
		return
	}
	h.openGood = nil // Its stock target would open beneath the sheet.
	at := h.sheetCorner()
	at.X += sheetWidth - townSheetWidth
	h.ui.Pane(&h.forecasting.pane, at, townSheetWidth, h.rightColumnEnd(), h.forecastRows)
}

func (h *HUD) forecastRows(column *ui.Column) {
	forecast := &h.s.Forecast
	future := &forecast.Without
	h.sheetHeading(column, ui.Line{Text: "What will happen if you give no more orders", Colour: foreseen})
	if !h.settings.Forecast {
		column.Line(faint("The forecast is switched off."))
		h.settings.Forecast = column.Buttons("Switch it on") != ""
		return
	}
	column.Line(faint(h.forecastProgress()))
	if h.s.Mayor.On {
		column.Line(faint("It does not foresee the mayor's orders."))
	}
	if forecast.Limit != "" {
		column.Line(ui.Line{Text: forecast.Limit, Colour: ui.Gold})
	}
	if future.Known() {
		h.futurePlots(column, min(max((h.ui.Size.Y-480)/4, 28), 96), future, nil)
		column.Rule()
	}
	for _, turn := range future.TurningPoints {
		h.turningPointRow(column, turn)
	}
	if len(future.TurningPoints) == 0 && future.Known() {
		column.Line(ui.Line{Text: fmt.Sprintf("No trouble comes up to day %d.", lastDayOf(future)), Colour: ui.Good})
	}
	if lines := h.estimateLines(); lines != nil {
		column.Rule()
		for _, line := range lines {
			column.Line(line)
		}
	}
}

// lastDayOf returns the last day of which a future tells anything.
func lastDayOf(future *protocol.Future) int { return (future.End() - 1).Day() }

// forecastProgress says how far the forecast has got.
func (h *HUD) forecastProgress() string {
	future, now := &h.s.Forecast.Without, h.s.Timeline.End
	reach := fmt.Sprintf("Today is day %d. ", now.Day())
	if future.Reached > now {
		reach += fmt.Sprintf("The forecast is exact up to day %d, %s ahead", (future.Reached - 1).Day(), guide.Span(future.Reached-now))
	} else {
		reach += "Nothing is worked out yet"
	}
	switch {
	case future.Stale:
		return reach + ". What is faint was worked out before the last order."
	case future.Reached < future.Horizon:
		return reach + fmt.Sprintf(", and is on its way to day %d.", (future.Horizon-1).Day())
	default:
		return reach + "."
	}
}

// turningLine returns a turning point's words, in its colour.
func (h *HUD) turningLine(turn protocol.TurningPoint) ui.Line {
	line := ui.Line{Text: turn.Text, Colour: ui.Bad}
	switch {
	case h.isStale(turn.Tick):
		line.Text, line.Colour = line.Text+" (stale)", ui.Faint
	case turn.Kind.Good():
		line.Colour = ui.Good
	case guide.HarmOf(&turn) == guide.Harmless:
		line.Colour = ui.Gold
	}
	return line
}

func (h *HUD) isStale(tick protocol.Tick) bool {
	return h.s.Forecast.Without.Stale && tick >= h.s.Forecast.Without.Reached
}

// turningNote returns the date of a turning point, and what more is known of it.
func (h *HUD) turningNote(turn protocol.TurningPoint) ui.Line {
	note := "In " + guide.Span(turn.Tick-h.s.Timeline.End)
	if h.s.Stats.Calendar.HasSeasons() {
		note += ": " + DayOf(turn.Tick, h.s, h.catalog)
	}
	if turn.Detail != "" {
		note += ". " + turn.Detail
	}
	return faint(note + ".")
}

func (h *HUD) turningPointRow(column *ui.Column, turn protocol.TurningPoint) {
	button := ui.Width(showMe) + 2*ui.Padding
	row := column.LineBeside(h.turningLine(turn), button+margin)
	column.LineBeside(h.turningNote(turn), button+margin)
	column.Row(3)
	if h.ui.Button(image.Rect(row.Max.X-button, row.Min.Y+4, row.Max.X, row.Min.Y+4+ui.ButtonHeight), title(showMe), false) {
		h.sheet = noSheet
		h.showTurningPoint(turn)
	}
}

// showTurningPoint shows the map as it will be when a turning point has just come about.
func (h *HUD) showTurningPoint(turn protocol.TurningPoint) {
	after := protocol.Tick(1)
	switch turn.Kind {
	case protocol.HazardComes: // The first flames take a moment to be seen.
		after = 5 * protocol.TicksPerSecond
	case protocol.PeopleDie, protocol.PeopleLeave, protocol.ColonyEnds: // Afterwards there is nobody to see.
		after = 0
	default:
	}
	h.game.Foresee(max(turn.Tick+after, h.s.Timeline.End+1))
	if turn.Located {
		h.game.Show(protocol.Spot{At: turn.At})
	}
}

// needsEstimate reports whether the forecast stops short of the coming spring, with people left to wait for it.
func (h *HUD) needsEstimate() bool {
	future, now := &h.s.Forecast.Without, h.s.Timeline.End
	return h.s.Stats.Calendar.HasSeasons() && future.Estimate.Spring > 0 && future.Horizon < now+calendarAt(now, h.s.Stats.Calendar, h.s.Tick).Until(protocol.Spring)
}

// estimateLines words the guess at what lies beyond the forecast. It returns none if there is no such guess.
func (h *HUD) estimateLines() []ui.Line {
	if !h.needsEstimate() {
		return nil
	}
	estimate := &h.s.Forecast.Without.Estimate
	lines := []ui.Line{title(fmt.Sprintf("Beyond the forecast, an estimate until spring on day %d", estimate.Spring.Day()))}
	for _, each := range []struct {
		name string
		protocol.Provision
	}{{"Food", estimate.Food}, {"Fuel", estimate.Fuel}} {
		if each.Verdict == protocol.NotNeeded {
			continue
		}
		left := each.Stock + each.Expected - each.Needed
		line := h.goodLine(each.Good, each.name+" should last, with about "+number(left)+" to spare.")
		if each.Verdict == protocol.Short {
			line.Text, line.Colour = each.name+" may be short by about "+number(-left)+".", ui.Bad
		}
		lines = append(lines, line)
	}
	if len(lines) == 1 {
		return nil
	}
	return append(lines, faint("This is only a guess, which assumes that work goes on as on the forecast's last day."))
}
