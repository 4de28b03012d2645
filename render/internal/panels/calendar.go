package panels

import (
	"cmp"
	"fmt"
	"image"

	"hearthgrid/internal/guide"
	"hearthgrid/internal/words"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// calendarAt returns the date of any tick of a game, given its date at another.
func calendarAt(tick protocol.Tick, known protocol.Calendar, at protocol.Tick) protocol.Calendar {
	since := max(protocol.Tick(known.Year-1)*known.YearLength()+intoYear(known)+tick-at, 0)
	date := protocol.Calendar{Year: int32(since/known.YearLength()) + 1, Into: since % known.YearLength(), Lengths: known.Lengths}
	for date.Into >= known.LengthOf(date.Season) {
		date.Season, date.Into = date.Season+1, date.Into-known.LengthOf(date.Season)
	}
	date.Length = known.LengthOf(date.Season)
	return date
}

func intoYear(date protocol.Calendar) protocol.Tick {
	into := date.Into
	for season := range date.Season {
		into += date.LengthOf(season)
	}
	return into
}

// namedDate is a date by the season that the player knows it as, which may be one that the rules add.
type namedDate struct {
	year         int32
	season, next protocol.SeasonInfo
	into         protocol.Tick // the time since that season began
}

func named(date protocol.Calendar, catalog *protocol.Catalog) namedDate {
	seasons := catalog.Seasons
	if len(seasons) == 0 {
		for season := range protocol.SeasonCount {
			seasons = append(seasons, protocol.SeasonInfo{Name: season.String(), Title: words.Capitalised(season.String()), Like: season, Length: date.Length})
		}
	}
	i, into := 0, intoYear(date)
	for ; i < len(seasons)-1 && into >= seasons[i].Length; i++ {
		into -= seasons[i].Length
	}
	return namedDate{date.Year, seasons[i], seasons[(i+1)%len(seasons)], into}
}

// brief returns the date as "Autumn 2".
func (d namedDate) brief() string { return fmt.Sprint(d.season.Title, " ", d.into.Day()) }

// String returns the date as "Autumn 2, year 1".
func (d namedDate) String() string { return fmt.Sprintf("%s, year %d", d.brief(), d.year) }

// DayOf returns a tick of a snapshot's game as "Autumn 2, year 1", or without seasons as "Day 3".
func DayOf(tick protocol.Tick, s *protocol.Snapshot, catalog *protocol.Catalog) string {
	if today := s.Stats.Calendar; today.HasSeasons() {
		return named(calendarAt(tick, today, s.Tick), catalog).String()
	}
	return fmt.Sprint("Day ", tick.Day())
}

// When returns a tick as "Autumn 2, year 1, morning", or without seasons as "Day 3, morning".
func (h *HUD) When(tick protocol.Tick) string {
	return DayOf(tick, h.s, h.catalog) + ", " + h.partOfDay(tick)
}

// whenAndDay is When, with the day as the forecast and the timeline count it: "Day 8: Autumn 2, year 1, morning".
func (h *HUD) whenAndDay(tick protocol.Tick) string {
	if !h.s.Stats.Calendar.HasSeasons() {
		return h.When(tick)
	}
	return fmt.Sprintf("Day %d: %s", tick.Day(), h.When(tick))
}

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
	h.gaugeCell(area, ui.Line{Text: fitting(area, h.When(h.s.Tick), DayOf(h.s.Tick, h.s, h.catalog)), Icon: look.Icon}, passed, look.Colour)
}

// date is the top bar's season, day and year. A click on it opens the winter outlook.
func (h *HUD) date(area image.Rectangle) {
	today := named(h.s.Stats.Calendar, h.catalog)
	if h.ui.Hotspot(cellHotspot(area), false) {
		h.ToggleOutlook()
	}
	look, passed := h.daylight()
	text := fitting(area, today.String(), today.brief(), ui.Fit(today.season.Title, area.Dx()-cellIndent))
	icon := cmp.Or(h.art.Icon("icon_"+today.season.Name), h.art.Icon("icon_"+today.season.Like.String()))
	h.gaugeCell(area, ui.Line{Text: text, Icon: icon}, passed, look.Colour)
	if h.ui.Over(area) {
		h.ui.Tip(title(h.When(h.s.Tick)), ui.Line{Text: fmt.Sprintf("Day %d of the colony. %s comes in %s.", h.s.Tick.Day(), today.next.Title, guide.Span(today.season.Length-today.into))},
			faint("Click for the winter outlook."))
	}
}
