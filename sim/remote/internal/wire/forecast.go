package wire

import (
	"slices"

	"hearthgrid/sim/protocol"
)

const (
	// latestTick is later than any game goes, and so far from overflowing that a window can reckon with it.
	latestTick protocol.Tick = 1 << 48
	// mostForeseen is more points, turning points or differences than any forecast has.
	mostForeseen = 1 << 12
)

// ahead says that an update is of a moment still to come, or that one is sought.
type ahead struct {
	Present protocol.Tick `json:"present"`
	Target  protocol.Tick `json:"target"`
	Seeking bool          `json:"seeking,omitzero"`
}

func syncOf(s *protocol.Snapshot) sync {
	end := sync{Speed: s.Pace.Speed, Reached: s.Pace.Reached, Brakes: s.Pace.Brakes, View: s.View}
	if line := &s.Timeline; line.Future {
		end.Ahead = &ahead{Present: line.End, Target: line.Target, Seeking: line.Seeking}
	}
	return end
}

func (a *ahead) possible() bool {
	return a == nil || a.Present >= 0 && a.Present <= a.Target
}

func forecastFits(f protocol.Forecast, bounds protocol.Rect) bool {
	return futureFits(&f.Without, bounds) && futureFits(&f.WhatIf.With, bounds) && len(f.WhatIf.Differences) <= mostForeseen
}

func futureFits(f *protocol.Future, bounds protocol.Rect) bool {
	wrong := func(ticks ...protocol.Tick) bool { return slices.Min(ticks) < 0 || slices.Max(ticks) > latestTick }
	return !wrong(f.From, f.Reached, f.Horizon, f.Estimate.Spring) && max(len(f.Points), len(f.TurningPoints)) <= mostForeseen &&
		!slices.ContainsFunc(f.Points, func(p protocol.FuturePoint) bool { return wrong(p.Tick) }) &&
		!slices.ContainsFunc(f.TurningPoints, func(t protocol.TurningPoint) bool { return wrong(t.Tick) || t.Located && !bounds.Contains(t.At) })
}
