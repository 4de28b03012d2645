package history

import (
	"errors"
	"slices"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

const (
	digestInterval = 20 * protocol.TicksPerSecond
	// mostUnknownTables bounds the memory that a save's list of tables can ask for.
	mostUnknownTables = 256
)

// digests are the sums of a game's tables at intervals. They have room for
// mostEntries from the start, so adding one never allocates.
type digests struct {
	// tables are the world's in its order, and then any that only a loaded save named.
	// A table that the world or the save lacks has the sum 0.
	tables []string
	ticks  []protocol.Tick
	sums   []state.Sum // a row of len(tables) for each tick
}

func newDigests(tables []string) digests {
	return digests{tables, make([]protocol.Tick, 0, mostEntries), make([]state.Sum, 0, mostEntries*len(tables))}
}

func (d *digests) row(i int) []state.Sum { return d.sums[i*len(d.tables) : (i+1)*len(d.tables)] }

// add records the world as it is now.
func (d *digests) add(e *engine.Engine) {
	d.ticks = append(thinned(d.ticks, 1), e.Tick())
	d.sums = d.appendSums(thinned(d.sums, len(d.tables)), e)
}

// appendSums appends a row for a world.
func (d *digests) appendSums(sums []state.Sum, e *engine.Engine) []state.Sum {
	end := len(sums) + len(d.tables)
	sums = e.World.AppendSums(sums, e.Crew)
	for len(sums) < end {
		sums = append(sums, 0)
	}
	return sums
}

// sumsOf returns a row for an image.
func (d *digests) sumsOf(image state.Image) []state.Sum {
	sums := make([]state.Sum, len(d.tables))
	for i, name := range d.tables {
		if table := image.Table(name); table != nil {
			sums[i] = table.Sum()
		}
	}
	return sums
}

// until returns a copy of the digests that are no later than a tick.
func (d *digests) until(tick protocol.Tick) digests {
	count, _ := slices.BinarySearch(d.ticks, tick+1)
	then := newDigests(d.tables)
	then.ticks = append(then.ticks, d.ticks[:count]...)
	then.sums = append(then.sums, d.sums[:count*len(d.tables)]...)
	return then
}

// after returns a copy of the digests that are later than a tick.
func (d *digests) after(tick protocol.Tick) digests {
	count, _ := slices.BinarySearch(d.ticks, tick+1)
	later := newDigests(d.tables)
	later.ticks = append(later.ticks, d.ticks[count:]...)
	later.sums = append(later.sums, d.sums[count*len(d.tables):]...)
	return later
}

// export returns a copy for a record.
func (d *digests) export() (exported []state.Digest) {
	for i, tick := range d.ticks {
		exported = append(exported, state.Digest{Tick: tick, Sums: slices.Clone(d.row(i))})
	}
	return exported
}

var errImpossibleDigests = errors.New("its digests are impossible")

// restoreDigests matches a record's sums to the world's tables by name.
func restoreDigests(w *world.World, record *state.Record) (digests, error) {
	past := &record.History
	stored := past.Tables
	if len(stored) == 0 {
		for _, table := range record.State {
			stored = append(stored, table.Name)
		}
	}
	if len(past.Digests) > mostEntries || !inOrder(past.Digests, past.Start.Tick, w.Tick, func(d state.Digest) protocol.Tick { return d.Tick }) ||
		slices.ContainsFunc(past.Digests, func(d state.Digest) bool { return len(d.Sums) != len(stored) }) {
		return digests{}, errImpossibleDigests
	}

	tables := w.TableNames()
	mostTables := len(tables) + mostUnknownTables
	positions := make([]int, 0, len(tables)) // in tables, of each stored sum
	for _, name := range stored {
		if !slices.Contains(tables, name) {
			tables = append(tables, name)
		}
		position := slices.Index(tables, name)
		if len(tables) > mostTables || slices.Contains(positions, position) {
			return digests{}, errImpossibleDigests
		}
		positions = append(positions, position)
	}

	d := newDigests(tables)
	d.sums = d.sums[:len(past.Digests)*len(tables)]
	for i, digest := range past.Digests {
		d.ticks = append(d.ticks, digest.Tick)
		for j, sum := range digest.Sums {
			d.row(i)[positions[j]] = sum
		}
	}
	return d, nil
}
