// Package sim is a game of Hearthgrid: made from a Setup or a saved record,
// stepped tick by tick, and changed only by commands. The same start and
// commands give the same state everywhere. It knows nothing of the window, the
// art or the save files.
package sim

import (
	"cmp"
	"fmt"

	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/internal/systems/people"
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Game is one colony. It is not safe for concurrent use: see Runner.
type Game struct {
	world    *world.World
	crew     crew.Crew
	census   *census.Census
	people   *people.Systems
	economy  *economy.Systems
	town     *town.Systems
	schedule []system
	meter    *Meter // nil unless steps are being timed
	history  history
	pending  []protocol.TimedCommand // by tick
	obeying  bool                    // the last command of the log is being carried out
	checked  uint64                  // the map's edits when StepChecked last verified it
}

func newGame(w *world.World) *Game {
	g := &Game{world: w, history: newHistory()}
	g.census = census.New(w, &g.crew)
	g.people, g.economy, g.town = people.New(w, g.census, &g.crew), economy.New(w, g.census, &g.crew), town.New(w, g.census)
	g.schedule = g.systems()
	return g
}

// Tick returns the number of steps that the game has taken.
func (g *Game) Tick() protocol.Tick { return g.world.Tick }

// Commands returns how many it has been given, the refused ones too.
func (g *Game) Commands() int { return len(g.history.log) }

// SetWorkers sets how many goroutines a step may use. It changes no outcome.
func (g *Game) SetWorkers(n int) { g.crew.SetSize(n) }

// Apply gives an order now, and logs it. The error is why it was refused, in
// which case the game is as it was.
func (g *Game) Apply(c protocol.Command) error { return g.obey(c, false) }

// obey logs a command first, so that the log has it even if it causes a panic.
func (g *Game) obey(c protocol.Command, scripted bool) error {
	w, h := g.world, &g.history
	h.log, g.obeying = append(h.log, protocol.TimedCommand{Tick: w.Tick, Command: c, Scripted: scripted}), true
	err := orders.Apply(w, c)
	if err != nil {
		h.log[len(h.log)-1].Refusal = err.Error()
	} else {
		g.survey()
	}
	g.obeying = false
	return err
}

// announce makes a notice of a refusal, if there was one.
func (g *Game) announce(refusal error) {
	if refusal != nil {
		g.world.Notices.Add(protocol.Refused(g.Tick(), refusal.Error()))
	}
}

// Step applies the commands that are due and advances the game by one tick.
func (g *Game) Step() {
	w := g.world
	for len(g.pending) > 0 && g.pending[0].Tick <= w.Tick {
		due := g.pending[0].Command
		g.pending = g.pending[1:]
		g.announce(g.obey(due, true))
	}
	if g.meter != nil {
		g.runMetered()
	} else {
		g.run()
	}
	g.takeReading()
	w.Tick++
	g.history.note(w)
}

func (g *Game) run() {
	for _, system := range g.schedule {
		if g.world.Tick%system.every == 0 {
			system.run()
		}
	}
}

// tilesCheckedPerTick spaces the checks of the whole map by its area.
const tilesCheckedPerTick = 512

// StepChecked is Step, and then verifies the invariants that are due: footing
// on every tick, entities once a town step and after commands, and the map's
// caches now and then if it has been edited.
func (g *Game) StepChecked() error {
	w, commands := g.world, len(g.history.log)
	g.Step()
	mapInterval := protocol.Tick(len(w.Terrain.Ground)/tilesCheckedPerTick) + world.TownStep
	switch {
	case w.Tick%mapInterval == 0 && w.Edits+w.PowerEdits != g.checked:
		g.checked = w.Edits + w.PowerEdits
		return g.Check()
	case w.Tick%world.TownStep == 1 || len(g.history.log) > commands:
		return g.broken(w.CheckEntities())
	default:
		return g.broken(w.CheckFooting())
	}
}

// Check verifies every invariant, and names the first that is broken.
func (g *Game) Check() error {
	if err := g.world.CheckEntities(); err != nil {
		return g.broken(err)
	}
	return g.broken(cmp.Or(g.world.CheckMap(), g.town.Check()))
}

func (g *Game) broken(invariant error) error {
	if invariant == nil {
		return nil
	}
	return fmt.Errorf("invariant broken at tick %d: %w", g.world.Tick, invariant)
}
