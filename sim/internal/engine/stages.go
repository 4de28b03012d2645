package engine

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/world"
)

// Stages is a set of the parts of a town step. A small town has them all in one tick. A large one has
// one in each tick, so that no tick takes much longer than another.
type Stages uint16

// The stages, in order.
const (
	MapStage Stages = 1 << iota
	AppealStage
	UpkeepStage
	HappinessStage
	AgeingStage
	CensusStage // The later stages rely on its counts.
	WorkStage
	GrowthStage
	HiringStage

	EveryStage = HiringStage<<1 - 1
)

// townStep is how the present town step is taken.
type townStep struct {
	Spread bool // over several ticks
}

var townSteps = world.DeclareRecord(world.Record[townStep]{Name: "town_step"})

func (e *Engine) spread() bool { return townSteps.In(e.World).Spread }

// beginStages returns the stages that are due in this tick, and readies the census for them.
func (e *Engine) beginStages() Stages {
	w := e.World
	into := w.Tick % world.TownStep
	if into == 0 {
		townSteps.In(w).Spread = w.Identities.Len() >= int(w.Rules.Town.SpreadFrom)
	}
	if !e.spread() {
		e.recountIfDue()
		if into == 0 {
			return EveryStage
		}
		return 0
	}
	// A large town's orders wait for the next census, unless they fall between it and the stages that
	// rely on it. Then it is taken again.
	stage := Stages(1) << into & EveryStage
	if stage > CensusStage && (w.Recount.Owed || !e.Census.Resume()) {
		stage |= CensusStage | WorkStage
	}
	if stage >= CensusStage {
		w.Recount = world.Recount{}
	}
	return stage
}

// endStages keeps the census for the next tick, if that needs it.
func (e *Engine) endStages(done Stages) {
	switch {
	case done&HiringStage != 0:
		census.Forget(e.World)
	case done >= CensusStage:
		e.Census.Keep()
	}
}
