package sim

import (
	"iter"
	"time"

	"hearthgrid/ecs"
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
	trips, last := g.colony.Trips(), time.Now()
	for i, system := range g.schedule {
		if g.world.Tick%system.every == 0 {
			system.run()
			now := time.Now()
			g.meter.Systems[i].Took += now.Sub(last)
			last = now
		}
	}
	g.meter.Ticks++
	g.meter.Trips += g.colony.Trips() - trips
}

// Sighting is what someone is doing just now.
type Sighting struct {
	ID       protocol.PersonID
	Activity protocol.Activity
	Walking  bool
}

// People visits everyone alive. Unlike FullReport, it allocates nothing.
func (g *Game) People() iter.Seq[Sighting] {
	return func(yield func(Sighting) bool) {
		w := g.world
		for _, row := range ecs.Query3(w.Identities, w.Tasks, w.Positions) {
			if !yield(Sighting{row.A.ID, w.Activity(row.B), row.C.Stride > 0}) {
				return
			}
		}
	}
}
