package runner

import (
	"slices"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// timelineCache holds the slices of a Timeline, which are made afresh only when they change.
type timelineCache struct {
	game    *history.Game      // the present
	dropped state.CommandCount // from its log
	logged  int                // how many entries of its log are in orders

	population []protocol.Sample
	readings   []protocol.Reading
	archived   []protocol.Tick
	orders     []protocol.Tick
	deaths     []protocol.Death
}

func (r *Runner) timeline() protocol.Timeline {
	g, cache := r.present, &r.timelineCache
	if !slices.Equal(cache.population, g.World.Chronicle) {
		cache.population = slices.Clone(g.World.Chronicle)
	}
	if !slices.Equal(cache.readings, g.Readings()) {
		cache.readings = slices.Clone(g.Readings())
	}
	if !slices.Equal(cache.deaths, g.Deaths()) {
		cache.deaths = slices.Clone(g.Deaths())
	}
	if cache.game != g || cache.dropped != g.Dropped() {
		cache.game, cache.dropped, cache.logged = g, g.Dropped(), 0
		cache.archived, cache.orders = g.Archived(), slices.Clone(g.Marks())
	}
	cache.orders = history.AppendOrderTicks(cache.orders, g.KeptLog()[cache.logged:])
	cache.logged = len(g.KeptLog())
	return protocol.Timeline{
		Start: g.Reachable(0), ReplayFrom: g.Earliest(), Archived: cache.archived, Gaps: g.Gaps(),
		End: g.Tick(), Lost: g.World.Lost(), Past: r.past.active(), Seeking: r.past.seeking, Target: r.past.target,
		Population: cache.population, Readings: cache.readings, Orders: slices.Clip(cache.orders), Deaths: cache.deaths,
	}
}
