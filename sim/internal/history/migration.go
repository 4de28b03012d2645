package history

import (
	"slices"

	"hearthgrid/sim/internal/deprecated"
	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// Migrate returns the game as it goes on in an engine with other rules, and uses up g. The timeline, the plots
// and the annals are kept. No earlier moment is, as a game has only one set of rules to read them by.
func (g *Game) Migrate(e *engine.Engine, numbers *rules.Renumbering) *Game {
	w, past := e.World, &g.history
	w.Annals = g.World.Annals
	w.Annals.Migrate(numbers)
	h := newHistory(newDigests(w.TableNames()))
	h.log, h.dropped, h.marks = slices.Clip(past.log), past.dropped, past.marks
	if w.Tick > 0 || g.Commands() > 0 {
		h.gaps = h.gaps.extendedTo(w.Tick, protocol.OtherRules)
	}
	h.deaths = append(h.deaths, past.deaths...)
	for _, reading := range past.readings {
		reading.Held = protocol.Amounts(rules.Moved(numbers.Goods, reading.Held[:]))
		deprecated.FillReading(&reading)
		h.readings = append(h.readings, reading)
	}
	now := &Game{Engine: e, LogLimits: g.LogLimits, history: h, pending: g.pending}
	now.history.start = now.moment()
	return now
}
