// Package climate is the year: its calendar and weather, droughts and cold snaps, what they do to fields,
// and the spoiling of food. It does nothing under rules that have none of these. It imports world, hazard
// and overlays.
package climate

import (
	"cmp"
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// climate is the weather as the last town step found it.
type climate struct {
	First       protocol.Season // the season of tick 0
	ColdPercent int32
	Dry         bool  // A drought is under way.
	LostBefore  int32 // how many had starved or frozen when the last winter began
}

// coldest is more than any rules can make it, in percent.
const coldest = 2000

var state = world.DeclareRecord(world.Record[climate]{
	Name: "climate",
	Check: func(_ *world.World, c *climate) error {
		return world.Unless(c.First < protocol.SeasonCount && world.Within(0, coldest, c.ColdPercent) && c.LostBefore >= 0, "the climate is out of range")
	},
})

// Start makes a new game begin on the first morning of a season.
func Start(w *world.World, season protocol.Season) {
	state.In(w).First = season
	settle(w)
}

// Date returns the date of a tick.
func Date(w *world.World, tick protocol.Tick) protocol.Calendar {
	length := w.Rules.Year.Season
	if length == 0 {
		return protocol.Calendar{}
	}
	seasons, count := tick/length+protocol.Tick(state.In(w).First), protocol.Tick(protocol.SeasonCount)
	return protocol.Calendar{Year: int32(seasons/count) + 1, Season: protocol.Season(seasons % count), Into: tick % length, Length: length}
}

// Today returns the present date.
func Today(w *world.World) protocol.Calendar { return Date(w, w.Tick) }

// Cold returns how much heating it takes to keep warm just now, in percent of what the rules give a building.
func Cold(w *world.World) int32 { return state.In(w).ColdPercent }

// Dry reports whether a drought is under way.
func Dry(w *world.World) bool { return state.In(w).Dry }

// ColdOf returns the Cold of a season, with or without a cold snap. A snap out of season is as cold as winter.
func ColdOf(w *world.World, season protocol.Season, snap bool) int32 {
	year := &w.Rules.Year
	cold := year.In(season).ColdPercent
	if snap {
		cold = max(cold*w.Rules.Hazards.ColdSnap.ColdPercent/100, year.Winter.ColdPercent)
	}
	return cold * cmp.Or(year.ColdPercent, 100) / 100
}

// HeatingOf returns the power that it takes to heat a building of some Heating at some Cold.
func HeatingOf(heating protocol.Power, cold int32) protocol.Power {
	return (heating*protocol.Power(cold) + 99) / 100
}

// greet tells of a new season, and in spring of what the winter cost.
func greet(w *world.World, season protocol.Season) {
	news := [protocol.SeasonCount]string{
		"Spring has come, and nobody starved or froze this winter", "Summer has come",
		"Autumn has come: lay in food and fuel for the winter", "Winter has come",
	}[season]
	lost, now := w.Ledger.Gone[protocol.Starved-world.FirstCause]+w.Ledger.Gone[protocol.Froze-world.FirstCause], state.In(w)
	if season == protocol.Winter {
		now.LostBefore = lost
	}
	if season == protocol.Spring && lost > now.LostBefore {
		news = fmt.Sprintf("Spring has come. Starved or frozen this winter: %d", lost-now.LostBefore)
	}
	w.Post(protocol.Notice{Tick: w.Tick, Text: news})
}
