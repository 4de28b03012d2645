package sim

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// marks are the slices of a Timeline, made afresh only when they change.
type marks struct {
	of         progress // of the present
	population []protocol.Sample
	readings   []protocol.Reading
	orders     []protocol.Tick
	deaths     []protocol.Death
}

func (r *Runner) timeline() protocol.Timeline {
	g, m := r.present, &r.marks
	if !slices.Equal(m.population, g.world.Chronicle) {
		m.population = slices.Clone(g.world.Chronicle)
	}
	if !slices.Equal(m.readings, g.history.readings) {
		m.readings = slices.Clone(g.history.readings)
	}
	if !slices.Equal(m.deaths, g.history.deaths) {
		m.deaths = slices.Clone(g.history.deaths)
	}
	if m.of.game != g {
		m.of, m.orders = progress{game: g}, nil
	}
	for _, entry := range g.history.log[m.of.commands:] {
		if n := len(m.orders); entry.Refusal == "" && (n == 0 || m.orders[n-1] != entry.Tick) {
			m.orders = append(m.orders, entry.Tick)
		}
	}
	m.of = g.progress()
	return protocol.Timeline{
		Start: g.Earliest(), End: g.Tick(), Lost: g.world.Lost(), Past: r.visit.on(), Seeking: r.visit.seeking, Target: r.visit.target,
		Population: m.population, Readings: m.readings, Orders: slices.Clip(m.orders), Deaths: m.deaths,
	}
}
