package engine

import (
	"math/bits"

	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/systems/people"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Stages is a set of the parts of a town step. A small town has them all in one tick. A large one has
// one in each tick, so that no tick takes much longer than another.
type Stages uint16

// The stages, in order.
const (
	MapStage Stages = 1 << iota
	FireStage
	AppealStage
	UpkeepStage
	HappinessStage
	AgeingStage
	CensusStage // The later stages rely on its counts.
	WorkStage
	SupplyStage
	GrowthStage
	HousingStage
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
	// A large town's orders wait for the next census, unless they have spoilt the one that the later stages rely on.
	stage := Stages(1) << into & EveryStage
	if stage > CensusStage && (w.Recount.Owed && w.Tick >= w.Recount.NotBefore || !e.Census.Resume()) {
		stage |= (CensusStage | WorkStage | SupplyStage) & (stage - 1) // A later stage must not make its claims twice.
	}
	if stage&CensusStage != 0 {
		w.Recount = world.Recount{}
	}
	return stage
}

// TurnToReview returns who reviews their needs in this tick. In a spread town step, nobody does in the ticks from
// the census to hiring, which are the busiest without that.
func (e *Engine) TurnToReview() people.Turn {
	firstBusy := protocol.Tick(bits.TrailingZeros16(uint16(CensusStage)))
	busy := protocol.Tick(bits.Len16(uint16(EveryStage))) - firstBusy
	switch into := e.World.Tick % world.TownStep; {
	case !e.spread():
		return people.TurnOf(into, world.TownStep)
	case into < firstBusy:
		return people.TurnOf(into, world.TownStep-busy)
	case into < firstBusy+busy:
		return people.Turn{}
	default:
		return people.TurnOf(into-busy, world.TownStep-busy)
	}
}

// censusBasis is what an order must leave as it is for a census to be of any use afterwards: who can reach whom, and who has
// a bed and a job. A split counts even if it was only tried and undone.
type censusBasis struct {
	splits, displaced        uint64
	people, housed, employed int32
}

func censusBasisOf(w *world.World) censusBasis {
	return censusBasis{w.Grid.Splits(), w.Displaced, int32(w.Identities.Len()), w.Homes.Len(), w.Jobs.Len()}
}

// oweRecount notes that an order has been carried out. In the midst of a spread town step, the recount waits for
// the next one if the census can still be used.
func (e *Engine) oweRecount(before censusBasis) {
	w := e.World
	switch {
	case !e.spread():
	case censusBasisOf(w) != before:
		w.Recount.NotBefore = 0
	case !w.Recount.Owed:
		w.Recount.NotBefore = w.Tick + (world.TownStep-w.Tick%world.TownStep)%world.TownStep
	}
	w.Recount.Owed = true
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
