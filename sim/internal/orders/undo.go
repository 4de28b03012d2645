package orders

import (
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() { register(protocol.Undo, handler{apply: undo}) }

// undoDepth is how many orders can be taken back.
const undoDepth = 32

func recordForUndo(w *world.World, piece world.Placed) {
	if piece.Building == piece.Order {
		orders := 0
		for i, old := range slices.Backward(w.Orders) {
			if old.Building == old.Order {
				orders++
				if orders == undoDepth-1 {
					w.Orders = slices.Delete(w.Orders, 0, i)
					break
				}
			}
		}
	}
	w.Orders = append(w.Orders, piece)
}

// undo cancels what is unfinished or undeveloped of the last order that has any
// such piece. In a sandbox, where nothing is ever unfinished, it removes what
// the order put up.
func undo(w *world.World, _ protocol.Command) error {
	undone, bridgeStays := false, false
	for i, piece := range slices.Backward(w.Orders) {
		if takeBack(w, piece) {
			undone = true
			bridgeStays = bridgeStays || w.Terrain.At(piece.At) == protocol.Bridge
		}
		if undone && piece.Building == piece.Order {
			news := fmt.Sprint("Took back the order that began with ", w.Plan(piece.Kind, piece.At, protocol.South))
			if bridgeStays {
				news += ", but for its bridge, which people need"
			}
			w.Announce(news, protocol.Spot{At: piece.At}, false)
			w.Orders = w.Orders[:i]
			return nil
		}
	}
	return errors.New("there is no unfinished order to take back")
}

func takeBack(w *world.World, piece world.Placed) bool {
	place, kind := w.Occupant(piece.At), &w.Rules.Kinds[piece.Kind]
	lot := w.Lots.Get(place)
	switch {
	case place != 0 && w.Buildings.Get(place).ID == piece.Building && !w.Buildings.Get(place).Ruined && (w.Settings.Sandbox || !w.Finished(place) || lot != nil && lot.State == protocol.Undeveloped):
		w.Demolish(place)
	case place == 0 && w.Settings.Sandbox && kind.Shape == protocol.ShapeTile && w.Terrain.At(piece.At) == kind.Ground:
		restore(w, piece.At, piece.Was)
	default:
		return false
	}
	return true
}

// restore puts back the ground that a tile had. A wall returns only where one could be ordered, and
// water only where its bridge could be demolished, as either might now trap someone.
func restore(w *world.World, t protocol.Tile, ground protocol.Ground) {
	if ground == protocol.Water {
		if banks, err := placement.Flooding(w, protocol.Square(t, 1), []protocol.Tile{t}); err == nil {
			w.Flood(t, banks[0])
		}
		return
	}
	if ground != protocol.Wall {
		w.SetGround(t, ground)
		return
	}
	w.SetGround(t, protocol.Grass)
	for id := range w.Rules.Kinds {
		if plan := w.Plan(protocol.KindID(id), t, protocol.South); plan.Kind.Ground == ground && placement.Refusal(w, plan) == nil {
			w.Finish(w.NewSite(plan))
		}
	}
}
