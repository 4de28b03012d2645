// Package climate says how the seasons and the weather look, and repaints any art to suit, so that
// a mod's sprites follow the year too. It imports raster and sim/protocol.
package climate

import "hearthgrid/sim/protocol"

// Look is the time of year and the state of the ground, in steps coarse enough for pictures to be
// kept. The zero value is a game without seasons, in which all art is as it was drawn.
type Look struct {
	Phase   Phase
	Snow    Depth
	Parched Depth
}

// Phase is a third of a season.
type Phase uint8

// The phases, in their order.
const (
	Seasonless Phase = iota
	EarlySpring
	MidSpring
	LateSpring
	EarlySummer
	MidSummer
	LateSummer
	EarlyAutumn
	MidAutumn
	LateAutumn
	EarlyWinter
	MidWinter
	LateWinter
	phaseCount
)

const phasesPerSeason = 3

// In reports whether the phase is part of a season.
func (p Phase) In(season protocol.Season) bool {
	return p != Seasonless && protocol.Season((p-EarlySpring)/phasesPerSeason) == season
}

// Depth is how much snow lies, or how far a drought has gone, from none to Deepest.
type Depth uint8

// Deepest is the greatest Depth.
const Deepest Depth = 4

// Of returns the look of a game.
func Of(stats *protocol.Stats) Look {
	date := stats.Calendar
	if !date.HasSeasons() {
		return Look{}
	}
	third := min(max(phasesPerSeason*date.Into/date.Length, 0), phasesPerSeason-1)
	return Look{
		Phase:   EarlySpring + Phase(date.Season%protocol.SeasonCount)*phasesPerSeason + Phase(third),
		Snow:    depthOf(stats.Weather.Snow),
		Parched: depthOf(stats.Weather.Parched),
	}
}

// depthOf ignores a trace, and reaches Deepest well before the share is full.
func depthOf(share protocol.Permille) Depth {
	const trace, step = 50, 200
	return Depth(min(max(int(share)-trace+step, 0)/step, int(Deepest)))
}

// share returns the depth as a part of some whole.
func (d Depth) share(whole int) int { return whole * int(d) / int(Deepest) }

var growth = [phaseCount]protocol.Permille{
	EarlySpring: 250, MidSpring: 350, LateSpring: 450,
	EarlySummer: 550, MidSummer: 650, LateSummer: 740,
	EarlyAutumn: 800, MidAutumn: protocol.Full, LateAutumn: protocol.Full,
}

// Growth returns how far a crop that follows the seasons has grown.
func (l Look) Growth() protocol.Permille { return growth[l.Phase] }
