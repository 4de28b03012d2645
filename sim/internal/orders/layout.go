package orders

import (
	"cmp"
	"errors"
	"fmt"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// maxPieces is the most that one drag may place.
const maxPieces = 128 * 128

// maxCoordinate bounds the tiles that an order may name, so that no sum overflows.
const maxCoordinate = 1 << 20

// LayOut returns the pieces of a Place command, allowed or not.
func LayOut(w *world.World, c protocol.Command) ([]footprint.Plan, error) {
	id, err := w.Rules.KindNamed(c.Kind)
	if err != nil {
		return nil, err
	}
	if c.Facing > protocol.East {
		return nil, fmt.Errorf("unknown facing %d", c.Facing)
	}
	area, err := span(c.At, c.End())
	if err != nil {
		return nil, err
	}
	switch first := w.Plan(id, c.At, c.Facing); {
	case first.Kind.Shape == protocol.ShapeDistrict:
		return district(w, first, area)
	case first.Kind.Shape == protocol.ShapeTile && first.Kind.Ground != protocol.Floor && first.Kind.Ground != protocol.Door:
		plans, err := line(w, first, c.End(), area)
		if err != nil {
			return nil, err
		}
		return roadway(w, plans)
	default:
		return fill(w, first, area)
	}
}

// span returns the rectangle between the ends of an order.
func span(from, to protocol.Tile) (protocol.Rect, error) {
	sane := protocol.Square(protocol.Tile{}, 1).Grow(maxCoordinate)
	if !sane.Contains(from) || !sane.Contains(to) {
		return protocol.Rect{}, errors.New("lies far off the map")
	}
	return protocol.Span(from, to), nil
}

func checkPieceCount(pieces int64) error {
	if pieces > maxPieces {
		return fmt.Errorf("%d pieces are too many for one order; the limit is %d", pieces, maxPieces)
	}
	return nil
}

// line lays tiles along x and then along y.
func line(w *world.World, first footprint.Plan, to protocol.Tile, area protocol.Rect) ([]footprint.Plan, error) {
	if err := checkPieceCount(int64(area.Max.X - area.Min.X + area.Max.Y - area.Min.Y - 1)); err != nil {
		return nil, err
	}
	plans := []footprint.Plan{first}
	for t := first.Area.Min; t != to; {
		if t.X != to.X {
			t.X += int32(cmp.Compare(to.X, t.X))
		} else {
			t.Y += int32(cmp.Compare(to.Y, t.Y))
		}
		plans = append(plans, w.Plan(first.ID, t, first.Facing))
	}
	return plans, nil
}

// fill packs the rectangle, leaving a lane before the doors of rooms.
func fill(w *world.World, first footprint.Plan, area protocol.Rect) (plans []footprint.Plan, err error) {
	var lane protocol.Tile
	if first.IsRoom() && first.Facing%2 == protocol.South {
		lane.Y = 1
	} else if first.IsRoom() {
		lane.X = 1
	}
	pitch := lane.Add(first.Kind.Footprint(protocol.Tile{}, first.Facing).Max)
	count := protocol.Tile{X: max((area.Max.X-area.Min.X+lane.X)/pitch.X, 1), Y: max((area.Max.Y-area.Min.Y+lane.Y)/pitch.Y, 1)}
	if err := checkPieceCount(int64(count.X) * int64(count.Y)); err != nil {
		return nil, err
	}
	for t := range (protocol.Rect{Max: count}).Tiles() {
		plans = append(plans, w.Plan(first.ID, area.Min.Add(protocol.Tile{X: t.X * pitch.X, Y: t.Y * pitch.Y}), first.Facing))
	}
	return plans, nil
}

// district fills the rectangle with whole blocks: two rows of lots back to
// back, with a road all round. The roads come first.
func district(w *world.World, first footprint.Plan, area protocol.Rect) (plans []footprint.Plan, err error) {
	lots := first.Kind.Lots
	size, row := w.Rules.Kinds[lots[0]].Size, int32(len(lots)/2)
	pitch := protocol.Tile{X: row*size + 1, Y: 2*size + 1}
	blocks := protocol.Tile{X: max((area.Max.X-area.Min.X-1)/pitch.X, 1), Y: max((area.Max.Y-area.Min.Y-1)/pitch.Y, 1)}
	extent := protocol.Tile{X: blocks.X*pitch.X + 1, Y: blocks.Y*pitch.Y + 1}
	if err := checkPieceCount(int64(extent.X)*int64(extent.Y) - int64(blocks.X)*int64(blocks.Y)*int64(len(lots))*int64(size*size-1)); err != nil {
		return nil, err
	}
	// Its corner is where the drag began, so that it can start from a road.
	if start := first.Area.Min; start.X > area.Min.X {
		area.Min.X = start.X + 1 - extent.X
	}
	if start := first.Area.Min; start.Y > area.Min.Y {
		area.Min.Y = start.Y + 1 - extent.Y
	}
	for t := range (protocol.Rect{Max: extent}).Tiles() {
		if t.X%pitch.X == 0 || t.Y%pitch.Y == 0 {
			plans = append(plans, w.Plan(first.Kind.Road, area.Min.Add(t), protocol.South))
		}
	}
	for block := range (protocol.Rect{Max: blocks}).Tiles() {
		for i, kind := range lots {
			along := int32(i) % row
			if block.X%2 == 1 { // mirrored, so that like zones face each other across a street
				along = row - 1 - along
			}
			at := protocol.Tile{X: block.X*pitch.X + 1 + along*size, Y: block.Y*pitch.Y + 1 + int32(i)/row*size}
			plans = append(plans, w.Plan(kind, area.Min.Add(at), protocol.South))
		}
	}
	for i := range plans {
		plans[i].Fells = true
	}
	return plans, nil
}
