package history

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Replay is a game going through part of its history again.
type Replay struct {
	Game   *Game
	script []protocol.TimedCommand // the rest of the log
	later  []protocol.TimedCommand // what is still to come at the end of it
}

// ReplayTowards starts a replay at the last stored moment that is no later than a tick.
func (g *Game) ReplayTowards(tick protocol.Tick) (*Replay, error) {
	return g.replayFrom(g.history.latest(tick))
}

// ReplayStart returns the tick at which ReplayTowards would start.
func (g *Game) ReplayStart(tick protocol.Tick) protocol.Tick { return g.history.latestTick(tick) }

func (g *Game) replayFrom(m state.Moment) (*Replay, error) {
	w, err := world.Restore(g.World.Rules, m.State)
	if err != nil {
		return nil, fmt.Errorf("its state at tick %d is not a possible game: %w", m.Tick, err)
	}
	w.Annals = g.World.Annals.Until(m)
	then := &Game{Engine: g.WithWorld(w), Ruleset: g.Ruleset, Mods: g.Mods, LogLimits: g.LogLimits, history: g.history.until(m)}
	return &Replay{Game: then, script: g.history.log[m.Commands:], later: g.pending}, nil
}

// applyCommands gives the commands of the present tick. It reports whether each was accepted
// or refused as it was the first time.
func (r *Replay) applyCommands() (alike bool) {
	alike = true
	for len(r.script) > 0 && r.script[0].Tick <= r.Game.Tick() {
		entry := r.script[0]
		r.script = r.script[1:]
		refused := r.Game.apply(entry.Command, entry.Scripted) != nil
		alike = alike && refused == (entry.Refusal != "")
	}
	return alike
}

// Step plays one tick as it was played before. It must not be called on a moment of
// the archive, as the log from there is another version's or is incomplete.
func (r *Replay) Step() {
	r.applyCommands()
	r.Game.Step()
	r.Game.Checkpoint()
}

// Branch ends the replay, and returns a game of its own from here on. Of the rest
// of the log, only what a scenario scripted is still to come.
func (r *Replay) Branch() *Game {
	g := r.Game
	g.history.checkpoints = g.history.checkpoints.Until(g.Tick())
	g.pending = slices.Concat(asPending(r.script, func(c protocol.TimedCommand) bool { return c.Scripted }), r.later)
	slices.SortStableFunc(g.pending, byTick) // a file may hold commands that are overdue
	return g
}

// asPending turns some entries of a log back into commands to come.
func asPending(log []protocol.TimedCommand, wanted func(protocol.TimedCommand) bool) (pending []protocol.TimedCommand) {
	for _, entry := range log {
		if wanted(entry) {
			pending = append(pending, protocol.TimedCommand{Tick: entry.Tick, Command: entry.Command})
		}
	}
	return pending
}

// Earliest returns the tick at which the part of the history that can be replayed starts.
func (g *Game) Earliest() protocol.Tick { return g.history.start.Tick }

// Rewind returns the game as it was at a tick, before that tick's commands, and
// leaves g as it is. progress, if any, is told each tick that is reached.
func (g *Game) Rewind(tick protocol.Tick, progress func(protocol.Tick)) (*Game, error) {
	if g.Reachable(tick) != tick {
		return nil, g.unreachable(tick)
	}
	r, err := g.ReplayTowards(tick)
	if err != nil {
		return nil, err
	}
	for r.Game.Tick() < tick {
		r.Step()
		if progress != nil {
			progress(r.Game.Tick())
		}
	}
	return r.Branch(), nil
}

// unreachable returns an error that names the ticks which can be reached.
func (g *Game) unreachable(tick protocol.Tick) error {
	if g.Earliest() == 0 {
		return fmt.Errorf("its history is of ticks 0 to %d, which leaves out tick %d", g.Tick(), tick)
	}
	var reachable []string
	for _, archived := range g.Archived() {
		reachable = append(reachable, fmt.Sprint(archived))
	}
	replayable := fmt.Sprint(g.Earliest())
	if g.Tick() > g.Earliest() {
		replayable += fmt.Sprint(" to ", g.Tick())
	}
	var reasons strings.Builder
	for _, gap := range g.Gaps() {
		var why string
		switch gap.Cause {
		case protocol.Thinned:
			why = "thinned out of a long history"
		case protocol.OtherRules:
			why = "played under other rules"
		default:
			why = "played by another version of the simulation"
		}
		fmt.Fprintf(&reasons, "Ticks %d to %d were %s. ", gap.From, gap.To, why)
	}
	return fmt.Errorf("tick %d cannot be reached. %sOf those, only the stored moments remain. These ticks can be reached: %s",
		tick, &reasons, strings.Join(append(reachable, replayable), ", "))
}
