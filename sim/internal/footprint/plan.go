// Package footprint is the geometry of buildings: which tiles one covers, blocks and clears, and what
// ground suits it. It imports nav, rules, words and protocol.
package footprint

import (
	"fmt"

	"hearthgrid/internal/words"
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

// Clears reports whether ordering the plan fells a tree on a tile: one of its own, or a room's doorstep.
func (p Plan) Clears(t protocol.Tile) bool {
	return p.Fells && (p.Area.Contains(t) || p.IsRoom() && t == p.Doorstep())
}

// Suits returns why one of the plan's tiles cannot be built on some ground, or nil if it can.
func (p Plan) Suits(ground protocol.Ground, t protocol.Tile) error {
	isTile := p.Kind.Shape == protocol.ShapeTile
	switch {
	case isTile && p.IsServedBy(ground):
		return fmt.Errorf("there is already %s at %v", words.WithArticle(protocol.GroundNames()[ground]), t)
	case p.Kind.Ground == protocol.Bridge && ground == protocol.Water:
		return nil
	case p.Kind.Ground == protocol.Bridge:
		return fmt.Errorf("there is no water to bridge at %v", t)
	case ground == protocol.Grass, ground == protocol.Floor, ground == protocol.Tree && p.Fells:
		return nil
	case p.Kind.Ground == protocol.Door && ground == protocol.Wall, p.Kind.Ground.IsRoad() && ground == protocol.PowerLine:
		return nil
	case p.Kind.Ground == protocol.Avenue && ground == protocol.Road:
		return nil
	default:
		return fmt.Errorf("blocked by the %s at %v", protocol.GroundNames()[ground], t)
	}
}

// IsServedBy reports whether some ground already does what a plan of one tile is for, as an avenue does for a road.
func (p Plan) IsServedBy(ground protocol.Ground) bool {
	return ground == p.Kind.Ground || p.Kind.Ground == protocol.Road && ground.IsRoad()
}
