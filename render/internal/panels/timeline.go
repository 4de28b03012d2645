package panels

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	timelineHeight = 30
	markHeight     = 8 // the height of the band along the top, where deaths are marked
	skip           = 10 * protocol.TicksPerSecond
)

// tickAxis maps the ticks of a game, from 0 to its end, onto the timeline's track.
type tickAxis struct {
	track image.Rectangle
	end   protocol.Tick
}

func (r tickAxis) x(tick protocol.Tick) int {
	return r.track.Min.X + int(tick*protocol.Tick(r.track.Dx()-1)/max(r.end, 1))
}

func (r tickAxis) tick(x int) protocol.Tick {
	along := min(max(x-r.track.Min.X, 0), r.track.Dx()-1)
	return r.end * protocol.Tick(along) / protocol.Tick(r.track.Dx()-1)
}

// Moment returns the tick that is shown, or is about to be.
func (h *HUD) Moment() protocol.Tick {
	switch {
	case h.scrubbing:
		return h.scrubTarget
	case h.game.Foreseen() != 0:
		return h.game.Foreseen()
	case h.s.Timeline.Seeking:
		return h.s.Timeline.Target
	default:
		return h.s.Tick
	}
}

// Skip moves forwards in steps of ten seconds, or back if times is negative. Where the game cannot
// be replayed, it goes to the next stored moment instead.
func (h *HUD) Skip(times protocol.Tick) {
	line, from := &h.s.Timeline, h.Moment()
	switch towards := from + times*skip; {
	case from > line.End:
		h.game.Foresee(min(towards, h.s.Forecast.Without.End()))
	case times < 0 || line.Past:
		h.game.Seek(skipTarget(line, from, towards))
	case h.s.Forecast.Without.Known():
		h.game.Foresee(towards)
	}
}

// timeline is the strip at the foot of the screen: the whole game from its start on the left to the
// present, and then the forecast.
func (h *HUD) timeline() {
	const futurePercent = 45 // of the tracks
	c, line := h.ui, &h.s.Timeline
	strip := ui.Box(-1, c.Size.Y-timelineHeight, c.Size.X+2, timelineHeight+1)
	c.Panel(strip)
	first, present := fmt.Sprint("Day ", protocol.Tick(0).Day()), ui.Line{Text: fmt.Sprint("Now: day ", line.End.Day())}
	presentWidth := ui.Width(present.Text) + 2*ui.Padding
	track := image.Rect(ui.Width(first)+2*ui.Padding, strip.Min.Y+3, c.Size.X-presentWidth, c.Size.Y-2)
	var future frame
	var turn *protocol.TurningPoint
	if h.settings.Forecast {
		track.Max.X -= headlineWidth + (track.Dx()-headlineWidth)*futurePercent/100
		future, turn = h.futureTrack(image.Rect(track.Max.X+presentWidth, track.Min.Y, c.Size.X-2, track.Max.Y))
		strip.Max.X = future.area.Max.X
	}
	c.Text(image.Pt(ui.Padding, strip.Min.Y+8), faint(first))
	c.Text(image.Pt(track.Max.X+ui.Padding, strip.Min.Y+8), present)
	c.Fill(track, ui.Well)

	r := tickAxis{track, line.End}
	h.populationCurve(r)
	h.archivedSpan(r)
	h.orderMarks(r)
	death := h.deathMarks(r)
	h.scrubbing = h.scrubbing && c.Held()
	if h.settings.Forecast && c.Cursor.X >= future.area.Min.X {
		h.scrubFuture(future, strip, turn)
	} else {
		h.scrubPast(r, strip, death)
	}
	handle := track.Max.X - 1
	if moment := h.Moment(); moment > line.End && h.settings.Forecast {
		handle = future.x(min(moment-line.End, future.end))
	} else if moment < line.End {
		handle = r.x(moment)
	}
	c.Fill(ui.Box(handle-1, track.Min.Y-2, 3, track.Dy()+3), ui.Ink)
	c.Fill(ui.Box(handle-3, track.Min.Y-2, 7, 4), ui.Ink)
}

// peakPopulation returns the most people that there have been or will be, and at least one.
func (h *HUD) peakPopulation() (peak int32) {
	for _, sample := range h.s.Timeline.Population {
		peak = max(peak, sample.People)
	}
	for _, point := range h.s.Forecast.Without.Points {
		peak = max(peak, point.People)
	}
	return max(peak, 1)
}

func (h *HUD) populationCurve(r tickAxis) {
	samples, peak := h.s.Timeline.Population, h.peakPopulation()
	shade, room := ui.Blue, r.track.Dy()-markHeight
	shade.A = 0x48
	for i, sample := range samples {
		left, right := r.x(sample.Tick), r.track.Max.X
		if i+1 < len(samples) {
			right = r.x(samples[i+1].Tick)
		}
		top := r.track.Max.Y - 1 - int(sample.People)*room/int(peak)
		h.ui.Fill(image.Rect(left, top, right, r.track.Max.Y), shade)
		h.ui.Fill(image.Rect(left, top, right, top+1), ui.Blue)
	}
}

func (h *HUD) orderMarks(r tickAxis) {
	drawn := -1
	for _, tick := range h.s.Timeline.Orders {
		if x := r.x(tick); x > drawn {
			h.ui.Fill(ui.Box(x, r.track.Max.Y-7, 2, 7), ui.Gold)
			drawn = x + 2
		}
	}
}

// deathMarks draws an arrow for each departure and a cross for each untimely death, where there is room, and returns the
// one under the cursor. The crosses come last, so that no departure hides a death.
func (h *HUD) deathMarks(r tickAxis) (pointed *protocol.Death) {
	for _, departures := range [...]bool{true, false} {
		drawn := -1
		for i := range h.s.Timeline.Deaths {
			death := &h.s.Timeline.Deaths[i]
			if x := r.x(death.Tick); death.Untimely() && death.Cause.IsDeparture() == departures && x > drawn {
				h.lossMark(image.Pt(x, r.track.Min.Y), departures)
				drawn = x + 5
				if h.ui.Over(ui.Box(x-3, r.track.Min.Y-2, 7, markHeight+3)) {
					pointed = death
				}
			}
		}
	}
	return pointed
}

// lossMark draws an arrowhead or a cross below a point.
func (h *HUD) lossMark(top image.Point, departure bool) {
	if !departure {
		h.ui.Fill(ui.Box(top.X, top.Y, 1, markHeight), ui.Bad)
		h.ui.Fill(ui.Box(top.X-2, top.Y+2, 5, 1), ui.Bad)
		return
	}
	for i := range 3 {
		h.ui.Fill(ui.Box(top.X-1+i, top.Y+i, 1, 5-2*i), ui.Faint)
	}
}

func (h *HUD) scrubFuture(f frame, strip image.Rectangle, turn *protocol.TurningPoint) {
	c, now, future := h.ui, h.s.Timeline.End, &h.s.Forecast.Without
	target := min(now+max(f.tick(c.Cursor.X), 1), future.End())
	switch {
	case !future.Known():
		if c.Over(strip) {
			c.Tip(faint(cmp.Or(h.s.Forecast.Limit, h.forecastProgress())))
		}
	case !h.scrubbing && turn != nil:
		c.Tip(h.turningLine(*turn), h.turningNote(*turn), faint("Click to see it."))
		if c.Clicked(strip) {
			h.showTurningPoint(*turn)
		}
	// A server's game goes on, so the same place on the track comes to stand for a later tick.
	case h.scrubbing && (h.scrubTarget <= now || f.x(target-now) != f.x(h.scrubTarget-now)) || c.Clicked(strip):
		h.scrubbing, h.scrubTarget = true, target
		h.game.Foresee(target)
	case !h.scrubbing && c.Over(strip):
		c.Tip(append(h.futureReadOut(target), faint("Click or drag to see the future. It changes nothing."))...)
	}
}

func (h *HUD) scrubPast(r tickAxis, strip image.Rectangle, death *protocol.Death) {
	c, line, under := h.ui, &h.s.Timeline, r.tick(h.ui.Cursor.X)
	target := nearestReachable(line, under)
	switch why := h.game.Lacks().Rewinding; {
	case why != "" && h.game.Foreseen() != 0 && (h.scrubbing || c.Clicked(strip)):
		h.scrubTarget = line.End
		h.game.Foresee(0)
	case why != "":
		if death != nil {
			c.Tip(deathTitle(death), ui.Line{Text: h.When(death.Tick)}, faint(why))
		} else if c.Over(strip) {
			c.Tip(h.headcountAt(under), faint(why))
		}
	case !h.scrubbing && death != nil:
		hint := "Click to see it."
		if death.Tick < line.ReplayFrom {
			hint = archivedNote(line, death.Tick) + " Click to go to the last one before this."
		}
		c.Tip(deathTitle(death), ui.Line{Text: h.When(death.Tick)}, faint(hint))
		if c.Clicked(strip) {
			h.game.ReplayDeath(death.Spot, death.Tick)
		}
	case h.scrubbing && target != h.scrubTarget || c.Clicked(strip):
		h.scrubbing, h.scrubTarget = true, target
		if target == r.end { // the present may have moved on since this snapshot
			target = protocol.Present
		}
		h.game.Seek(target)
	case !h.scrubbing && c.Over(strip) && under < line.ReplayFrom:
		c.Tip(h.headcountAt(under), faint(archivedNote(line, under)), ui.Line{Text: "Click to go to the nearest green mark: " + h.When(target) + "."})
	case !h.scrubbing && c.Over(strip):
		c.Tip(h.headcountAt(under), faint("Click or drag to go back. Gold marks are your orders, crosses are untimely deaths, and arrows are people who left."))
	}
}

func deathTitle(death *protocol.Death) ui.Line {
	return title(death.Name.String() + " " + strings.ToLower(death.Text()))
}

func (h *HUD) headcountAt(tick protocol.Tick) ui.Line {
	var people int32
	for _, sample := range h.s.Timeline.Population {
		if sample.Tick <= tick {
			people = sample.People
		}
	}
	return title(h.When(tick) + ": " + counted(people, "person", "people"))
}

// pastBar stands in for the build bar, as the past takes no orders.
func (h *HUD) pastBar() (chosen Choice) {
	const width, present = 560, "Back to now"
	c, line := h.ui, &h.s.Timeline
	archived, height := h.Moment() < line.ReplayFrom, 60
	if archived {
		height += ui.LineHeight
	}
	c.Outline(image.Rect(0, topBarHeight, c.Size.X, c.Size.Y-timelineHeight), 2, ui.Blue)
	column := c.Column(image.Pt((c.Size.X-width)/2, c.Size.Y-timelineHeight-height), width)
	defer column.End()
	note := formatDuration(line.End-h.Moment()) + " before now"
	if line.Seeking {
		note = "Getting there… " + h.When(h.s.Tick)
	}
	column.Pair(ui.Line{Text: "The past: " + h.When(h.Moment()), Colour: ui.Blue, Bold: true}, faint(note))
	watch := "Watch"
	if h.s.Pace.Speed != protocol.Paused {
		watch = "Pause"
	}
	take := string(TakeOver)
	if line.Seeking {
		take = "…"
	}
	back, forward := "10 s back", "10 s on"
	if line.ReplayFrom > 0 && h.Moment() <= line.ReplayFrom {
		back = "Earlier"
	}
	buttons := []string{back, watch, forward, take, present}
	if archived {
		column.Line(faint(archivedNote(line, h.Moment())))
		forward = "Later"
		buttons = []string{back, forward, take, present}
	}
	switch column.Buttons(buttons...) {
	case back:
		h.Skip(-1)
	case watch:
		h.game.SetSpeed(protocol.Paused)
	case forward:
		h.Skip(1)
	case string(TakeOver):
		chosen = TakeOver
	case present:
		h.game.Seek(protocol.Present)
	}
	return chosen
}
