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
	g, m := r.present, &r.timelineCache
	if !slices.Equal(m.population, g.World.Chronicle) {
		m.population = slices.Clone(g.World.Chronicle)
	}
	if !slices.Equal(m.readings, g.Readings()) {
		m.readings = slices.Clone(g.Readings())
	}
	if !slices.Equal(m.deaths, g.Deaths()) {
		m.deaths = slices.Clone(g.Deaths())
	}
	if m.of.game != g {
		m.of, m.orders = progress{game: g}, nil
		m.archived = g.Archived()
	}
	for _, entry := range g.Log()[m.of.commands:] {
		if n := len(m.orders); entry.Refusal == "" && (n == 0 || m.orders[n-1] != entry.Tick) {
			m.orders = append(m.orders, entry.Tick)
		}
	}
	m.of = progressOf(g)
	return protocol.Timeline{
		Start: g.Reachable(0), ReplayFrom: g.Earliest(), Archived: m.archived,
		End: g.Tick(), Lost: g.World.Lost(), Past: r.past.active(), Seeking: r.past.seeking, Target: r.past.target,
		Population: m.population, Readings: m.readings, Orders: slices.Clip(m.orders), Deaths: m.deaths,
	}
}
