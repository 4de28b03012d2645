package panels

import (
	"fmt"
	"image"
	"image/color"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var (
	// foreseen is the colour of all that is about the future, as blue is of the past.
	foreseen        = color.NRGBA{0xcf, 0xa6, 0xff, 0xff}
	futureWell      = color.NRGBA{0x24, 0x19, 0x33, 0xff}
	fuelColour      = color.NRGBA{0xf0, 0x94, 0x4c, 0xff}
	addedSeasonTint = color.NRGBA{0xc0, 0xe8, 0x90, 0x1c}
	winterTint      = color.NRGBA{0xd8, 0xe8, 0xff, 0x22}
)

// quantity is one of the coming curves.
type quantity struct {
	name    string
	colour  color.NRGBA
	read    func(protocol.FuturePoint) int64
	offered func(*HUD) bool
}

var quantities = [...]quantity{
	{"People", ui.Blue, func(p protocol.FuturePoint) int64 { return int64(p.People) }, func(*HUD) bool { return true }},
	{"Food", ui.Good, func(p protocol.FuturePoint) int64 { return int64(p.Food) }, func(*HUD) bool { return true }},
	{"Fuel", fuelColour, func(p protocol.FuturePoint) int64 { return int64(p.Fuel) }, func(h *HUD) bool { return h.s.Stats.Calendar.HasSeasons() }},
	{"Money", ui.Gold, func(p protocol.FuturePoint) int64 { return int64(p.Money) }, (*HUD).hasMoney},
}

func (h *HUD) quantities() (offered []quantity) {
	for _, q := range quantities {
		if q.offered(h) {
			offered = append(offered, q)
		}
	}
	return offered
}

// curve returns the quantity's course in a future, with its ticks counted from now.
func (q quantity) curve(future *protocol.Future, now protocol.Tick) curve {
	return curveOf(q.name, q.colour, future.Points, func(p protocol.FuturePoint) point { return point{max(p.Tick-now, 0), q.read(p)} })
}

// futureFrame maps the time from now to the forecast's horizon onto an area.
func (h *HUD) futureFrame(area image.Rectangle) frame {
	future := &h.s.Forecast.Without
	return frame{area: area, end: max(future.Horizon, future.End(), h.s.Timeline.End+1) - h.s.Timeline.End}
}

// futureGround fills a frame, tints its winters and any added seasons, and darkens what is yet to be worked out.
func (h *HUD) futureGround(f frame) {
	now := h.s.Timeline.End
	h.ui.Fill(f.area, ui.Well)
	h.ui.Fill(image.Rect(f.area.Min.X, f.area.Min.Y, f.x(max(h.s.Forecast.Without.Reached-now, 0))+1, f.area.Max.Y).Intersect(f.area), futureWell)
	if !h.s.Stats.Calendar.HasSeasons() {
		return
	}
	today := calendarAt(now, h.s.Stats.Calendar, h.s.Tick)
	year := today.YearLength()
	if f.end/year >= protocol.Tick(f.area.Dx()) { // The winters would run into each other.
		return
	}
	tint := func(intoYears, length protocol.Tick, colour color.NRGBA) {
		for begins := intoYears - intoYear(today); begins < f.end; begins += year {
			if ends := begins + length; ends > 0 {
				h.ui.Fill(image.Rect(f.x(max(begins, 0)), f.area.Min.Y, f.x(min(ends, f.end))+1, f.area.Max.Y), colour)
			}
		}
	}
	tint(year-today.LengthOf(protocol.Winter), today.LengthOf(protocol.Winter), winterTint)
	var begins protocol.Tick
	for _, season := range h.catalog.Seasons {
		if season.Name != season.Like.String() {
			tint(begins, season.Length, addedSeasonTint)
		}
		begins += season.Length
	}
}

// trace draws a curve as a sloping line, faintly from a tick on.
func (f frame) trace(c *ui.Context, line curve, thickness int, faintFrom protocol.Tick) {
	for i := 1; i < len(line.points); i++ {
		from, to, colour := line.points[i-1], line.points[i], line.colour
		if from.tick >= faintFrom {
			colour.A /= 3
		}
		left, right := f.x(min(from.tick, f.end)), f.x(min(to.tick, f.end))
		y0, y1 := f.y(from.value), f.y(to.value)
		// A run of pixels at one height is one fill.
		for x, y := left, y0; x <= right; {
			end, next := x+1, y1
			for ; end <= right; end++ {
				if next = y0 + (y1-y0)*(end-left)/(right-left); next != y {
					break
				}
			}
			c.Fill(image.Rect(x, min(y, next)+1-thickness, min(end, right+1), max(y, next)+1), colour)
			x, y = end, next
		}
	}
}

// staleFrom returns the time from now after which a future is stale.
func staleFrom(future *protocol.Future, now protocol.Tick) protocol.Tick {
	if future.Stale {
		return future.Reached - now
	}
	return protocol.Present
}

// futurePlots adds a plot of each quantity, two to a row. If there is another future, that is drawn in grey behind.
func (h *HUD) futurePlots(column *ui.Column, height int, future, other *protocol.Future) {
	const gutter = 12
	var row image.Rectangle
	var frames [2]frame // of the lowest plot on each side
	for i, q := range h.quantities() {
		if i%2 == 0 {
			row = column.Row(ui.LineHeight + height + 4)
		}
		width := (row.Dx() - gutter) / 2
		frames[i%2] = h.futurePlot(ui.Box(row.Min.X+i%2*(width+gutter), row.Min.Y, width, row.Dy()-4), q, future, other)
	}
	column.Row(ui.LineHeight)
	for _, f := range frames {
		h.futureDayAxis(f)
	}
}

// futureDayAxis names today beneath a frame, and the dawns of as many round days as fit after it.
func (h *HUD) futureDayAxis(f frame) {
	const gap = 6
	now, top := h.s.Timeline.End, f.area.Max.Y+2
	first, last := int64(now.Day()), int64((now + f.end).Day())
	today := fmt.Sprint("Day ", first)
	h.ui.Text(image.Pt(f.area.Min.X, top), faint(today))
	free := f.area.Min.X + ui.Width(today) + gap
	step := roundStep(last-first, int64(max(f.area.Dx()/(ui.Width(fmt.Sprint(last))+gap), 1)))
	for day := (first/step + 1) * step; day <= last; day += step {
		x, label := f.x(protocol.Tick(day-1)*protocol.TicksPerDay-now), fmt.Sprint(day)
		if left := x - ui.Width(label)/2; left >= free && left+ui.Width(label) <= f.area.Max.X {
			h.ui.Fill(ui.Box(x, f.area.Max.Y, 1, 3), ui.Faint)
			h.ui.Text(image.Pt(left, top), faint(label))
			free = left + ui.Width(label) + gap
		}
	}
}

func (h *HUD) futurePlot(area image.Rectangle, q quantity, future, other *protocol.Future) frame {
	c, now := h.ui, h.s.Timeline.End
	line, f := q.curve(future, now), h.futureFrame(image.Rect(area.Min.X, area.Min.Y+ui.LineHeight, area.Max.X, area.Max.Y))
	var behind curve
	if other != nil {
		f.end = max(f.end, future.End()-now) // The order may save a colony that is otherwise lost.
		behind = q.curve(other, now)
		behind.colour = ui.Faint
	}
	peak := max(line.peak(), behind.peak())
	f.top = peak + peak/8 + 1
	c.Text(area.Min, ui.Line{Text: q.name, Colour: q.colour})
	c.TextBefore(image.Pt(area.Max.X, area.Min.Y), faint("peak "+abbreviated(peak)))
	h.futureGround(f)
	if other != nil {
		f.trace(c, behind, 1, protocol.Present)
		f.trace(c, line, 2, protocol.Present)
		return f
	}
	f.trace(c, line, 2, staleFrom(future, now))
	h.turningMarks(f)
	if ahead := min(f.tick(c.Cursor.X), future.End()-now); c.Over(f.area) {
		c.Fill(ui.Box(f.x(ahead), f.area.Min.Y, 1, f.area.Dy()), ui.Faint)
		c.Tip(h.futureReadOut(now + ahead)...)
	}
	return f
}

// futureReadOut returns the figures of a moment to come.
func (h *HUD) futureReadOut(tick protocol.Tick) []ui.Line {
	now := h.s.Timeline.End
	when := h.When(tick)
	if h.s.Stats.Calendar.HasSeasons() {
		when = fmt.Sprintf("Day %d: %s", tick.Day(), when)
	}
	lines := []ui.Line{{Text: when, Colour: foreseen}}
	for _, q := range h.quantities() {
		if p, known := q.curve(&h.s.Forecast.Without, now).at(tick - now); known && tick <= h.s.Forecast.Without.End() {
			lines = append(lines, ui.Line{Text: q.name + ": about " + number(p.value), Colour: q.colour})
		}
	}
	if h.isStale(tick) {
		lines = append(lines, faint("These are stale: they are from before the last order."))
	}
	return lines
}

// turningMarks hangs a mark for each turning point from the top of a frame, and returns the one under the cursor.
func (h *HUD) turningMarks(f frame) (pointed *protocol.TurningPoint) {
	const size = 4
	turns := h.s.Forecast.Without.TurningPoints
	for i := len(turns) - 1; i >= 0; i-- {
		x, colour := f.x(min(max(turns[i].Tick-h.s.Timeline.End, 0), f.end)), h.turningLine(turns[i]).Colour
		for row := range size + 1 {
			h.ui.Fill(ui.Box(x-size+row, f.area.Min.Y+row, 2*(size-row)+1, 1), colour)
		}
		colour.A = 0x60
		h.ui.Fill(ui.Box(x, f.area.Min.Y, 1, f.area.Dy()), colour)
		if h.ui.Over(ui.Box(x-size, f.area.Min.Y-2, 2*size+1, markHeight+3)) {
			pointed = &turns[i]
		}
	}
	return pointed
}
