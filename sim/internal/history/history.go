package history

import (
	"slices"

	"hearthgrid/sim/internal/checkpoint"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Version is sim.Version. Raise it whenever the same state, rules and commands would
// come to something else.
const Version = 2

const (
	digestInterval = 20 * protocol.TicksPerSecond
	// deathSpacing is the least time between two recorded deaths of one cause.
	deathSpacing = 5 * protocol.TicksPerSecond
	// mostEntries bounds the digests, and the deaths, of however long a game.
	mostEntries = 1024
)

var checkpointLimits = checkpoint.Limits{Bytes: 128 << 20, Count: 256}

// history is how a game came about. No outcome depends on it.
type history struct {
	start       state.Moment
	log         []protocol.TimedCommand
	digests     []digest
	deaths      []protocol.Death
	readings    []protocol.Reading
	checkpoints *checkpoint.Store
}

// digest is a state.Digest that takes no allocation.
type digest struct {
	tick protocol.Tick
	sums [32]state.Sum // by table, and then zero
}

func digestOf(w *world.World) digest {
	d := digest{tick: w.Tick}
	w.AppendSums(d.sums[:0])
	return d
}

func newHistory() history {
	return history{
		digests: make([]digest, 0, mostEntries), deaths: make([]protocol.Death, 0, mostEntries),
		readings: make([]protocol.Reading, 0, mostReadings), checkpoints: checkpoint.NewStore(checkpointLimits),
	}
}

// recordStep is called after each step.
func (h *history) recordStep(w *world.World) {
	if w.Tick%digestInterval == 0 {
		h.digests = append(thinned(h.digests), digestOf(w))
	}
	if death := w.LastDeath; death.Spot.Person != 0 && death.Tick == w.Tick-1 && !h.justRecorded(death) {
		h.deaths = append(thinned(h.deaths), death)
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

// thinned makes room in a full list, by dropping every other one of its older half.
func thinned[T any](list []T) []T {
	if len(list) < mostEntries {
		return list
	}
	const half = mostEntries / 2
	for i := range half / 2 {
		list[i] = list[2*i+1]
	}
	return slices.Delete(list, half/2, half)
}

// until returns the history that the game had at one of its moments. The two share
// their checkpoints, which hold for both until either is given an order of its own.
func (h *history) until(m state.Moment) history {
	then := newHistory()
	then.start, then.log, then.checkpoints = h.start, slices.Clip(h.log[:m.Commands]), h.checkpoints
	then.digests = slices.DeleteFunc(append(then.digests, h.digests...), func(d digest) bool { return d.tick > m.Tick })
	then.deaths = slices.DeleteFunc(append(then.deaths, h.deaths...), func(d protocol.Death) bool { return d.Tick >= m.Tick })
	then.readings = slices.DeleteFunc(append(then.readings, h.readings...), func(r protocol.Reading) bool { return r.Tick >= m.Tick })
	return then
}

// latestTick returns the tick of latest, without the cost of unpacking it.
func (h *history) latestTick(tick protocol.Tick) protocol.Tick {
	if c := h.checkpoints.Latest(tick); c != nil {
		return c.Tick
	}
	return h.start.Tick
}

// latest returns the last moment at hand from which a tick can be reached.
func (h *history) latest(tick protocol.Tick) state.Moment {
	if c := h.checkpoints.Latest(tick); c != nil {
		return c.Moment()
	}
	return h.start
}

func (g *Game) moment() state.Moment {
	return state.Moment{Tick: g.Tick(), Commands: int32(len(g.history.log)), State: g.World.Export()}
}

// Checkpoint makes rewinding to about now quick. Call it between steps as often as
// you like: it acts only when the steps since the last checkpoint were much more work
// than taking one is.
func (g *Game) Checkpoint() {
	// Work is counted in people stepped. Copying a byte is about half of that.
	const (
		leastWork      = 2_000_000
		workOfATick    = 100
		bytesPerPerson = 400
	)
	w, h := g.World, &g.history
	people := int64(w.Identities.Len())
	work := int64(w.Tick-h.latestTick(w.Tick)) * (people + workOfATick)
	ordered := len(h.log) > 0 && h.log[len(h.log)-1].Tick == w.Tick // a checkpoint has to precede its tick's commands
	if !ordered && work >= max(leastWork, 2*(int64(len(w.Terrain.Ground))+people*bytesPerPerson)) {
		h.checkpoints.Add(g.moment())
	}
}
