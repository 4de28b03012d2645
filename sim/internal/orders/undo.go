package orders

import (
	"errors"
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// undoDepth is how many orders can be taken back.
const undoDepth = 32

func remember(w *world.World, piece world.Placed) {
	if piece.Building == piece.Order {
		orders := 0
		for i, old := range slices.Backward(w.Orders) {
			if old.Building == old.Order {
				if orders++; orders == undoDepth-1 {
					w.Orders = slices.Delete(w.Orders, 0, i)
					break
				}
			}
		}
	}
	w.Orders = append(w.Orders, piece)
}

// undo cancels what is unfinished of the last placing order. In a sandbox, where
// nothing is ever unfinished, it removes what the order put up.
func undo(w *world.World) error {
	if len(w.Orders) == 0 {
		return errors.New("there is no order to take back")
	}
	last := w.Orders[len(w.Orders)-1].Order
	first := slices.IndexFunc(w.Orders, func(p world.Placed) bool { return p.Order == last })
	undone := false
	for _, piece := range w.Orders[first:] {
		undone = takeBack(w, piece) || undone
	}
	if !undone {
		return errors.New("the last order is already built or cancelled")
	}
	w.Orders = w.Orders[:first]
	return nil
}

func takeBack(w *world.World, piece world.Placed) bool {
	place, kind := w.Occupant(piece.At), &w.Rules.Kinds[piece.Kind]
	switch {
	case place != 0 && w.Buildings.Get(place).ID == piece.Building && (w.Settings.Sandbox || !w.Finished(place)):
		w.Demolish(place)
	case place == 0 && w.Settings.Sandbox && kind.Shape == protocol.ShapeTile && w.Terrain.At(piece.At) == kind.Ground:
		restore(w, piece.At, piece.Was)
	default:
		return false
	}
	return true
}

// restore puts back the ground that a tile had. A wall returns only where one
// could be ordered, as it might now trap someone.
func restore(w *world.World, t protocol.Tile, ground protocol.Ground) {
	if ground != protocol.Wall {
		w.SetGround(t, ground)
		return
	}
	w.SetGround(t, protocol.Grass)
	for id := range w.Rules.Kinds {
		if plan := w.Plan(protocol.KindID(id), t, protocol.South); plan.Kind.Ground == ground && w.Refusal(plan) == nil {
			w.Finish(w.NewSite(plan))
		}
	}
}
