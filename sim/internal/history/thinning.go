package history

import (
	"reflect"
	"slices"

	"hearthgrid/internal/commandkey"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// LogLimits bound a log. When it reaches either, its older half is dropped.
type LogLimits struct {
	Commands  int
	TextBytes int // of the names and other text in its commands, and of their refusals
}

// defaultLogLimits are those that docs/replay.md states.
var defaultLogLimits = LogLimits{Commands: 400_000, TextBytes: 64 << 20}

// logWeight measures a log as it grows.
type logWeight struct {
	entries, textBytes int // as far as it has been measured
	half               int // how many entries it took to reach half of a limit; 0 until then
}

func (w *logWeight) catchUp(log []protocol.TimedCommand, limits LogLimits) {
	for w.entries < len(log) {
		w.textBytes += textBytes(&log[w.entries])
		w.entries++
		if w.half == 0 && (2*w.entries >= limits.Commands || 2*w.textBytes >= limits.TextBytes) {
			w.half = w.entries
		}
	}
}

func textBytes(entry *protocol.TimedCommand) int {
	bytes := len(entry.Refusal)
	for _, key := range commandkey.All() {
		if key.Type.Kind() == reflect.String {
			bytes += key.In(&entry.Command).Len()
		}
	}
	return bytes
}

// makeRoom comes before each new command. Which entries it drops depends only on the log, so a
// report is the same whether or not the game was saved and loaded on the way.
func (g *Game) makeRoom() {
	h := &g.history
	h.weight.catchUp(h.log, g.LogLimits)
	if len(h.log) >= g.LogLimits.Commands || h.weight.textBytes >= g.LogLimits.TextBytes {
		if int(h.start.Commands) < h.weight.half {
			h.moveStart(g.firstMomentFrom(h.weight.half))
		}
		h.dropCommands(h.weight.half)
		h.weight.catchUp(h.log, g.LogLimits)
	}
	// A checkpoint from half way keeps the newer half of the log fit to replay.
	if half := int32(h.weight.half); h.start.Commands < half && !g.orderedThisTick() && h.checkpoints.FirstFrom(half) == nil {
		h.checkpoints.Add(g.moment())
	}
}

func (g *Game) orderedThisTick() bool {
	log := g.history.log
	return len(log) > 0 && log[len(log)-1].Tick == g.Tick()
}

// firstMomentFrom returns the earliest moment at hand that follows some of the log's commands.
// If they reach into the present tick, that is the present, part of the way through its commands.
func (g *Game) firstMomentFrom(commands int) state.Moment {
	if c := g.history.checkpoints.FirstFrom(int32(commands)); c != nil {
		return c.Moment()
	}
	return g.moment()
}

// moveStart gives up replaying what came before a moment, and archives the old start.
func (h *history) moveStart(to state.Moment) {
	h.gaps = h.gaps.extendedTo(to.Tick, protocol.Thinned)
	if h.start.Tick < to.Tick {
		h.start.Dropped = h.dropped
		h.archive = append(slices.Clip(h.archive), h.start).bounded(h.gaps)
	}
	h.start = to
	h.digests = h.digests.after(to.Tick)
}

// dropCommands removes the log's oldest entries, which must all be before the start. It
// changes no slice in place, as records and replays share them.
func (h *history) dropCommands(count int) {
	h.archive = slices.Clone(h.archive)
	for i := range h.archive {
		m := &h.archive[i]
		gone := min(int(m.Commands), count)
		m.Dropped = plus(m.Dropped, h.log[:gone])
		m.Commands -= int32(gone)
	}
	h.start.Commands -= int32(count)
	h.checkpoints = h.checkpoints.After(h.start.Tick, int32(count))
	h.dropped = plus(h.dropped, h.log[:count])
	h.marks = spacedOut(AppendOrderTicks(slices.Clone(h.marks), h.log[:count]))
	h.log, h.weight = slices.Clone(h.log[count:]), logWeight{}
}

func plus(count state.CommandCount, entries []protocol.TimedCommand) state.CommandCount {
	for i := range entries {
		count.Given++
		if entries[i].Refusal != "" {
			count.Refused++
		}
	}
	return count
}

// AppendOrderTicks appends, once each, the ticks at which any of a log's commands was obeyed.
func AppendOrderTicks(ticks []protocol.Tick, log []protocol.TimedCommand) []protocol.Tick {
	for i := range log {
		if n := len(ticks); log[i].Refusal == "" && (n == 0 || ticks[n-1] != log[i].Tick) {
			ticks = append(ticks, log[i].Tick)
		}
	}
	return ticks
}

// spacedOut keeps the first of the ticks in each span of time, and doubles that span until
// no more than mostEntries are left. It overwrites its argument.
func spacedOut(ticks []protocol.Tick) []protocol.Tick {
	for span := protocol.Tick(2); len(ticks) > mostEntries; span *= 2 {
		ticks = slices.CompactFunc(ticks, func(a, b protocol.Tick) bool { return a/span == b/span })
	}
	return slices.Clone(ticks)
}
