package world

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/protocol"
)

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
