// Package engine is a world and the one loop that runs a schedule of systems on
// it. It keeps no history and reads no clock. It may import the world and the
// systems, but not history or runner.
package engine

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/internal/systems/people"
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// System is one line of a schedule.
type System struct {
	Name  string
	Every protocol.Tick
	Run   func()
	Also  Occasion // when it runs outside a step, if ever
}

// Occasion is a set of reasons to run systems.
type Occasion uint8

const (
	// AfterOrder is when an order has been carried out, and when a game is made. The
	// result then shows at once, even in a paused game.
	AfterOrder Occasion = 1 << iota
	// InNewTown is when a town has been generated, so that it works from its first tick.
	InNewTown

	inStep
)

// Schedule makes an engine's systems, in the order in which they run.
type Schedule func(*Engine) []System

// Timer is told as a step goes through its systems.
type Timer interface {
	BeginStep()
	EndSystem(index int) // its index in Engine.Systems
	EndStep()
}

// Engine is one world, and what its systems share. A system that only the schedule
// calls needs no field here.
type Engine struct {
	World   *world.World
	Crew    *crew.Crew
	Census  *census.Census
	People  *people.Systems
	Economy *economy.Systems
	Town    *town.Systems

	Systems []System
	Timer   Timer // nil unless steps are being timed

	schedule     Schedule
	checkedEdits uint64 // the map's count of edits when CheckDue last verified it
}

// New returns an engine for a world, with one worker.
func New(w *world.World, schedule Schedule) *Engine {
	e := &Engine{World: w, Crew: &crew.Crew{}, schedule: schedule}
	e.Census = census.New(w, e.Crew)
	e.People = people.New(w, e.Census, e.Crew)
	e.Economy = economy.New(w, e.Census, e.Crew)
	e.Town = town.New(w, e.Census)
	e.Systems = schedule(e)
	return e
}

// WithWorld returns a new engine for another world, with the same schedule and as many workers.
func (e *Engine) WithWorld(w *world.World) *Engine {
	other := New(w, e.schedule)
	other.Crew.SetSize(e.Crew.Size())
	return other
}

// Tick returns the number of steps that the world has taken.
func (e *Engine) Tick() protocol.Tick { return e.World.Tick }

// Apply carries out an order. The error is why it was refused, in which case the
// world is as it was.
func (e *Engine) Apply(c protocol.Command) error {
	err := orders.Apply(e.World, c)
	if err == nil {
		e.Run(AfterOrder)
	}
	return err
}

// Step advances the world by one tick.
func (e *Engine) Step() {
	e.Run(inStep)
	e.World.Tick++
}

// Run runs the systems that any of the occasions calls for, in the schedule's order.
func (e *Engine) Run(occasions Occasion) {
	stepping := occasions == inStep
	timed := stepping && e.Timer != nil
	if timed {
		e.Timer.BeginStep()
	}
	for i := range e.Systems {
		system := &e.Systems[i]
		due := system.Also&occasions != 0 || stepping && e.World.Tick%system.Every == 0
		if !due {
			continue
		}
		system.Run()
		if timed {
			e.Timer.EndSystem(i)
		}
	}
	if timed {
		e.Timer.EndStep()
	}
}
