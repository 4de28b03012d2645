package history

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// A record of a small game has a checkpoint for each of its last days: half an hour
// of play. That of a large one would be too big with them.
const (
	recordedDays       = 8
	largestRecordedDay = 2 << 20 // bytes of state
)

// Summary tells the game from others.
func (g *Game) Summary() protocol.Summary {
	w := g.World
	return protocol.Summary{Seed: w.Settings.Seed, Tick: w.Tick, People: int32(w.Identities.Len()), Thumbnail: viewer.Thumbnail(w)}
}

// Record returns all that a save holds. It shares nothing that the game will change.
func (g *Game) Record() *state.Record {
	w, h := g.World, &g.history
	past := state.History{Simulation: Version, Start: h.start, Log: slices.Clip(h.log), Deaths: slices.Clone(h.deaths), Readings: slices.Clone(h.readings)}
	tables := len(w.TableNames())
	for _, d := range h.digests {
		past.Digests = append(past.Digests, state.Digest{Tick: d.tick, Sums: d.sums[:tables]})
	}
	last := h.start.Tick
	for ago := protocol.Tick(recordedDays); ago > 0; ago-- {
		if c := h.checkpoints.Latest(w.Tick - ago*protocol.TicksPerDay); c != nil && c.Tick > last && c.Size <= largestRecordedDay {
			past.Checkpoints, last = append(past.Checkpoints, c.Moment()), c.Tick
		}
	}
	return &state.Record{Summary: g.Summary(), Rules: w.Rules.Text(), State: w.Export(), Pending: slices.Clip(g.pending), History: past}
}

// Restore carries on from a record exactly as the game that made it would have.
// If another Version recorded its history, that starts again from its state.
func Restore(record *state.Record, schedule engine.Schedule) (g *Game, err error) {
	// No bad file should get this far, but none may end the game that is in play.
	crash := Catch(func() { g, err = restore(record, schedule) })
	if crash != nil {
		return nil, fmt.Errorf("loading it caused a panic: %s", crash.Cause)
	}
	return g, err
}

func restore(record *state.Record, schedule engine.Schedule) (*Game, error) {
	r, err := rules.Parse("its rules", record.Rules)
	if err != nil {
		return nil, err
	}
	w, err := world.Restore(r, record.State)
	if err == nil {
		err = vetHistory(w, record)
	}
	if err != nil {
		return nil, fmt.Errorf("not a possible game: %w", err)
	}
	g, past := &Game{Engine: engine.New(w, schedule), history: newHistory()}, &record.History
	h := &g.history
	g.pending, h.log, h.deaths = record.Pending, slices.Clip(past.Log), append(h.deaths, past.Deaths...)
	h.readings = append(h.readings, past.Readings...)
	if past.Simulation != Version {
		h.start = g.moment()
		return g, nil
	}
	h.start = past.Start
	for _, stored := range past.Digests {
		d := digest{tick: stored.Tick}
		copy(d.sums[:], stored.Sums)
		h.digests = append(h.digests, d)
	}
	for _, m := range past.Checkpoints {
		h.checkpoints.Add(m)
	}
	return g, nil
}

// vetHistory finds what would make a replay go astray. Whether it comes to the
// record's state is for Verify to say.
func vetHistory(w *world.World, record *state.Record) error {
	past := &record.History
	commandTick := func(c protocol.TimedCommand) protocol.Tick { return c.Tick }
	switch s := &record.Summary; {
	case s.Seed != w.Settings.Seed || s.Tick != w.Tick || int(s.People) != w.Identities.Len():
		return errors.New("its header is of another game or tick")
	case !slices.IsSortedFunc(record.Pending, byTick) || !inOrder(past.Log, 0, w.Tick, commandTick):
		return errors.New("its commands are out of order")
	case len(past.Deaths) > mostEntries || !inOrder(past.Deaths, 0, w.Tick, func(d protocol.Death) protocol.Tick { return d.Tick }),
		slices.ContainsFunc(past.Deaths, func(d protocol.Death) bool { return d.Cause >= protocol.ReasonCount || !w.OnMap(d.Spot.At) }):
		return errors.New("its list of deaths is impossible")
	case !possibleReadings(past.Readings, w.Tick):
		return errors.New("its readings of goods and power are impossible")
	case past.Simulation != Version:
		return nil
	case len(past.Digests) > mostEntries || !inOrder(past.Digests, past.Start.Tick, w.Tick, func(d state.Digest) protocol.Tick { return d.Tick }),
		slices.ContainsFunc(past.Digests, func(d state.Digest) bool { return len(d.Sums) != len(record.State) }):
		return errors.New("its digests are impossible")
	case len(past.Checkpoints) > recordedDays || !inOrder(past.Checkpoints, past.Start.Tick+1, w.Tick, func(m state.Moment) protocol.Tick { return m.Tick }):
		return errors.New("its checkpoints are too many, or out of order")
	}
	for _, m := range slices.Concat([]state.Moment{past.Start}, past.Checkpoints) {
		if m.Commands < 0 || int(m.Commands) > len(past.Log) ||
			!inOrder(past.Log[:m.Commands], 0, m.Tick, commandTick) || !inOrder(past.Log[m.Commands:], m.Tick, w.Tick, commandTick) {
			return fmt.Errorf("its state at tick %d does not fit its commands", m.Tick)
		}
		if err := w.VetEarlier(m.State, m.Tick); err != nil {
			return fmt.Errorf("its state at tick %d: %w", m.Tick, err)
		}
	}
	return nil
}

func inOrder[T any](items []T, first, last protocol.Tick, tick func(T) protocol.Tick) bool {
	return len(items) == 0 || tick(items[0]) >= first && tick(items[len(items)-1]) <= last &&
		slices.IsSortedFunc(items, func(a, b T) int { return cmp.Compare(tick(a), tick(b)) })
}
