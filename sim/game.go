// Package sim is a game of Hearthgrid: made from a Setup or a saved record,
// stepped tick by tick, and changed only by commands. The same start and
// commands give the same state everywhere. It knows nothing of the window, the
// art or the save files.
package sim

import (
	"hearthgrid/sim/internal/autoplay"
	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/runner"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Game is one colony. It is not safe for concurrent use: see Runner.
type Game struct {
	inner *history.Game
	world *world.World     // that of inner
	mayor *autoplay.Player // nil until it is needed

	reportCatalog *protocol.Catalog // likewise; unlike one from Catalog, no caller can change it
}

func wrap(g *history.Game) *Game { return &Game{inner: g, world: g.World} }

// begin starts a game in the world that a setup has made.
func begin(w *world.World, setup Setup) *Game {
	e := engine.New(w, schedule)
	e.Run(engine.EachOrder | engine.AfterOrder)
	if setup.People != 0 {
		e.Run(engine.InNewTown)
		e.Run(engine.AfterOrder) // The plants now have their staff.
	}
	appeal.Start(w)
	society.Start(w)
	return wrap(history.Begin(e, setup.Commands))
}

// Tick returns the number of steps that the game has taken.
func (g *Game) Tick() protocol.Tick { return g.world.Tick }

// Commands returns how many it has been given, the refused ones too, however its history has been thinned.
func (g *Game) Commands() int { return g.inner.Commands() }

// DroppedCommands returns how many of the first Commands have gone as a long history was thinned.
func (g *Game) DroppedCommands() int { return int(g.inner.Dropped().Given) }

// SetWorkers sets how many goroutines a step may use. It changes no outcome.
func (g *Game) SetWorkers(n int) { g.inner.Crew.SetSize(n) }

// Apply gives an order now, and logs it. The error is why it was refused, in
// which case the game is as it was.
func (g *Game) Apply(c protocol.Command) error { return g.inner.Apply(c) }

// Step applies the commands that are due and advances the game by one tick.
func (g *Game) Step() {
	if g.mayor != nil {
		g.mayor.Act(g.inner)
	}
	g.inner.Step()
}

// StepChecked is Step, and then verifies the invariants that are due: footing
// on every tick, entities once a town step and after commands, and the map's
// caches now and then if it has been edited.
func (g *Game) StepChecked() error {
	commands := g.Commands()
	g.Step()
	return g.inner.CheckDue(g.Commands() > commands)
}

// Check verifies every invariant, and names the first that is broken.
func (g *Game) Check() error { return g.inner.Check() }

// Meter adds up what a game's steps cost. It is no part of the game.
type Meter struct {
	Systems []protocol.SystemTime // in the order of the schedule
	Trips   int64                 // routes planned
	Ticks   protocol.Tick         // steps taken
}

// Measure returns a meter to which every later step adds.
func (g *Game) Measure() *Meter { return (*Meter)(runner.Measure(g.inner.Engine)) }
