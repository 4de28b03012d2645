package forecast

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// Notes is what an Observer has seen of one course of a game. It is never written again, and has at least one sample.
type Notes struct {
	rules   *rules.Rules
	samples []sample // in order
	events  []event  // in order
}

func (n Notes) first() *sample { return &n.samples[0] }

func (n Notes) last() *sample { return &n.samples[len(n.samples)-1] }

// upTo counts the samples that are no later than a tick.
func upTo(samples []sample, tick protocol.Tick) int {
	count, _ := slices.BinarySearchFunc(samples, tick+1, func(s sample, tick protocol.Tick) int { return cmp.Compare(s.Tick, tick) })
	return count
}

// from returns the samples from the last one that is no later than a tick.
func from(samples []sample, tick protocol.Tick) []sample {
	return samples[max(upTo(samples, tick)-1, 0):]
}

// between returns the notes on a span. Their first sample may be from just before it.
func (n Notes) between(start, end protocol.Tick) Notes {
	samples := from(n.samples, start)
	samples = slices.Clone(samples[:max(upTo(samples, end), 1)])
	for i := range samples[:min(len(samples), 2)] {
		samples[i].losses = slices.DeleteFunc(slices.Clone(samples[i].losses), func(l loss) bool { return l.tick < start })
	}
	events := slices.DeleteFunc(slices.Clone(n.events), func(e event) bool { return e.Tick < start || e.Tick >= end })
	return Notes{n.rules, samples, events}
}

// mostPoints is about how many points a curve has, however long its span.
const mostPoints = 96

// points returns the curves, thinned to suit a span. They keep to the same ticks as the span moves on.
func (n Notes) points(span protocol.Tick) (points []protocol.FuturePoint) {
	step := sampleStep * max(span/sampleStep/mostPoints, 1)
	for i := range n.samples {
		if s := &n.samples[i]; i == 0 || s == n.last() || s.Tick%step == 0 {
			points = append(points, s.FuturePoint)
		}
	}
	return points
}

// lull is how long a trouble has to stay away before its return is another turning point.
const lull = protocol.TicksPerDay

// spell is a stretch of time in which one shortage is acute, but for short breaks.
type spell struct {
	shortfall // at its worst, but where it began
	begins    protocol.Tick
	ends      protocol.Tick
	lasts     protocol.Tick // without the breaks
	brief     bool          // It is known to be over, and has not lasted long.
}

// briefSpell is the longest that a brief shortage lasts. Nobody comes to harm in that time.
const briefSpell = protocol.TicksPerDay / 4

// spells returns those of one shortage, in order. The first begins with the notes if it was acute already.
func (n Notes) spells(of shortage) (spells []spell) {
	for i := range n.samples {
		s := &n.samples[i]
		lack := s.shortages[of]
		if !lack.acute {
			continue
		}
		if len(spells) == 0 || s.Tick-spells[len(spells)-1].ends > lull {
			spells = append(spells, spell{shortfall: lack, begins: n.happened(i)})
		}
		latest := &spells[len(spells)-1]
		latest.ends, latest.buildings = s.Tick, max(latest.buildings, lack.buildings)
		latest.lasts += sampleStep
	}
	for i := range spells {
		s := &spells[i]
		s.brief = of != ofMoney && s.lasts <= briefSpell && n.last().Tick-s.ends > lull // An empty treasury closes services at once.
	}
	return spells
}

// happened returns the tick to give for what a sample was the first to see: the last that was played before it.
func (n Notes) happened(sample int) protocol.Tick {
	return max(n.samples[sample].Tick-1, n.first().Tick)
}

// waves returns the losses in order. Deaths of one cause are joined if there is no lull between them, and
// departures always, as an unhappy town loses a few for as long as it is unhappy.
func (n Notes) waves() (waves []loss) {
	type progress struct {
		index  int
		latest protocol.Tick
	}
	open := map[cause]progress{}
	for i := range n.samples {
		for _, l := range n.samples[i].losses {
			wave, found := open[l.cause]
			if found && (l.tick-wave.latest <= lull || l.reason.IsDeparture()) {
				waves[wave.index].count += l.count
			} else {
				wave.index, waves = len(waves), append(waves, l)
			}
			open[l.cause] = progress{wave.index, l.tick}
		}
	}
	return waves
}

// negligible reports whether so many people are the ordinary comings and goings of a town. A death never is.
func (n Notes) negligible(why cause, count int32) bool {
	const peopleToALeaver = 100
	return why.reason.IsDeparture() && count <= n.first().People/peopleToALeaver
}

// reaches returns when a condition first holds, unless it does from the start or never does.
func (n Notes) reaches(holds func(*sample) bool) (tick protocol.Tick, found bool) {
	for i := range n.samples {
		if holds(&n.samples[i]) {
			return n.happened(i), i > 0
		}
	}
	return 0, false
}
