package world

import (
	"fmt"
	"iter"
	"math"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// Plan is a kind of building at a position: the geometry of something that
// stands there, or might.
type Plan struct {
	ID     protocol.KindID
	Kind   *rules.Kind
	Area   protocol.Rect
	Facing protocol.Facing
	Fells  bool // trees in its way are cleared
}

// Plan lays out a kind with its top-left corner on a tile.
func (w *World) Plan(id protocol.KindID, at protocol.Tile, facing protocol.Facing) Plan {
	kind := &w.Rules.Kinds[id]
	return Plan{ID: id, Kind: kind, Area: protocol.Square(at, kind.Size), Facing: facing}
}

// PlanOf returns the plan of a building or site.
func (w *World) PlanOf(place Place) Plan {
	b := w.Buildings.Get(place)
	return w.Plan(b.Kind, b.At, b.Facing)
}

// KindOf returns the kind of a building or site.
func (w *World) KindOf(place Place) *rules.Kind { return &w.Rules.Kinds[w.Buildings.Get(place).Kind] }

// Finished reports whether place is a building that is no longer a site.
func (w *World) Finished(place Place) bool {
	return w.Buildings.Get(place) != nil && w.Sites.Get(place) == nil
}

// Stores reports whether place is a finished storage.
func (w *World) Stores(place Place) bool { return w.Finished(place) && w.KindOf(place).Stores }

// String returns the plan as messages name it: "the farm at 4,9".
func (p Plan) String() string { return fmt.Sprintf("the %s at %v", p.Kind.Noun(), p.Area.Min) }

// IsRoom reports whether the plan has walls and a door.
func (p Plan) IsRoom() bool { return p.Kind.Shape == protocol.ShapeRoom }

// Door returns a room's door.
func (p Plan) Door() protocol.Tile {
	mid, last := p.Area.Centre(), p.Area.Max.Add(protocol.Tile{X: -1, Y: -1})
	return [...]protocol.Tile{
		protocol.South: {X: mid.X, Y: last.Y},
		protocol.West:  {X: p.Area.Min.X, Y: mid.Y},
		protocol.North: {X: mid.X, Y: p.Area.Min.Y},
		protocol.East:  {X: last.X, Y: mid.Y},
	}[p.Facing]
}

// Doorstep returns the tile in front of a room's door, or of a workshop.
func (p Plan) Doorstep() protocol.Tile { return p.Door().Add(nav.Sides[p.Facing]) }

// Inside returns where people stand in a finished room or field.
func (p Plan) Inside() protocol.Rect {
	if p.IsRoom() {
		return p.Area.Grow(-1)
	}
	return p.Area
}

// Ground returns what finishing the plan makes of one of its tiles.
func (p Plan) Ground(t protocol.Tile, was protocol.Ground) protocol.Ground {
	switch {
	case p.Kind.Shape == protocol.ShapeTile:
		return p.Kind.Ground
	case !p.IsRoom():
		return was
	case p.Inside().Contains(t):
		return protocol.Floor
	case t == p.Door():
		return protocol.Door
	default:
		return protocol.Wall
	}
}

// Blocks reports whether the finished plan keeps people off a tile.
func (p Plan) Blocks(t protocol.Tile) bool {
	return p.Area.Contains(t) && (p.Kind.Shape == protocol.ShapeSolid || p.Ground(t, protocol.Grass).Blocks())
}

// Access is the tiles from which a place is used: one tile, or all those that
// share a side with a square.
type Access struct {
	corner protocol.Tile
	side   int32 // zero for one tile
}

// Around returns the tiles that share a side with a square.
func Around(area protocol.Rect) Access { return Access{area.Min, area.Max.X - area.Min.X} }

// Beside returns the four tiles that share a side with t.
func Beside(t protocol.Tile) Access { return Access{t, 1} }

// Len returns the number of tiles.
func (a Access) Len() int32 { return max(4*a.side, 1) }

// Tile returns one of the tiles, which may be blocked or off the map.
func (a Access) Tile(i int32) protocol.Tile {
	if a.side == 0 {
		return a.corner
	}
	along := i % a.side
	return a.corner.Add([...]protocol.Tile{{X: along, Y: a.side}, {X: -1, Y: along}, {X: along, Y: -1}, {X: a.side, Y: along}}[i/a.side])
}

// Tiles visits them in the order of Tile.
func (a Access) Tiles() iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		for side := range min(a.Len(), 4) {
			t := a.corner
			if a.side > 0 {
				t = t.Add([...]protocol.Tile{{Y: a.side}, {X: -1}, {Y: -1}, {X: a.side}}[side])
			}
			for range max(a.side, 1) {
				if !yield(t) {
					return
				}
				t.X, t.Y = t.X+1-side%2, t.Y+side%2
			}
		}
	}
}

// Contains reports whether t is one of the tiles.
func (a Access) Contains(t protocol.Tile) bool {
	if a.side == 0 {
		return t == a.corner
	}
	x, y := t.X-a.corner.X, t.Y-a.corner.Y
	return x >= 0 && x < a.side && (y == -1 || y == a.side) || y >= 0 && y < a.side && (x == -1 || x == a.side)
}

// AccessOf returns where a place is used from.
func (w *World) AccessOf(place Place) Access {
	if pile := w.Piles.Get(place); pile != nil {
		return Access{corner: pile.At}
	}
	plan := w.PlanOf(place)
	if w.Sites.Get(place) != nil || plan.Kind.Shape == protocol.ShapeSolid {
		return Around(plan.Area)
	}
	return Access{corner: plan.Area.Centre()}
}

// Closest returns the tile of an access that is in a region and nearest to from.
func (w *World) Closest(a Access, region nav.Region, from protocol.Tile) (best protocol.Tile, found bool) {
	least := nav.Cost(math.MaxInt32)
	for t := range a.Tiles() {
		if d := nav.Distance(from, t); d < least && w.Grid.Region(t) == region {
			best, least, found = t, d, true
		}
	}
	return best, found
}

// Touches reports whether any tile of an access is in a region.
func (w *World) Touches(a Access, region nav.Region) bool {
	for t := range a.Tiles() {
		if w.Grid.Region(t) == region {
			return true
		}
	}
	return false
}

// Reaches reports whether someone in a region can use a place.
func (w *World) Reaches(region nav.Region, place Place) bool {
	return w.Touches(w.AccessOf(place), region)
}

// Centre returns the tile that stands for a place in distances.
func (w *World) Centre(place Place) protocol.Tile {
	if pile := w.Piles.Get(place); pile != nil {
		return pile.At
	}
	return w.PlanOf(place).Area.Centre()
}
