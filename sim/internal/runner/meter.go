package runner

import (
	"time"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/protocol"
)

// Meter is sim.Meter: the sum of what a game's steps have cost.
type Meter struct {
	Systems []protocol.SystemTime // in the order of the schedule
	Trips   int64                 // routes planned
	Ticks   protocol.Tick         // steps taken
}

// Measure returns a meter to which every later step of an engine adds.
func Measure(e *engine.Engine) *Meter {
	meter := &Meter{Systems: make([]protocol.SystemTime, len(e.Systems))}
	for i, system := range e.Systems {
		meter.Systems[i].Name = system.Name
	}
	e.Timer = &stepTimer{engine: e, meter: meter}
	return meter
}

// stepTimer is the engine.Timer that fills a Meter.
type stepTimer struct {
	engine      *engine.Engine
	meter       *Meter
	systemBegan time.Time
	tripsBefore int64
}

func (t *stepTimer) BeginStep() {
	t.tripsBefore, t.systemBegan = t.engine.People.Trips(), time.Now()
}

func (t *stepTimer) EndSystem(index int) {
	now := time.Now()
	t.meter.Systems[index].Took += now.Sub(t.systemBegan)
	t.systemBegan = now
}

func (t *stepTimer) EndStep() {
	t.meter.Ticks++
	t.meter.Trips += t.engine.People.Trips() - t.tripsBefore
}
