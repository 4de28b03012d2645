package runner

import (
	"time"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/protocol"
)

// sampleSpan is the least time for which a running game's figures stay on show.
const sampleSpan = time.Second

// costSampler times the game that a Runner shows, while the debug panels are open.
type costSampler struct {
	game  *history.Game // nil while the panels are shut
	meter *Meter
	began time.Time
	last  protocol.TickCost
}

// attach starts to time a game if that is wanted, and stops timing any other.
func (s *costSampler) attach(game *history.Game, wanted bool) {
	if s.game != nil && (s.game != game || !wanted) {
		s.game.Timer = nil
		*s = costSampler{}
	}
	if s.game == nil && wanted {
		s.game = game
		s.beginSample()
	}
}

func (s *costSampler) beginSample() { s.meter, s.began = Measure(s.game.Engine), time.Now() }

// read returns the cost of the last whole span, which has a town step in it. In a
// paused game it is that of the ticks last run, so that a single step shows its own.
func (s *costSampler) read(paused bool) protocol.TickCost {
	m := s.meter
	if paused && m.Ticks > 0 || m.Ticks >= protocol.TicksPerSecond && time.Since(s.began) >= sampleSpan {
		s.last = protocol.TickCost{Ticks: m.Ticks, Trips: m.Trips, Systems: m.Systems}
		s.beginSample()
	}
	return s.last
}
