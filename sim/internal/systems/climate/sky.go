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
	if !date.HasSeasons() {
		return protocol.Clear
	}
	roll := dice.Roll(w.Settings.Seed, tick/shower, 0, showers)
	dry, wet := forcedSky(w)
	wet = wet || roll.Below(100) < SeasonAt(w, tick).WetPercent
	switch {
	case dry:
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
	case today.Season == protocol.Winter && today.Into >= w.Tick: // The game began in this winter.
		return protocol.Full
	case today.Season == protocol.Winter:
		return world.Share(today.Into, settling)
	case today.Season == protocol.Spring && today.Year > 1:
		return protocol.Full - world.Share(today.Into, settling)
	default:
		return 0
	}
}

// parched returns how far the worst of the dry spells has dried the grass.
func parched(w *world.World) (worst protocol.Permille) {
	for i := range w.Rules.Hazards.Weathers {
		if weather := &w.Rules.Hazards.Weathers[i]; weather.Dry {
			worst = max(worst, parchedBy(w, weather.Kind))
		}
	}
	return worst
}

func parchedBy(w *world.World, kind protocol.Hazard) protocol.Permille {
	if spell := hazard.First(w, kind, hazard.UnderWay); spell != nil {
		return world.Share(max(w.Tick-spell.Tick, 0), drying)
	}
	if ended, found := hazard.LastEnded(w, kind); found {
		return protocol.Full - world.Share(max(w.Tick-ended, 0), drying)
	}
	return 0
}
