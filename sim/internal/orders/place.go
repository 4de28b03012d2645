package orders

import (
	"cmp"
	"errors"
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// mostPieces is the most that one drag may place.
const mostPieces = 128 * 128

// farthest bounds the tiles that an order may name, so that no sum overflows.
const farthest = 1 << 20

func place(w *world.World, c protocol.Command) error {
	order := w.Ledger.LastBuilding + 1
	return eachPiece(w, c, func(plan world.Plan, allowed bool) {
		if allowed {
			markOut(w, plan, order)
		}
	})
}

func markOut(w *world.World, plan world.Plan, order protocol.BuildingID) {
	was := w.Terrain.At(plan.Area.Min)
	site := w.NewSite(plan)
	remember(w, world.Placed{Order: order, Building: w.Ledger.LastBuilding, Kind: plan.ID, At: plan.Area.Min, Was: was})
	if w.Settings.Sandbox {
		w.Finish(site)
	}
}

// eachPiece judges the pieces of an order in turn. If none is allowed, it
// returns why the first is not.
func eachPiece(w *world.World, c protocol.Command, visit func(plan world.Plan, allowed bool)) error {
	kind, err := w.Rules.KindNamed(c.Kind)
	if err != nil {
		return err
	}
	if c.Facing > protocol.East {
		return fmt.Errorf("unknown facing %d", c.Facing)
	}
	corners, err := layOut(w.Plan(kind, c.At, c.Facing), c.End())
	if err != nil {
		return err
	}
	var first error
	anyAllowed := false
	for _, at := range corners {
		plan := w.Plan(kind, at, c.Facing)
		refusal := w.Refusal(plan)
		first, anyAllowed = cmp.Or(first, refusal), anyAllowed || refusal == nil
		visit(plan, refusal == nil)
	}
	if anyAllowed {
		return nil
	}
	return first
}

// span returns the rectangle between the ends of an order.
func span(from, to protocol.Tile) (protocol.Rect, error) {
	sane := protocol.Square(protocol.Tile{}, 1).Grow(farthest)
	if !sane.Contains(from) || !sane.Contains(to) {
		return protocol.Rect{}, errors.New("lies far off the map")
	}
	return protocol.Span(from, to), nil
}

// layOut returns the top-left tiles of an order's pieces. Walls run along x and
// then along y; anything else fills the rectangle, rooms with a lane before their doors.
func layOut(first world.Plan, to protocol.Tile) ([]protocol.Tile, error) {
	from, size := first.Area.Min, first.Kind.Size
	area, err := span(from, to)
	if err != nil {
		return nil, err
	}
	var lane protocol.Tile
	if first.IsRoom() && first.Facing%2 == protocol.South {
		lane.Y = 1
	} else if first.IsRoom() {
		lane.X = 1
	}
	across := max((area.Max.X-area.Min.X+lane.X)/(size+lane.X), 1)
	down := max((area.Max.Y-area.Min.Y+lane.Y)/(size+lane.Y), 1)
	isLine := first.Kind.Ground == protocol.Wall

	count := int64(across) * int64(down)
	if isLine {
		count = int64(across + down - 1)
	}
	if count > mostPieces {
		return nil, fmt.Errorf("%d pieces are too many for one order; the limit is %d", count, mostPieces)
	}
	corners := make([]protocol.Tile, 0, count)
	if isLine {
		for t := from; ; {
			corners = append(corners, t)
			switch {
			case t.X != to.X:
				t.X += int32(cmp.Compare(to.X, t.X))
			case t.Y != to.Y:
				t.Y += int32(cmp.Compare(to.Y, t.Y))
			default:
				return corners, nil
			}
		}
	}
	for t := range (protocol.Rect{Max: protocol.Tile{X: across, Y: down}}).Tiles() {
		corners = append(corners, area.Min.Add(protocol.Tile{X: t.X * (size + lane.X), Y: t.Y * (size + lane.Y)}))
	}
	return corners, nil
}
