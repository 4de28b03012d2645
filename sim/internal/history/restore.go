package history

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Restore carries on from a record exactly as the game that made it would have.
// If another Version recorded its history, its moments go to the archive, and
// replay starts again from its state.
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
	var h history
	if err == nil {
		w.Annals, err = annals.Restore(&record.History, r, w.Terrain.Bounds(), w.Tick)
	}
	if err == nil {
		h, err = restoreHistory(w, record)
	}
	if err != nil {
		return nil, fmt.Errorf("not a possible game: %w", err)
	}
	return &Game{Engine: engine.New(w, schedule), Ruleset: cmp.Or(record.Ruleset, defaultRuleset), Mods: record.Mods, LogLimits: defaultLogLimits, history: h, pending: record.Pending}, nil
}

func restoreHistory(w *world.World, record *state.Record) (history, error) {
	if err := vetTimeline(w, record); err != nil {
		return history{}, err
	}
	past := &record.History
	var h history
	archived := past.Archive
	if past.Simulation == Version {
		d, err := restoreDigests(w, record)
		if err = cmp.Or(err, vetReplayable(w, past)); err != nil {
			return history{}, err
		}
		h = newHistory(d)
		h.start = past.Start
		for _, m := range past.Checkpoints {
			h.checkpoints.Add(m)
		}
	} else {
		h = newHistory(newDigests(w.TableNames()))
		h.start = state.Moment{Tick: w.Tick, Commands: int32(len(past.Log)), State: w.Export(), Accounts: w.Annals.Accounts.Export()}
		archived = slices.Concat(past.Archive, []state.Moment{past.Start}, past.Checkpoints)
		for i := len(past.Archive); i < len(archived); i++ {
			archived[i].Dropped = past.Dropped
		}
	}
	if !gaps(past.Gaps).possible(h.start.Tick) {
		return history{}, errors.New("the gaps in its history are impossible")
	}
	h.gaps, h.dropped, h.marks = gaps(past.Gaps).reaching(h.start.Tick), past.Dropped, past.Marks
	h.archive = restoreArchive(w, past, archived, h.start)
	h.log = slices.Clip(past.Log)
	h.deaths = append(h.deaths, past.Deaths...)
	h.readings = append(h.readings, past.Readings...)
	return h, nil
}

// vetTimeline checks the parts of a record that are kept whichever version made it.
func vetTimeline(w *world.World, record *state.Record) error {
	past := &record.History
	switch s := &record.Summary; {
	case s.Seed != w.Settings.Seed || s.Tick != w.Tick || int(s.People) != w.Identities.Len():
		return errors.New("its header is of another game or tick")
	case !slices.IsSortedFunc(record.Pending, byTick) || !inOrder(past.Log, 0, w.Tick, commandTick):
		return errors.New("its commands are out of order")
	case !possibleCount(past.Dropped) || len(past.Marks) > mostEntries || !inOrder(past.Marks, 0, w.Tick, func(t protocol.Tick) protocol.Tick { return t }):
		return errors.New("what it says of its dropped commands is impossible")
	case len(past.Deaths) > mostEntries || !inOrder(past.Deaths, 0, w.Tick, func(d protocol.Death) protocol.Tick { return d.Tick }),
		slices.ContainsFunc(past.Deaths, func(d protocol.Death) bool { return d.Cause >= protocol.ReasonCount || !w.OnMap(d.Spot.At) }):
		return errors.New("its list of deaths is impossible")
	case !possibleReadings(past.Readings, w.Tick):
		return errors.New("its readings of goods and power are impossible")
	}
	return nil
}

// vetReplayable finds what would make a replay go astray. Whether it comes to the
// record's state is for Verify to say.
func vetReplayable(w *world.World, past *state.History) error {
	if len(past.Checkpoints) > recordedDays || !inOrder(past.Checkpoints, past.Start.Tick+1, w.Tick, func(m state.Moment) protocol.Tick { return m.Tick }) {
		return errors.New("its checkpoints are too many, or out of order")
	}
	for _, m := range slices.Concat([]state.Moment{past.Start}, past.Checkpoints) {
		if err := vetMoment(w, past.Log, m); err != nil {
			return err
		}
	}
	return nil
}

// vetMoment says why a moment cannot be an earlier one of a game with this log.
func vetMoment(w *world.World, log []protocol.TimedCommand, m state.Moment) error {
	if m.Commands < 0 || int(m.Commands) > len(log) ||
		!inOrder(log[:m.Commands], 0, m.Tick, commandTick) || !inOrder(log[m.Commands:], m.Tick, w.Tick, commandTick) {
		return fmt.Errorf("its state at tick %d does not fit its commands", m.Tick)
	}
	if err := cmp.Or(w.CheckEarlier(m.State, m.Tick), annals.CheckAccounts(m.Accounts, w.Rules, w.Terrain.Bounds(), m.Tick)); err != nil {
		return fmt.Errorf("its state at tick %d: %w", m.Tick, err)
	}
	return nil
}

// possibleCount leaves a count so far from overflowing that no game could take it there.
func possibleCount(c state.CommandCount) bool {
	return c.Refused >= 0 && c.Refused <= c.Given && c.Given <= math.MaxInt64/2
}

func commandTick(c protocol.TimedCommand) protocol.Tick { return c.Tick }

func inOrder[T any](items []T, first, last protocol.Tick, tick func(T) protocol.Tick) bool {
	return len(items) == 0 || tick(items[0]) >= first && tick(items[len(items)-1]) <= last &&
		slices.IsSortedFunc(items, func(a, b T) int { return cmp.Compare(tick(a), tick(b)) })
}
