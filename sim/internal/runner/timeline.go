package runner

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// timelineCache holds the slices of a Timeline, which are made afresh only when they change.
type timelineCache struct {
	of         progress // of the present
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
	if cache.of.game != g {
		cache.of, cache.orders = progress{game: g}, nil
		cache.archived = g.Archived()
	}
	for _, entry := range g.Log()[cache.of.commands:] {
		if n := len(cache.orders); entry.Refusal == "" && (n == 0 || cache.orders[n-1] != entry.Tick) {
			cache.orders = append(cache.orders, entry.Tick)
		}
	}
	cache.of = progressOf(g)
	return protocol.Timeline{
		Start: g.Reachable(0), ReplayFrom: g.Earliest(), Archived: cache.archived,
		End: g.Tick(), Lost: g.World.Lost(), Past: r.past.active(), Seeking: r.past.seeking, Target: r.past.target,
		Population: cache.population, Readings: cache.readings, Orders: slices.Clip(cache.orders), Deaths: cache.deaths,
	}
}
