package panels

import (
	"fmt"
	"image"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	headlineWidth = 236
	estimateWidth = 44
)

// futureTrack lays out the timeline's part after now in an area: the coming curves, the estimate beyond them,
// and the next turning point in words. It returns the curves' frame, and the turning point under the cursor.
func (h *HUD) futureTrack(area image.Rectangle) (frame, *protocol.TurningPoint) {
	future, now := &h.s.Forecast.Without, h.s.Timeline.End
	area.Max.X -= headlineWidth + margin
	h.headlineButton(image.Rect(area.Max.X+margin, area.Min.Y, area.Max.X+margin+headlineWidth, area.Max.Y))
	if h.needsEstimate() {
		area.Max.X -= estimateWidth
		h.estimateEnd(ui.Box(area.Max.X+1, area.Min.Y, estimateWidth-1, area.Dy()))
	}
	f := h.futureFrame(area)
	h.futureGround(f)
	curves := f
	curves.area.Min.Y += 3
	for _, q := range h.quantities() {
		line := q.curve(future, now)
		curves.top = line.peak()
		if q.name == quantities[0].name { // The population goes on from the past's curve.
			curves.area.Min.Y, curves.top = area.Min.Y+markHeight, int64(h.peakPopulation())
		}
		curves.trace(h.ui, line, 1, staleFrom(future, now))
		curves.area.Min.Y = area.Min.Y + 3
	}
	if future.Reached < future.Horizon {
		h.ui.Fill(ui.Box(f.x(min(max(future.Reached-now, 0), f.end)), area.Min.Y, 2, area.Dy()), foreseen)
	}
	return f, h.turningMarks(f)
}

// estimateEnd follows the curves with a striped end, which says whether food and fuel should last from there until spring.
func (h *HUD) estimateEnd(area image.Rectangle) {
	h.ui.Fill(area, ui.Well)
	h.stripe(area)
	estimate := &h.s.Forecast.Without.Estimate
	for i, provision := range [...]protocol.Provision{estimate.Food, estimate.Fuel} {
		if provision.Verdict == protocol.NotNeeded {
			continue
		}
		icon, colour := ui.Box(area.Min.X+3+i*(ui.LineHeight+4), area.Min.Y+2, ui.LineHeight, ui.LineHeight), ui.Good
		if provision.Verdict == protocol.Short {
			colour = ui.Bad
		}
		h.ui.Picture(icon, h.goodLine(provision.Good, "").Icon)
		h.ui.Fill(ui.Box(icon.Min.X, icon.Max.Y+1, icon.Dx(), 3), colour)
	}
	if lines := h.estimateLines(); h.ui.Over(area) && !h.scrubbing && lines != nil {
		h.ui.Tip(lines...)
	}
	if h.ui.Clicked(area) {
		h.ToggleForecast()
	}
}

func (h *HUD) headlineButton(area image.Rectangle) {
	future := &h.s.Forecast.Without
	line := ui.Line{Text: "Looking ahead…", Colour: foreseen}
	switch turn, found := guide.Headline(future.TurningPoints); {
	case found:
		line = h.turningLine(turn)
		if line.Width() > area.Dx()-ui.Padding { // The day is at the end, which is cut off.
			line.Text = fmt.Sprintf("Day %d: %s", turn.Tick.Day(), line.Text)
		}
	case future.Stale || future.Known() && future.Reached < future.Horizon:
		line.Text = fmt.Sprintf("Looking ahead… day %d", max(future.Reached-1, h.s.Timeline.End).Day())
	case future.Known():
		line.Text = fmt.Sprintf("No trouble up to day %d", lastDayOf(future))
	case h.s.Forecast.Limit != "" || h.s.Timeline.Lost:
		line = faint("No forecast")
	}
	line = line.Fitted(area.Dx() - ui.Padding)
	if h.ui.Button(area, line, h.sheet == forecastSheet) {
		h.ToggleForecast()
	}
	if !h.ui.Over(area) || h.scrubbing || h.sheet == forecastSheet {
		return
	}
	const mostListed = 6
	lines := []ui.Line{{Text: "The forecast", Colour: foreseen}}
	for _, turn := range future.TurningPoints[:min(len(future.TurningPoints), mostListed)] {
		lines = append(lines, h.turningLine(turn))
	}
	h.ui.Tip(append(lines, faint(h.forecastProgress()), faint("Key: "+h.key(keys.Forecast)))...)
}

// futureBar stands in for the build bar, as the future takes no orders.
func (h *HUD) futureBar() {
	const width, height, back, forward, present = 560, 76, "10 s back", "10 s on", "Back to now"
	c, line := h.ui, &h.s.Timeline
	room, veil := image.Rect(0, topBarHeight, c.Size.X, c.Size.Y-timelineHeight), foreseen
	c.Outline(room, 3, foreseen)
	veil.A = 0x40
	c.Outline(room.Inset(3), 6, veil)
	column := c.Column(image.Pt((c.Size.X-width)/2, room.Max.Y-height), width)
	defer column.EndIn(foreseen, futureWell)
	note := guide.Span(h.Moment()-line.End) + " from now"
	if line.Seeking {
		note = fmt.Sprintf("Getting there… %d%%", h.s.Forecast.Approach/10)
	}
	column.Pair(ui.Line{Text: "The future: " + h.When(h.Moment()), Colour: foreseen, Bold: true}, faint(note))
	about := faint("This has not happened. It is how things will be if you give no more orders.")
	if line.Seeking && h.s.Forecast.Limit != "" {
		about = ui.Line{Text: ui.Fit(h.s.Forecast.Limit, width-2*ui.Padding), Colour: ui.Gold}
	}
	column.Line(about)
	switch column.Buttons(back, forward, present) {
	case back:
		h.Skip(-1)
	case forward:
		h.Skip(1)
	case present:
		h.game.Foresee(0)
	}
}
