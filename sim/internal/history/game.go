// Package history is a game that remembers its course: the log of commands, the
// checkpoints and the digests from which it is saved, replayed, verified and
// recovered after a panic. It may import engine and what that imports, but not
// runner, and it reads no clock.
package history

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/checkpoint"
	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// defaultRuleset is that of a game or a record that names none.
const defaultRuleset = "classic"

// Game is an engine with its history and the commands still to come. Its Apply and
// Step take the place of the engine's, which record nothing.
type Game struct {
	*engine.Engine
	Ruleset   string      // its name, which is carried along and never acted on
	Mods      []state.Mod // likewise
	LogLimits LogLimits

	history  history
	pending  []protocol.TimedCommand // sorted by tick
	applying bool                    // the last command of the log is being carried out
}

// Begin starts a history at the engine's present state. The script's commands are
// given as their ticks come.
func Begin(e *engine.Engine, script []protocol.TimedCommand) *Game {
	g := &Game{Engine: e, Ruleset: defaultRuleset, LogLimits: defaultLogLimits, history: newHistory(newDigests(e.World.TableNames())), pending: slices.SortedStableFunc(slices.Values(script), byTick)}
	e.World.Annals = annals.New(e.Tick())
	g.history.start = g.moment()
	return g
}

func byTick(a, b protocol.TimedCommand) int { return cmp.Compare(a.Tick, b.Tick) }

// Commands returns how many have been given, the refused and the dropped ones too.
func (g *Game) Commands() int { return int(g.history.dropped.Given) + len(g.history.log) }

// KeptLog returns the commands that follow the Dropped, refused ones too. The caller must not change it.
func (g *Game) KeptLog() []protocol.TimedCommand { return g.history.log }

// Dropped counts the oldest commands, which thinning has taken out of the log.
func (g *Game) Dropped() state.CommandCount { return g.history.dropped }

// Marks returns some of the ticks at which the Dropped were obeyed. The caller must not change it.
func (g *Game) Marks() []protocol.Tick { return g.history.marks }

// Deaths returns those for the timeline. The next step may overwrite the slice.
func (g *Game) Deaths() []protocol.Death { return g.history.deaths }

// Readings returns the points of the plots. The next step may overwrite the slice.
func (g *Game) Readings() []protocol.Reading { return g.history.readings }

// Checkpoints returns the store of the game's checkpoints.
func (g *Game) Checkpoints() *checkpoint.Store { return g.history.checkpoints }

// Apply gives an order now, and logs it. The error is why it was refused.
func (g *Game) Apply(c protocol.Command) error {
	g.makeRoom()
	return g.apply(c, false)
}

// apply logs a command first, so that the log has it even if it causes a panic.
func (g *Game) apply(c protocol.Command, scripted bool) error {
	h := &g.history
	h.log = append(h.log, protocol.TimedCommand{Tick: g.Tick(), Command: c, Scripted: scripted})
	g.applying = true
	err := g.Engine.Apply(c)
	g.applying = false
	if err != nil {
		h.log[len(h.log)-1].Refusal = err.Error()
		g.World.Annals.Log.Add(annals.Refusals, protocol.Refused(g.Tick(), err.Error())) // A replay logs it again, though it tells nobody.
	}
	return err
}

// NotifyRefusal makes a notice of a refusal, unless that is nil.
func (g *Game) NotifyRefusal(refusal error) {
	if refusal != nil {
		g.World.Notices.Add(protocol.Refused(g.Tick(), refusal.Error()))
	}
}

// Step applies the commands that are due and advances the game by one tick.
func (g *Game) Step() {
	for len(g.pending) > 0 && g.pending[0].Tick <= g.Tick() {
		g.makeRoom()
		due := g.pending[0].Command
		g.pending = g.pending[1:]
		refusal := g.apply(due, true)
		g.NotifyRefusal(refusal)
	}
	g.Engine.Step()
	g.takeReading()
	g.history.recordStep(g.Engine)
}
