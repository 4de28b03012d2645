package sim

import (
	"time"

	"hearthgrid/sim/protocol"
)

// gaugeSpan is the least time for which a running game's figures stay up.
const gaugeSpan = time.Second

// gauge times the game that a Runner shows, while the debug panels are open.
type gauge struct {
	game  *Game // nil while they are shut
	began time.Time
	last  protocol.TickCost
}

// attach moves the meter to a game, or takes it off.
func (g *gauge) attach(game *Game, wanted bool) {
	if g.game != nil && (g.game != game || !wanted) {
		g.game.meter, *g = nil, gauge{}
	}
	if g.game == nil && wanted {
		g.game, g.began = game, time.Now()
		game.Measure()
	}
}

// read returns the cost of the last whole span, which has a town step in it. In a
// paused game it is that of the ticks last run, so that a single step shows its own.
func (g *gauge) read(paused bool) protocol.TickCost {
	m := g.game.meter
	if paused && m.Ticks > 0 || m.Ticks >= protocol.TicksPerSecond && time.Since(g.began) >= gaugeSpan {
		g.last, g.began = protocol.TickCost{Ticks: m.Ticks, Trips: m.Trips, Systems: m.Systems}, time.Now()
		g.game.Measure()
	}
	return g.last
}
