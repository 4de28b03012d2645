package panels

import (
	"fmt"
	"image"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// calendarAt returns the date of any tick of a game, given its date at another.
func calendarAt(tick protocol.Tick, known protocol.Calendar, at protocol.Tick) protocol.Calendar {
	const seasons = protocol.Tick(protocol.SeasonCount)
	since := max((protocol.Tick(known.Year-1)*seasons+protocol.Tick(known.Season))*known.Length+known.Into+tick-at, 0)
	passed := since / known.Length
	return protocol.Calendar{Year: int32(passed/seasons) + 1, Season: protocol.Season(passed % seasons), Into: since % known.Length, Length: known.Length}
}

// dateText returns a date as "Autumn 2, year 1".
func dateText(date protocol.Calendar) string {
	return fmt.Sprintf("%s %d, year %d", capitalised(date.Season.String()), date.Day(), date.Year)
}

// DayOf returns a tick of a snapshot's game as "Autumn 2, year 1", or without seasons as "Day 3".
func DayOf(tick protocol.Tick, s *protocol.Snapshot) string {
	if today := s.Stats.Calendar; today.HasSeasons() {
		return dateText(calendarAt(tick, today, s.Tick))
	}
	return fmt.Sprint("Day ", tick.Day())
}

// When returns a tick as "Autumn 2, year 1, morning", or without seasons as "Day 3, morning".
func (h *HUD) When(tick protocol.Tick) string { return DayOf(tick, h.s) + ", " + h.partOfDay(tick) }

// dayAndPart returns a tick as "Day 3, morning".
func (h *HUD) dayAndPart(tick protocol.Tick) string {
	return fmt.Sprintf("Day %d, %s", tick.Day(), h.partOfDay(tick))
}

func (h *HUD) partOfDay(tick protocol.Tick) string {
	time, daylight := tick%protocol.TicksPerDay, protocol.TicksPerDay-h.catalog.Night
	if time >= daylight {
		return "night"
	}
	return [...]string{"morning", "afternoon", "evening"}[time*3/daylight]
}

// daylight returns the icon and the colour of the time of day, and the share of the day that has passed.
func (h *HUD) daylight() (look ui.Line, passed float64) {
	time := h.s.Tick % protocol.TicksPerDay
	look = ui.Line{Icon: h.art.Icon("icon_moon"), Colour: ui.Blue}
	if time < protocol.TicksPerDay-h.catalog.Night {
		look = ui.Line{Icon: h.art.Icon("icon_sun"), Colour: ui.Gold}
	}
	return look, float64(time) / float64(protocol.TicksPerDay)
}

// clock is the top bar's day and time in a game without seasons.
func (h *HUD) clock(area image.Rectangle) {
	look, passed := h.daylight()
	h.gaugeCell(area, ui.Line{Text: fitting(area, h.When(h.s.Tick), DayOf(h.s.Tick, h.s)), Icon: look.Icon}, passed, look.Colour)
}

// date is the top bar's season, day and year. A click on it opens the winter outlook.
func (h *HUD) date(area image.Rectangle) {
	today := h.s.Stats.Calendar
	if h.ui.Hotspot(cellHotspot(area), false) {
		h.ToggleOutlook()
	}
	look, passed := h.daylight()
	text := fitting(area, dateText(today), fmt.Sprint(capitalised(today.Season.String()), " ", today.Day()))
	h.gaugeCell(area, ui.Line{Text: text, Icon: h.art.Icon("icon_" + today.Season.String())}, passed, look.Colour)
	if h.ui.Over(area) {
		next := (today.Season + 1) % protocol.SeasonCount
		h.ui.Tip(title(h.When(h.s.Tick)), ui.Line{Text: fmt.Sprintf("Day %d of the colony. %s comes in %s.", h.s.Tick.Day(), capitalised(next.String()), guide.Span(today.Until(next)))},
			faint("Click for the winter outlook."))
	}
}
