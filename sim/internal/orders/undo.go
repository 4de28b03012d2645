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
// the order put up, unless any of that is on fire.
func undo(w *world.World, _ protocol.Command) error {
	if err := whyNoUndo(w); err != nil {
		return err
	}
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

// whyNoUndo returns why a piece of the order that undo would take back has to stay, or nil.
func whyNoUndo(w *world.World) error {
	found := false
	for _, piece := range slices.Backward(w.Orders) {
		if canTakeBack(w, piece) {
			if err := w.WhyNoDemolition(w.Occupant(piece.At)); err != nil {
				return err
			}
			found = true
		}
		if found && piece.Building == piece.Order {
			break
		}
	}
	return nil
}

func canTakeBack(w *world.World, piece world.Placed) bool {
	place, kind := w.Occupant(piece.At), &w.Rules.Kinds[piece.Kind]
	if place == 0 {
		return w.Settings.Sandbox && kind.Shape == protocol.ShapeTile && w.Terrain.At(piece.At) == kind.Ground
	}
	b, lot := w.Buildings.Get(place), w.Lots.Get(place)
	return b.ID == piece.Building && !b.Ruined && (w.Settings.Sandbox || !w.Finished(place) || lot != nil && lot.State == protocol.Undeveloped)
}

func takeBack(w *world.World, piece world.Placed) bool {
	switch place := w.Occupant(piece.At); {
	case !canTakeBack(w, piece):
		return false
	case place != 0:
		w.Demolish(place)
	default:
		restore(w, piece.At, piece.Was)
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
