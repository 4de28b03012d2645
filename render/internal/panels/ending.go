package panels

import (
	"fmt"
	"strings"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Ending says how a colony was lost, and plots its life.
func Ending(c *ui.Context, s *protocol.Snapshot, catalog *protocol.Catalog, canLoad bool, lacks Lacks) Choice {
	column := dialog(c, 520, 400+len(catalog.Story.Lost)/5)
	defer column.End()
	last := s.Stats.Last
	column.Heading("The colony is lost", 2)
	column.Line(ui.Line{Text: fmt.Sprintf("The last to go was %v, on %s: %s.", last.Name, strings.ToLower(DayOf(last.Tick, s, catalog)), strings.ToLower(last.Text()))})
	prose(column, catalog.Story.Lost)
	column.Rule()
	for cause, n := range s.Stats.Gone {
		if n > 0 && protocol.Reason(cause) != protocol.DiedOfNeed {
			column.Pair(faint(protocol.Reason(cause).Text()), ui.Line{Text: counted(n, "person", "people")})
		}
	}
	for n, need := range catalog.Needs {
		if died := s.Stats.DiedOfNeeds[n]; died > 0 {
			column.Pair(faint(need.Death), ui.Line{Text: counted(died, "person", "people")})
		}
	}
	column.Rule()
	sparkline(column, populationOf(s.Chronicle))
	sparkline(column, curveOf("Food", ui.Good, s.Chronicle, func(at protocol.Sample) point { return point{at.Tick, int64(at.Food)} }))
	column.Pair(faint(DayOf(0, s, catalog)), faint(DayOf(last.Tick, s, catalog)))
	if canLoad {
		return lacks.choiceButtons(column, Rewind, NewColony, QuickLoad, LookAround, MainMenu)
	}
	return lacks.choiceButtons(column, Rewind, NewColony, LookAround, MainMenu)
}

// sparkline draws a curve without axes.
func sparkline(column *ui.Column, line curve) {
	if len(line.points) == 0 {
		return
	}
	column.Pair(ui.Line{Text: line.name, Colour: line.colour}, faint("at most "+number(int(line.peak()))))
	area := column.Row(84)
	area.Max.Y -= 4
	column.Fill(area, ui.Well)
	frame{area.Inset(4), line.points[len(line.points)-1].tick, line.peak()}.draw(column.Context, line, true)
}
