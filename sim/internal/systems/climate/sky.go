package climate

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// These are how long the sky stays as it is, how long snow takes to settle or melt, and how long grass
// takes to dry or recover.
const (
	shower   = protocol.TicksPerDay / 4
	settling = protocol.TicksPerDay / 4
	drying   = protocol.TicksPerDay / 2
)

var showers = dice.PurposeNamed("sky")

// SkyAt returns the sky at a tick, as far as can be told now. Winter always opens with snow.
func SkyAt(w *world.World, tick protocol.Tick) protocol.Sky {
	date := Date(w, tick)
	roll := dice.Roll(w.Settings.Seed, tick/shower, 0, showers)
	switch wet := roll.Below(100) < w.Rules.Year.In(date.Season).WetPercent; {
	case !date.HasSeasons(), Dry(w):
		return protocol.Clear
	case date.Season == protocol.Winter && (wet || date.Into < settling):
		return protocol.Snowfall
	case wet:
		return protocol.Rain
	default:
		return protocol.Clear
	}
}

// Outside returns the weather for the player.
func Outside(w *world.World) protocol.Weather {
	today := Today(w)
	if !today.HasSeasons() {
		return protocol.Weather{}
	}
	weather := protocol.Weather{Sky: SkyAt(w, w.Tick), ColdPercent: Cold(w), Snow: snow(w, today), Parched: parched(w)}
	weather.Next, weather.Changes = weather.Sky, w.Tick/shower*shower
	for weather.Next == weather.Sky && weather.Changes < w.Tick+protocol.TicksPerDay {
		weather.Changes += shower
		weather.Next = SkyAt(w, weather.Changes)
	}
	return weather
}

func snow(w *world.World, today protocol.Calendar) protocol.Permille {
	switch {
	case today.Season == protocol.Winter && today.Into == w.Tick: // The game began in this winter.
		return protocol.Full
	case today.Season == protocol.Winter:
		return world.Share(today.Into, settling)
	case today.Season == protocol.Spring && today.Year > 1:
		return protocol.Full - world.Share(today.Into, settling)
	default:
		return 0
	}
}

func parched(w *world.World) protocol.Permille {
	if drought := hazard.First(w, protocol.Drought, hazard.UnderWay); drought != nil {
		return world.Share(max(w.Tick-drought.Tick, 0), drying)
	}
	if ended, found := hazard.LastEnded(w, protocol.Drought); found {
		return protocol.Full - world.Share(max(w.Tick-ended, 0), drying)
	}
	return 0
}
