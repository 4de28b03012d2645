package engine

import (
	"cmp"
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// tilesCheckedPerTick spaces the checks of the whole map by its area.
const tilesCheckedPerTick = 512

// CheckDue verifies the invariants that are due after a step: footing on every
// tick, entities once a town step and if the step had commands, and the map's
// caches now and then if it has been edited.
func (e *Engine) CheckDue(hadCommands bool) error {
	w := e.World
	mapInterval := protocol.Tick(len(w.Terrain.Ground)/tilesCheckedPerTick) + world.TownStep
	switch {
	case w.Tick%mapInterval == 0 && w.Edits+w.PowerEdits != e.checkedEdits:
		e.checkedEdits = w.Edits + w.PowerEdits
		return e.Check()
	case w.Tick%world.TownStep == 1 || hadCommands:
		return e.broken(w.CheckEntities())
	default:
		return e.broken(w.CheckPositions())
	}
}

// Check verifies every invariant, and names the first that is broken.
func (e *Engine) Check() error {
	if err := e.World.CheckEntities(); err != nil {
		return e.broken(err)
	}
	return e.broken(cmp.Or(e.World.CheckMap(), e.Town.Check()))
}

func (e *Engine) broken(invariant error) error {
	if invariant == nil {
		return nil
	}
	return fmt.Errorf("invariant broken at tick %d: %w", e.World.Tick, invariant)
}
