package history

import (
	"slices"

	"hearthgrid/sim/internal/deprecated"
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/protocol"
)

// mostReadings bounds the readings: every other one goes as the game doubles in length.
const mostReadings = 512

// takeReading follows each step in which the chronicle has taken stock. The readings
// are evenly spaced but for the latest, which keeps the plots up to date.
func (g *Game) takeReading() {
	w, h := g.World, &g.history
	tick := w.Tick - 1
	if tick%economy.SampleStep != 0 || w.Lost() {
		return
	}
	interval := economy.SampleStep
	for tick/interval >= mostReadings-1 {
		interval *= 2
	}
	h.readings = slices.DeleteFunc(h.readings, func(r protocol.Reading) bool { return r.Tick%interval != 0 })
	reading := protocol.Reading{Tick: tick, Held: w.Recent[len(w.Recent)-1], Power: g.Town.Networks().Total()}
	deprecated.FillReading(&reading)
	h.readings = append(h.readings, reading)
}

func possibleReadings(readings []protocol.Reading, now protocol.Tick) bool {
	for i, r := range readings {
		if i > 0 && r.Tick <= readings[i-1].Tick || r.Tick < 0 || r.Tick >= now ||
			slices.Min(r.Held[:]) < 0 || min(r.Power.Capacity, r.Power.Supplied, r.Power.Wanted) < 0 {
			return false
		}
	}
	return len(readings) <= mostReadings
}
