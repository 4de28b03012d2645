package forecast

import (
	"sync/atomic"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/outlook"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/protocol"
)

// result is how far a run has got. It is never written again.
type result struct {
	notes    Notes
	estimate protocol.Estimate
	hash     string // of its last tick, if it has stopped there
}

// run is a job that takes notes on its course.
type run struct {
	job
	from    protocol.Tick
	horizon atomic.Int64
	result  atomic.Pointer[result] // nil until it has its copy
}

func (r *run) until() protocol.Tick { return protocol.Tick(r.horizon.Load()) }

// observe plays a course to the horizon, and publishes what it finds as it goes.
func (r *run) observe(c *course, o *Observer, sampled func()) (reached bool) {
	publish := func(hash string) { r.result.Store(&result{o.Notes(), estimate(c.Engine), hash}) }
	return r.play(c, r.until(), func() {
		if o.Stepped() {
			sampled()
			publish("")
		}
	}) && r.turns.take(r.ctx, func() { publish(c.World.Hash()) })
}

// future describes the run to someone at a tick.
func (r *run) future(now protocol.Tick) protocol.Future {
	f := protocol.Future{From: r.from, Reached: r.from, Horizon: r.until()}
	latest := r.result.Load()
	if latest == nil {
		return f
	}
	f.Reached, f.Estimate = latest.notes.last().Tick, latest.estimate
	if latest.notes.last().ended || r.failed() != "" {
		f.Horizon = f.Reached
	}
	if f.Reached == f.Horizon {
		f.Hash = latest.hash
	}
	if ahead := latest.notes.between(now, f.Reached); f.Reached > now {
		f.Points, f.TurningPoints = ahead.points(f.Horizon-now), ahead.TurningPoints()
	}
	return f
}

// estimate guesses how food and fuel will last from a world's present tick, as the winter outlook does.
func estimate(e *engine.Engine) protocol.Estimate {
	w := e.World
	today := climate.Today(w)
	if !today.HasSeasons() || w.Lost() {
		return protocol.Estimate{}
	}
	var tally outlook.Tally
	for place := range ecs.Query(w.Stocks) {
		tally.Add(w, place)
	}
	stock, _ := w.Stocktake()
	ahead := tally.Finish(w, &stock, e.Town.Networks().Total())
	return protocol.Estimate{Spring: w.Tick + today.Until(protocol.Spring), Food: ahead.Food, Fuel: ahead.Fuel}
}
