// Package climate is the year: its calendar and weather, the spells of bad weather, what they do to fields,
// and the spoiling of food. It does nothing under rules that have none of these. It imports world, hazard
// and overlays.
package climate

import (
	"fmt"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// climate is the weather as the last town step found it.
type climate struct {
	First       rules.SeasonID // the season of tick 0
	ColdPercent int32
	Dry         bool  // A drought is under way.
	LostBefore  int32 // how many had starved or frozen when the last winter began

	Added addedHazards  // that are under way
	Shift protocol.Tick // by which the year is further on, since the game changed its rules
}

// coldest is the most that it can be, in percent. Only several hazards together come near it.
const coldest = 2000

var state = world.DeclareRecord(world.Record[climate]{
	Name: "climate",
	Check: func(w *world.World, c *climate) error {
		known := int(c.First) < len(w.Rules.Year.Seasons) && c.Added>>len(w.Rules.Hazards.Added()) == 0 && world.Within(0, w.Rules.Year.Length, c.Shift)
		return world.Unless(known && world.Within(0, coldest, c.ColdPercent) && c.LostBefore >= 0, "the climate is out of range")
	},
})

// Start makes a new game begin on the first morning of a season.
func Start(w *world.World, season rules.SeasonID) {
	state.In(w).First = season
	settle(w)
}

// position returns the year of a tick, and the time into that year. The rules must have seasons.
func position(w *world.World, tick protocol.Tick) (year int32, into protocol.Tick) {
	y := &w.Rules.Year
	since := y.Seasons[state.In(w).First].Begins + state.In(w).Shift + tick
	return int32(since/y.Length) + 1, since % y.Length
}

// SeasonAt returns the built-in or added season of a tick, or nil under rules that have none.
func SeasonAt(w *world.World, tick protocol.Tick) *rules.NamedSeason {
	if !w.Rules.Year.HasSeasons() {
		return nil
	}
	_, into := position(w, tick)
	return w.Rules.Year.At(into)
}

// Date returns the date of a tick.
func Date(w *world.World, tick protocol.Tick) protocol.Calendar {
	y := &w.Rules.Year
	if !y.HasSeasons() {
		return protocol.Calendar{}
	}
	year, into := position(w, tick)
	season := y.At(into)
	date := protocol.Calendar{Year: year, Season: season.Like, Into: into - y.Quarters[season.Like].Begins, Length: y.Quarters[season.Like].Length}
	if season.IsAdded() {
		date.Added = season.Name
	}
	if y.HasAdded() {
		for like, quarter := range y.Quarters {
			date.Lengths[like] = quarter.Length
		}
	}
	return date
}

// Today returns the present date.
func Today(w *world.World) protocol.Calendar { return Date(w, w.Tick) }

// Cold returns how much heating it takes to keep warm just now, in percent of what the rules give a building.
func Cold(w *world.World) int32 { return state.In(w).ColdPercent }

// HeatingOf returns the power that it takes to heat a building of some Heating at some Cold.
func HeatingOf(heating protocol.Power, cold int32) protocol.Power {
	return (heating*protocol.Power(cold) + 99) / 100
}

// greet tells of a new season, and as the winter ends of what it cost.
func greet(w *world.World, season *rules.NamedSeason) {
	news := season.Title + " has come"
	lost, now := w.Ledger.Gone[protocol.Starved-world.FirstCause]+w.Ledger.Gone[protocol.Froze-world.FirstCause], state.In(w)
	switch {
	case season.Begins != w.Rules.Year.Quarters[season.Like].Begins: // It follows another that is like it.
	case season.Like == protocol.Winter:
		now.LostBefore = lost
	case season.Like == protocol.Autumn:
		news += ": lay in food and fuel for the winter"
	case season.Like == protocol.Spring && lost > now.LostBefore:
		news += fmt.Sprintf(". Starved or frozen this winter: %d", lost-now.LostBefore)
	case season.Like == protocol.Spring:
		news += ", and nobody starved or froze this winter"
	}
	if season.News != "" {
		news += ". " + season.News
	}
	w.Post(protocol.Notice{Tick: w.Tick, Text: news})
}
