package panels

import (
	"fmt"
	"image/color"
	"strings"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Ending says how a colony was lost, and plots its life.
func Ending(c *ui.Context, s *protocol.Snapshot, canLoad bool) Choice {
	column := dialog(c, 520, 400)
	defer column.End()
	last := s.Stats.Last
	column.Heading("The colony is lost", 2)
	column.Line(ui.Line{Text: fmt.Sprintf("The last to go was %v, on day %d: %s.", last.Name, last.Tick.Day(), strings.ToLower(last.Cause.Text()))})
	column.Rule()
	for cause, n := range s.Stats.Gone {
		if n > 0 {
			column.Pair(faint(protocol.Reason(cause).Text()), ui.Line{Text: counted(n, "person", "people")})
		}
	}
	column.Rule()
	plot(column, "Population", s.Chronicle, ui.Blue, func(at protocol.Sample) int { return int(at.People) })
	plot(column, "Food", s.Chronicle, ui.Good, func(at protocol.Sample) int { return int(at.Food) })
	column.Pair(faint("Day 1"), faint(fmt.Sprint("Day ", last.Tick.Day())))
	if canLoad {
		return offer(column, Rewind, NewColony, QuickLoad, LookAround, MainMenu)
	}
	return offer(column, Rewind, NewColony, LookAround, MainMenu)
}

// plot draws one value of the samples as a filled curve over time.
func plot(column *ui.Column, name string, samples []protocol.Sample, colour color.NRGBA, value func(protocol.Sample) int) {
	if len(samples) == 0 {
		return
	}
	peak := 0
	for _, sample := range samples {
		peak = max(peak, value(sample))
	}
	column.Pair(ui.Line{Text: name, Colour: colour}, faint(fmt.Sprint("at most ", peak)))
	area := column.Row(84)
	area.Max.Y -= 4
	column.Fill(area, ui.Well)
	area = area.Inset(4)
	shade := colour
	shade.A = 0x50
	end := max(samples[len(samples)-1].Tick, 1)
	across := func(tick protocol.Tick) int { return area.Min.X + int(tick*protocol.Tick(area.Dx()-2)/end) }
	for i, sample := range samples {
		left, right := across(sample.Tick), area.Max.X
		if i+1 < len(samples) {
			right = across(samples[i+1].Tick)
		}
		top := area.Max.Y - 2 - value(sample)*(area.Dy()-2)/max(peak, 1)
		column.Fill(ui.Box(left, top, right-left, area.Max.Y-top), shade)
		column.Fill(ui.Box(left, top, right-left, 2), colour)
	}
}
