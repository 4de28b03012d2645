package sim

import (
	"time"

	"hearthgrid/sim/protocol"
)

// Meter adds up what a game's steps cost. It is no part of the game.
type Meter struct {
	Systems []protocol.SystemTime // in the order of the schedule
	Trips   int64                 // routes planned
	Ticks   protocol.Tick         // steps taken
}

// Measure returns a meter to which every later step adds.
func (g *Game) Measure() *Meter {
	g.meter = &Meter{Systems: make([]protocol.SystemTime, len(g.schedule))}
	for i, system := range g.schedule {
		g.meter.Systems[i].Name = system.name
	}
	return g.meter
}

func (g *Game) runMetered() {
	trips, last := g.people.Trips(), time.Now()
	for i, system := range g.schedule {
		if g.world.Tick%system.every == 0 {
			system.run()
			now := time.Now()
			g.meter.Systems[i].Took += now.Sub(last)
			last = now
		}
	}
	g.meter.Ticks++
	g.meter.Trips += g.people.Trips() - trips
}
