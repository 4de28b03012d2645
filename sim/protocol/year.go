package protocol

import "cmp"

// Season is a quarter of the year.
type Season uint8

// The seasons, in their order. Saves store these numbers.
const (
	Spring Season = iota
	Summer
	Autumn
	Winter
	SeasonCount
)

// SeasonNames returns the seasons' names, indexed by Season.
func SeasonNames() []string { return []string{"spring", "summer", "autumn", "winter"} }

// String returns the season's name, as in reports.
func (s Season) String() string { return SeasonNames()[s] }

// Calendar is the date. It is all zero in a game without seasons. A season that the rules add counts here as a
// part of the built-in one that it is like, which is that much longer. A Catalog's Seasons has each by itself.
type Calendar struct {
	Year   int32  `json:"year"` // from 1
	Season Season `json:"season"`
	Into   Tick   `json:"into"`   // the time since the Season began
	Length Tick   `json:"length"` // of the Season

	Added   string            `json:"added,omitzero"`   // the name of the added season that it is, if it is one
	Lengths [SeasonCount]Tick `json:"lengths,omitzero"` // of each Season, if the rules add any; see LengthOf
}

// HasSeasons reports whether the game has any.
func (c Calendar) HasSeasons() bool { return c.Length > 0 }

// Day returns the day of the season, from 1.
func (c Calendar) Day() int { return c.Into.Day() }

// LengthOf returns the length of any season.
func (c Calendar) LengthOf(season Season) Tick { return cmp.Or(c.Lengths[season], c.Length) }

// YearLength returns the length of all the seasons together.
func (c Calendar) YearLength() Tick {
	return c.LengthOf(Spring) + c.LengthOf(Summer) + c.LengthOf(Autumn) + c.LengthOf(Winter)
}

// Until returns the time until a season next begins.
func (c Calendar) Until(season Season) Tick {
	left := c.Length - c.Into
	for between := (c.Season + 1) % SeasonCount; between != season%SeasonCount; between = (between + 1) % SeasonCount {
		left += c.LengthOf(between)
	}
	return left
}

// Sky is what falls from it.
type Sky uint8

// The states of the sky.
const (
	Clear Sky = iota
	Rain
	Snowfall
	SkyCount
)

// Weather is what it is like out of doors. It is all zero in a game without seasons.
type Weather struct {
	Sky     Sky  `json:"sky"`
	Next    Sky  `json:"next"`    // what it turns to, or the same as Sky if it holds for a day
	Changes Tick `json:"changes"` // the tick at which it turns

	ColdPercent int32    `json:"cold_percent"` // of the heating that an ordinary winter takes
	Snow        Permille `json:"snow"`         // how much lies on the ground
	Parched     Permille `json:"parched"`      // how far a drought has dried the grass
}

// Outlook is whether the colony will last the winter: the present one, or else the next.
type Outlook struct {
	Food  Provision `json:"food"`
	Fuel  Provision `json:"fuel"`
	Power Power     `json:"power"` // what the networks will want in that winter, heating included
}

// Provision sets what there is of food or of fuel against what the winter takes. Every food or fuel
// is counted as the amount of Good that would do as much.
type Provision struct {
	Good     GoodID  `json:"good"`
	Stock    Amount  `json:"stock"`
	Needed   Amount  `json:"needed"`   // from the start of winter, or from now if it has begun, until spring
	Expected Amount  `json:"expected"` // the change in Stock besides, if work goes on as over the last day
	Room     Amount  `json:"room"`     // the most that the stores can hold
	Lasts    Tick    `json:"lasts"`    // how much of a winter Stock alone would do for
	Verdict  Verdict `json:"verdict"`
}

// Verdict sums up a Provision.
type Verdict uint8

// The verdicts, from best to worst.
const (
	NotNeeded Verdict = iota // There is no winter, or nothing uses any.
	Stocked                  // There is enough in stock.
	OnCourse                 // There will be enough if work goes on.
	Short                    // It will run out before spring.
	VerdictCount
)
