package orders

import (
	"errors"
	"fmt"

	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/stakes"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() {
	register(protocol.SetPriority, handler{apply: setPriority, note: journal.NoteSetting})
	register(protocol.SetActive, handler{apply: setActive, preview: previewActive, note: noteActive})
	register(protocol.SetStockTarget, handler{apply: setStockTarget, note: journal.NoteSetting})
}

func buildingAt(w *world.World, t protocol.Tile) (world.Place, error) {
	if place := w.Occupant(t); place != 0 {
		return place, nil
	}
	return 0, fmt.Errorf("there is no building at %v", t)
}

func setPriority(w *world.World, c protocol.Command) error {
	if c.Priority < protocol.MinPriority || c.Priority > protocol.MaxPriority {
		return fmt.Errorf("the priority is %d; it must be from %d to %d", c.Priority, protocol.MinPriority, protocol.MaxPriority)
	}
	place, err := buildingAt(w, c.At)
	if err != nil {
		return err
	}
	w.SetPriority(place, c.Priority)
	return nil
}

// switchedBy returns the building that a SetActive pauses or resumes.
func switchedBy(w *world.World, c protocol.Command) (world.Place, error) {
	place, err := buildingAt(w, c.At)
	if err == nil && !c.Active && w.Finished(place) && !w.KindOf(place).Pausable() {
		return 0, fmt.Errorf("%v cannot be paused", w.PlanOf(place))
	}
	return place, err
}

func previewActive(w *world.World, c protocol.Command, preview *protocol.Preview) error {
	place, err := switchedBy(w, c)
	if err == nil && !c.Active {
		stakes.WeighPause(preview, w, place)
	}
	return err
}

func setActive(w *world.World, c protocol.Command) error {
	place, err := switchedBy(w, c)
	if err != nil {
		return err
	}
	if c.Active && w.Buildings.At(place).Ruined {
		fire.Rebuild(w, place)
	} else {
		w.SetPaused(place, !c.Active)
	}
	return nil
}

// noteActive tells a pause from an order to rebuild, which is what resuming a ruin is.
func noteActive(w *world.World, c protocol.Command) journal.Note {
	if place := w.Occupant(c.At); c.Active && place != 0 && w.Buildings.At(place).Ruined {
		return journal.NoteRebuilding(w, []world.Place{place})
	}
	return journal.NoteSetting(w, c)
}

func setStockTarget(w *world.World, c protocol.Command) error {
	good, err := w.Rules.GoodNamed(c.Good)
	if err != nil {
		return err
	}
	if c.Amount < protocol.NoTarget {
		return errors.New("a stock target is zero or more, or -1 for no limit")
	}
	w.Policy.Targets[good], w.Policy.Chosen[good] = c.Amount, true
	return nil
}
