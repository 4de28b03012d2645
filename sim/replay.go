package sim

import (
	"fmt"
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// replay is a game going through part of its history again.
type replay struct {
	game   *Game
	script []protocol.TimedCommand // the rest of the log
	later  []protocol.TimedCommand // what is still to come at the end of it
}

func (g *Game) replayFrom(m state.Moment) (*replay, error) {
	w, err := world.Restore(g.world.Rules, m.State)
	if err != nil {
		return nil, fmt.Errorf("its state at tick %d is not a possible game: %w", m.Tick, err)
	}
	then := newGame(w)
	then.history = g.history.until(m)
	then.SetWorkers(g.crew.Size())
	return &replay{game: then, script: g.history.log[m.Commands:], later: g.pending}, nil
}

// giveOrders gives those of the present tick. It reports whether each was obeyed
// or refused as it was the first time.
func (r *replay) giveOrders() (alike bool) {
	alike = true
	for len(r.script) > 0 && r.script[0].Tick <= r.game.Tick() {
		entry := r.script[0]
		r.script = r.script[1:]
		refused := r.game.obey(entry.Command, entry.Scripted) != nil
		alike = alike && refused == (entry.Refusal != "")
	}
	return alike
}

func (r *replay) step() {
	r.giveOrders()
	r.game.Step()
	r.game.Checkpoint()
}

// branch ends the replay, and returns a game of its own from here on. Of the rest
// of the log, only what a scenario scripted is still to come.
func (r *replay) branch() *Game {
	g := r.game
	g.history.checkpoints = g.history.checkpoints.Until(g.Tick())
	g.pending = slices.Concat(toCome(r.script, func(c protocol.TimedCommand) bool { return c.Scripted }), r.later)
	slices.SortStableFunc(g.pending, byTick) // a file may hold commands that are overdue
	return g
}

// toCome turns some entries of a log back into commands to come.
func toCome(log []protocol.TimedCommand, wanted func(protocol.TimedCommand) bool) (pending []protocol.TimedCommand) {
	for _, entry := range log {
		if wanted(entry) {
			pending = append(pending, protocol.TimedCommand{Tick: entry.Tick, Command: entry.Command})
		}
	}
	return pending
}

// Earliest returns the tick at which the game's history starts.
func (g *Game) Earliest() protocol.Tick { return g.history.start.Tick }

// Rewind returns the game as it was at a tick, before that tick's commands, and
// leaves g as it is. progress, if any, is told each tick that is reached.
func (g *Game) Rewind(tick protocol.Tick, progress func(protocol.Tick)) (*Game, error) {
	if tick < g.Earliest() || tick > g.Tick() {
		return nil, fmt.Errorf("its history is of ticks %d to %d, which leaves out tick %d", g.Earliest(), g.Tick(), tick)
	}
	r, err := g.replayFrom(g.history.latest(tick))
	if err != nil {
		return nil, err
	}
	for r.game.Tick() < tick {
		if r.step(); progress != nil {
			progress(r.game.Tick())
		}
	}
	return r.branch(), nil
}
