package panels

import (
	"fmt"
	"image"
	"image/color"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// The room for the figures on the axes.
const axisWidth, axisHeight = 36, ui.LineHeight + 2

var gridColour = color.NRGBA{0xff, 0xff, 0xff, 0x20}

// graph draws curves over the whole game, whichever moment of it is shown.
func (h *HUD) graph(area image.Rectangle, curves []curve) {
	c, peak := h.ui, int64(0)
	for _, line := range curves {
		peak = max(peak, line.peak())
	}
	area.Min, area.Max.Y = area.Min.Add(image.Pt(axisWidth, 4)), area.Max.Y-axisHeight
	step, top := valueAxis(peak)
	f := frame{area, h.s.Timeline.End, top}
	c.Fill(area, ui.Well)
	for value := int64(0); value <= f.top; value += step {
		label := axisFigure(value)
		c.Fill(ui.Box(area.Min.X, f.y(value), area.Dx(), 1), gridColour)
		c.Text(image.Pt(area.Min.X-4-ui.Width(label), f.y(value)-ui.LineHeight/2), faint(label))
	}
	h.dayAxis(f)
	for i, line := range curves {
		f.draw(c, line, i == 0)
	}
	if peak == 0 {
		c.Centred(area, faint("None so far"))
	}
	if h.Moment() < h.s.Timeline.End {
		c.Fill(ui.Box(f.x(h.Moment()), area.Min.Y, 1, area.Dy()), ui.Gold)
	}
	if c.Over(area) {
		h.readOut(f, curves)
	}
}

// dayAxis marks the dawn of day 1, and of days with round numbers.
func (h *HUD) dayAxis(f frame) {
	const room = 72 // for each label
	step := roundStep(int64(f.end.Day()), int64(f.area.Dx()/room))
	for day := int64(1); day <= int64(f.end.Day()); day = (day/step + 1) * step {
		x, label := f.x(protocol.Tick(day-1)*protocol.TicksPerDay), fmt.Sprint("Day ", day)
		h.ui.Fill(ui.Box(x, f.area.Min.Y, 1, f.area.Dy()+3), gridColour)
		h.ui.Text(image.Pt(min(x-ui.Width(label)/2, f.area.Max.X+ui.Padding/2-ui.Width(label)), f.area.Max.Y+4), faint(label))
	}
}

func (h *HUD) readOut(f frame, curves []curve) {
	x := h.ui.Cursor.X
	tick := f.tick(x)
	lines := []ui.Line{title(fmt.Sprint("Day ", tick.Day()))}
	h.ui.Fill(ui.Box(x, f.area.Min.Y, 1, f.area.Dy()), ui.Faint)
	for _, line := range curves {
		figure := "not recorded"
		if p, begun := line.at(tick); begun {
			figure = number(int(p.value))
			h.ui.Fill(ui.Box(x-2, f.y(p.value)-2, 5, 5), ui.Ink)
		}
		lines = append(lines, ui.Line{Text: line.name + ": " + figure, Colour: line.colour})
	}
	h.ui.Tip(lines...)
}

// valueAxis returns the step between the figures of an axis, and the last of them.
func valueAxis(peak int64) (step, top int64) {
	step = roundStep(peak, 5)
	return step, (peak/step + 1) * step
}

// roundStep returns the smallest of 1, 2, 5, 10, 20 and so on that divides span into fewer than
// times steps.
func roundStep(span, times int64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, digit := range [...]int64{1, 2, 5} {
			if span/(digit*power) < times {
				return digit * power
			}
		}
	}
}

// axisFigure formats the label of a round value on an axis. Unlike abbreviated, it drops no digits.
func axisFigure(value int64) string {
	for _, unit := range [...]struct {
		size   int64
		letter string
	}{{1e9, "G"}, {1e6, "M"}, {1e3, "k"}} {
		if value >= unit.size {
			return fmt.Sprint(float64(value)/float64(unit.size), unit.letter)
		}
	}
	return fmt.Sprint(value)
}
