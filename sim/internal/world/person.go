package world

import (
	"cmp"
	"iter"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/names"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/protocol"
)

// Identity is who a person is.
type Identity struct {
	ID      protocol.PersonID
	Name    names.Name
	Stage   protocol.Stage
	Born    protocol.Tick
	Arrived protocol.Tick
	Dies    protocol.Tick // when they will die of old age
}

var identityComponent = Component[Person, Identity]{
	Name: "identity", Everyone: true,
	Check: func(w *World, _ Person, who *Identity) error {
		return cmp.Or(
			Unless(Within(1, w.Ledger.LastPerson, who.ID) && who.Name.Valid() && who.Stage <= protocol.Retired, "has an impossible identity"),
			Unless(Within(-LongestTime, LongestTime, who.Born, who.Arrived, who.Dies), "has a time out of range"),
		)
	},
}

// Labour is a person's state as a worker.
type Labour struct {
	Effort  protocol.Tick   // work done on the present batch, which survives interruptions
	Tool    protocol.Tick   // ticks of work left in their tool
	Unhired protocol.Reason // why they have no job
}

var labourComponent = Component[Person, Labour]{
	Name: "labour", Everyone: true,
	Check: func(_ *World, _ Person, labour *Labour) error {
		return cmp.Or(
			Unless(Within(0, LongestTime, labour.Effort, labour.Tool), "has impossible labour"),
			Unless(labour.Unhired < protocol.ReasonCount, "has an unknown reason"),
		)
	},
	Rows: func(w *World, _ Person, labour *Labour, rows []protocol.Row) []protocol.Row {
		if left := Share(labour.Tool, w.Rules.Work.ToolLife); left > 0 {
			rows = append(rows, Gauge("Tool", "icon_hammer", left, protocol.PlainTone))
		}
		return rows
	},
}

// Age returns someone's age in whole years.
func (w *World) Age(who *Identity) int32 { return int32((w.Tick - who.Born) / w.Rules.Life.Year) }

// WhyIdle returns why someone has nothing to do, or OK while they are busy.
func (w *World) WhyIdle(p Person) protocol.Status {
	if w.Tasks.At(p).Purpose > GoHome {
		return protocol.Status{}
	}
	if idle := w.Choices.At(p).Idle; idle.Reason != protocol.OK {
		return idle
	}
	return protocol.Status{Reason: protocol.BetweenTasks}
}

// SpotOf returns where to look to see someone.
func (w *World) SpotOf(p Person) protocol.Spot {
	return protocol.Spot{At: w.Positions.At(p).Tile, Person: w.Identities.At(p).ID}
}

// Pace returns how fast someone would work at a workplace just now, in percent.
func (w *World) Pace(p Person, workplace Place) int32 {
	pace := int32(100)
	if w.Labours.At(p).Tool > 0 {
		pace = w.Rules.Work.ToolSpeedPercent
	}
	if w.Buildings.Get(workplace).Powered && w.Lots.Get(workplace) == nil {
		pace = pace * w.Rules.Work.PowerSpeedPercent / 100
	}
	if mood := w.Moods.Get(p); mood != nil {
		pace += pace * w.Rules.Skill.SpeedPercent * int32(mood.Skill) / (100 * int32(protocol.Full))
	}
	for n := range w.Rules.NeedCount() {
		if slows := w.Rules.Need(n).SlowsPercent; slows > 0 && w.Risen(p, n, protocol.Full) {
			pace = max(pace*(100-slows)/100, 1)
		}
	}
	return pace
}

// PeopleIn visits the people of a slice.
func (w *World) PeopleIn(s crew.Slice) iter.Seq[Person] {
	return func(yield func(Person) bool) {
		for i := s.From; i < s.To; i++ {
			if p := w.People.At(i); p != 0 && !yield(p) {
				return
			}
		}
	}
}

// LayOff takes someone's job away, and notes why they have none.
func (w *World) LayOff(p Person, why protocol.Reason) {
	labour := w.Labours.At(p)
	labour.Effort, labour.Unhired = 0, why
	w.Jobs.Unlink(p)
}

// SetStage sets someone's stage of life.
func (w *World) SetStage(p Person, stage protocol.Stage) {
	w.Identities.At(p).Stage = stage
	if home := w.Homes.Of(p); home != 0 {
		w.updateBedOffers(home)
	}
}

// Position is where a person is. During a step, Tile is the one being entered.
type Position struct {
	Tile    protocol.Tile
	Heading nav.Direction
	Stride  uint8 // ticks that the step takes; zero if they stood still this tick
	Ends    uint8 // the last eight bits of the tick in which the step is over
}

var positionComponent = Component[Person, Position]{
	Name: "position", Everyone: true,
	Check: func(w *World, _ Person, p *Position) error {
		return Unless(w.InBounds(p.Tile) && p.Heading < nav.Directions && p.Left(w.Tick) < protocol.Tick(max(p.Stride, 1)), "has an impossible position")
	},
}

// storedPosition is a Position in a save. It stores the ticks left in the step instead of the tick at
// which the step ends.
type storedPosition struct {
	Tile    protocol.Tile
	Heading nav.Direction
	Stride  uint8
	Left    uint8
}

func (w *World) positionForm() schema.Form[Person, Position, storedPosition] {
	return schema.Form[Person, Position, storedPosition]{
		Save: func(_ Person, to *storedPosition, p *Position) {
			*to = storedPosition{p.Tile, p.Heading, p.Stride, uint8(p.Left(w.Tick))}
		},
		Load: func(_ Person, to *Position, p *storedPosition) error {
			*to = Position{p.Tile, p.Heading, p.Stride, uint8(w.Tick) + p.Left}
			return nil
		},
	}
}

// Route is the way to a Task's goal.
type Route struct {
	Path nav.Path // from Position.Tile; empty when it has to be planned
}

// routeComponent needs no check of its own, as checkConsistency walks every route.
var routeComponent = Component[Person, Route]{Name: "route", Everyone: true}

// Left returns how many ticks of a step are still to go, at the start of a tick.
func (p *Position) Left(now protocol.Tick) protocol.Tick {
	if p.Stride == 0 {
		return 0
	}
	return protocol.Tick(p.Ends - uint8(now))
}

// Point returns where to draw someone at the start of this tick or of the last.
func (p *Position) Point(at protocol.Tick) protocol.Point {
	point := protocol.Point{X: p.Tile.X * protocol.PointsPerTile, Y: p.Tile.Y * protocol.PointsPerTile}
	if p.Stride > 0 {
		behind := int32(p.Left(at)) * protocol.PointsPerTile / int32(p.Stride)
		point.X -= p.Heading.Offset().X * behind
		point.Y -= p.Heading.Offset().Y * behind
	}
	return point
}
