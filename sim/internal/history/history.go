package history

import (
	"slices"

	"hearthgrid/sim/internal/checkpoint"
	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Version is sim.Version. Raise it whenever the same state, rules and commands would
// come to something else.
const Version = 5

const (
	// deathSpacing is the least time between two recorded deaths of one cause.
	deathSpacing = 5 * protocol.TicksPerSecond
	// mostEntries bounds the digests, the deaths and the marks of however long a game.
	mostEntries = 1024
)

var checkpointLimits = checkpoint.Limits{Bytes: 128 << 20, Count: 256}

// history is how a game came about. No outcome depends on it.
type history struct {
	archive     archive
	start       state.Moment // from which this version can replay the log
	gaps        gaps
	dropped     state.CommandCount // from the front of the log
	marks       []protocol.Tick    // some of the ticks at which those were obeyed; shared, and never written again
	log         []protocol.TimedCommand
	weight      logWeight
	digests     digests
	deaths      []protocol.Death
	readings    []protocol.Reading
	checkpoints *checkpoint.Store
}

func newHistory(d digests) history {
	return history{
		digests: d, deaths: make([]protocol.Death, 0, mostEntries),
		readings: make([]protocol.Reading, 0, mostReadings), checkpoints: checkpoint.NewStore(checkpointLimits),
	}
}

// recordStep is called after each step.
func (h *history) recordStep(e *engine.Engine) {
	w := e.World
	w.Annals.Accounts.Reach(w.Tick)
	if w.Tick%digestInterval == 0 {
		h.digests.add(e)
	}
	if death := w.LastDeath; death.Spot.Person != 0 && death.Tick == w.Tick-1 && !h.justRecorded(death) {
		h.deaths = append(thinned(h.deaths, 1), death)
	}
}

func (h *history) justRecorded(death protocol.Death) bool {
	for _, old := range slices.Backward(h.deaths) {
		if recent := death.Tick-old.Tick < deathSpacing; !recent || old.Cause == death.Cause {
			return recent
		}
	}
	return false
}

// thinned makes room in a full list, by dropping every other entry of its older half.
// An entry is width items long.
func thinned[T any](list []T, width int) []T {
	if len(list) < mostEntries*width {
		return list
	}
	const half = mostEntries / 2
	for i := range half / 2 {
		copy(list[i*width:(i+1)*width], list[(2*i+1)*width:])
	}
	return slices.Delete(list, half/2*width, half*width)
}

// until returns the history that the game had at one of its moments. The two share
// their checkpoints, which hold for both until either is given an order of its own.
// At a moment of the archive, the history that can be replayed starts anew.
func (h *history) until(m state.Moment) history {
	then := newHistory(h.digests.until(m.Tick))
	then.archive, then.log = h.archive.before(m.Tick), slices.Clip(h.log[:m.Commands])
	if m.Tick < h.start.Tick {
		then.start = state.Moment{Tick: m.Tick, Commands: m.Commands, State: m.State, Accounts: m.Accounts}
		then.gaps, then.dropped = h.gaps.until(m.Tick, m.Dropped.Given > 0), m.Dropped
		earlier, _ := slices.BinarySearch(h.marks, m.Tick)
		then.marks = h.marks[:earlier]
	} else {
		then.start, then.checkpoints = h.start, h.checkpoints
		then.gaps, then.dropped, then.marks = h.gaps, h.dropped, h.marks
	}
	then.deaths = slices.DeleteFunc(append(then.deaths, h.deaths...), func(d protocol.Death) bool { return d.Tick >= m.Tick })
	then.readings = slices.DeleteFunc(append(then.readings, h.readings...), func(r protocol.Reading) bool { return r.Tick >= m.Tick })
	return then
}

// latestTick returns the tick of latest, without the cost of unpacking it.
func (h *history) latestTick(tick protocol.Tick) protocol.Tick {
	if c := h.checkpoints.Latest(tick); c != nil {
		return c.Tick
	}
	return h.latestUnpacked(tick).Tick
}

// latest returns the last stored moment that is no later than a tick, or else the first.
func (h *history) latest(tick protocol.Tick) state.Moment {
	if c := h.checkpoints.Latest(tick); c != nil {
		return c.Moment()
	}
	return h.latestUnpacked(tick)
}

// latestUnpacked is like latest, but looks only at the start and the archive.
func (h *history) latestUnpacked(tick protocol.Tick) state.Moment {
	if tick >= h.start.Tick || len(h.archive) == 0 {
		return h.start
	}
	passed := len(h.archive.before(tick + 1))
	return h.archive[max(passed-1, 0)]
}

func (g *Game) moment() state.Moment {
	return state.Moment{Tick: g.Tick(), Commands: int32(len(g.history.log)), State: g.World.Export(), Accounts: g.World.Annals.Accounts.Export()}
}

// Checkpoint makes rewinding to about now quick. Call it between steps as often as
// you like: it acts only when the steps since the last checkpoint were much more work
// than taking one is.
func (g *Game) Checkpoint() {
	// The unit of work is one step of one person. Checkpointing a byte counts as two.
	const (
		leastWork      = 2_000_000
		workOfATick    = 100
		bytesPerPerson = 400
	)
	w, h := g.World, &g.history
	people := int64(w.Identities.Len())
	work := int64(w.Tick-h.latestTick(w.Tick)) * (people + workOfATick)
	ordered := g.orderedThisTick() // a checkpoint has to precede its tick's commands
	if !ordered && work >= max(leastWork, 2*(int64(len(w.Terrain.Ground))+people*bytesPerPerson)) {
		h.checkpoints.Add(g.moment())
	}
}
