// Package orders judges and carries out the player's commands. One function
// decides what a command would do and why not; the preview shows its answer and
// Apply acts on it. It imports world and what world imports.
package orders

import (
	"errors"
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Apply carries out a command, or changes nothing and says why.
func Apply(w *world.World, c protocol.Command) error {
	switch c.Do {
	case protocol.Place:
		return place(w, c)
	case protocol.AutoPlace:
		return autoPlace(w, c.Kind)
	case protocol.Bulldoze:
		return bulldoze(w, c)
	case protocol.SetPriority:
		return setPriority(w, c.At, c.Priority)
	case protocol.SetActive:
		return setActive(w, c.At, c.Active)
	case protocol.SetStockTarget:
		return setStockTarget(w, c.Good, c.Amount)
	case protocol.Undo:
		return undo(w)
	default:
		return fmt.Errorf("unknown command %q", c.Do)
	}
}

// Preview says what a Place or Bulldoze would do, and changes nothing.
func Preview(w *world.World, c protocol.Command) protocol.Preview {
	preview := protocol.Preview{Order: c}
	var err error
	switch c.Do {
	case protocol.Place:
		err = eachPiece(w, c, func(plan world.Plan, refusal error) {
			allowed := refusal == nil
			if !allowed && preview.Skipped == "" {
				preview.Skipped = refusal.Error()
			}
			preview.Pieces = append(preview.Pieces, protocol.Piece{Kind: plan.ID, Area: plan.Area, Allowed: allowed, HasDoor: plan.IsRoom(), Door: plan.Door()})
			for g, n := range plan.Kind.Cost {
				if allowed && !w.Settings.Sandbox {
					preview.Cost[g] += n
				}
			}
		})
	case protocol.Bulldoze:
		var doomed []victim
		doomed, err = victims(w, c)
		for _, v := range doomed {
			preview.Pieces = append(preview.Pieces, protocol.Piece{Area: v.area, Allowed: true})
			if w.Finished(v.place) {
				preview.Razed++
			}
		}
	default:
	}
	if err != nil {
		preview.Refusal = err.Error()
	}
	return preview
}

func buildingAt(w *world.World, t protocol.Tile) (world.Place, error) {
	if place := w.Occupant(t); place != 0 {
		return place, nil
	}
	return 0, fmt.Errorf("there is no building at %v", t)
}

func setPriority(w *world.World, t protocol.Tile, priority protocol.Priority) error {
	if priority < protocol.MinPriority || priority > protocol.MaxPriority {
		return fmt.Errorf("the priority is %d; it must be from %d to %d", priority, protocol.MinPriority, protocol.MaxPriority)
	}
	place, err := buildingAt(w, t)
	if err != nil {
		return err
	}
	w.Buildings.Get(place).Priority = priority
	w.Requeue()
	return nil
}

func setActive(w *world.World, t protocol.Tile, active bool) error {
	place, err := buildingAt(w, t)
	if err != nil {
		return err
	}
	if !active && w.Finished(place) && !w.KindOf(place).Pausable() {
		return fmt.Errorf("%v cannot be paused", w.PlanOf(place))
	}
	w.SetPaused(place, !active)
	return nil
}

func setStockTarget(w *world.World, name string, amount protocol.Amount) error {
	good, err := w.Rules.GoodNamed(name)
	if err != nil {
		return err
	}
	if amount < protocol.NoTarget {
		return errors.New("a stock target is zero or more, or -1 for no limit")
	}
	w.Policy.Targets[good] = amount
	return nil
}
