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
	Every protocol.Tick // zero for a system of the town step
	In    Stages        // when a system of the town step runs
	Run   func()
	Also  Occasion // when it runs outside a step, if ever
}

// Occasion is a set of reasons to run systems.
type Occasion uint8

const (
	// EachOrder is straight after an order has been carried out. A system that runs then must cost
	// no more than what the order touched.
	EachOrder Occasion = 1 << iota
	// AfterOrder is the recount that orders share. It comes before the next step, and is drafted for
	// anyone who looks sooner. World.DraftWith says what such a system may change.
	AfterOrder
	// InNewTown is when a town has been generated, so that it works from its first tick.
	InNewTown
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
	w.DraftWith(func() { e.Run(AfterOrder) })
	return e
}

// WithWorld returns a new engine for another world, with the same schedule and as many workers.
func (e *Engine) WithWorld(w *world.World) *Engine {
	other := New(w, e.schedule)
	other.Crew.SetSize(e.Crew.Size())
	return other
}

// Schedule returns the schedule that the engine was made with.
func (e *Engine) Schedule() Schedule { return e.schedule }

// Tick returns the number of steps that the world has taken.
func (e *Engine) Tick() protocol.Tick { return e.World.Tick }

// Apply carries out an order. The error is why it was refused, in which case the
// world is as it was.
func (e *Engine) Apply(c protocol.Command) error {
	w := e.World
	w.DiscardDraft()
	w.BeginOrders()
	before := censusBasisOf(w)
	err := orders.Apply(w, c)
	if err == nil {
		e.Run(EachOrder)
		e.oweRecount(before)
	}
	return err
}

// Step advances the world by one tick.
func (e *Engine) Step() {
	e.World.DiscardDraft()
	e.World.EndOrders()
	stages := e.beginStages()
	e.runDue(stages)
	e.endStages(stages)
	e.World.Tick++
}

// recountedPerTick is how many people and places the recounts may go over for each tick that passes. It
// bounds what a stream of orders adds to a tick, whatever the size of the town.
const recountedPerTick = 2000

func (e *Engine) recountIfDue() {
	w := e.World
	switch {
	case !w.Recount.Owed:
	case w.Tick >= w.Recount.NotBefore:
		e.Run(AfterOrder)
		w.Recount = world.Recount{}
		if wait := protocol.Tick((w.Identities.Len() + w.Stocks.Len()) / recountedPerTick); wait > 1 {
			w.Recount.NotBefore = w.Tick + min(wait, world.TownStep)
		}
	case w.Tick%world.TownStep == 0: // This step counts everything anyway.
		w.Recount.Owed = false
	}
}

// Run runs the systems that any of the occasions calls for, in the schedule's order.
func (e *Engine) Run(occasions Occasion) {
	for i := range e.Systems {
		if system := &e.Systems[i]; system.Also&occasions != 0 {
			system.Run()
		}
	}
}

// runDue runs the systems of this tick, with those of some stages of the town step.
func (e *Engine) runDue(stages Stages) {
	if e.Timer != nil {
		e.Timer.BeginStep()
	}
	for i := range e.Systems {
		system := &e.Systems[i]
		if due := system.In&stages != 0 || system.Every > 0 && e.World.Tick%system.Every == 0; !due {
			continue
		}
		system.Run()
		if e.Timer != nil {
			e.Timer.EndSystem(i)
		}
	}
	if e.Timer != nil {
		e.Timer.EndStep()
	}
}
