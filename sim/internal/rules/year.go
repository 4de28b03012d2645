package rules

import (
	"errors"
	"fmt"

	"hearthgrid/sim/protocol"
)

// Year is the seasons. The zero value has none.
type Year struct {
	// The length of a season. With 0 there are none.
	Season protocol.Tick `toml:"season" range:"0,1000000"`
	// It scales the cold of every season, for a difficulty to change.
	ColdPercent int32 `toml:"cold_percent" range:"0,200"`
	// The first season, on whose first morning a game starts.
	Spring Season `toml:"spring"`
	// The second season.
	Summer Season `toml:"summer"`
	// The third season.
	Autumn Season `toml:"autumn"`
	// The fourth season.
	Winter Season `toml:"winter"`

	Seasons  []NamedSeason                 `toml:"-"` // by SeasonID
	Quarters [protocol.SeasonCount]Quarter `toml:"-"`
	Length   protocol.Tick                 `toml:"-"` // of the whole year
}

// Season is the weather of a quarter of the year.
type Season struct {
	// The pace of `seasonal` workplaces. At 0 they release their workers.
	GrowthPercent int32 `toml:"growth_percent" range:"0,1000"`
	// How much heating it takes, and how fast the need for warmth rises.
	ColdPercent int32 `toml:"cold_percent" range:"0,200"`
	// The share of the time for which it rains or snows.
	WetPercent int32 `toml:"wet_percent" range:"0,100"`
}

// HasSeasons reports whether the year has any.
func (y *Year) HasSeasons() bool { return y.Season > 0 }

// StartingSeason looks up the season in which a game is to start. The empty name is spring.
func (r *Rules) StartingSeason(name string) (SeasonID, error) {
	if name == "" {
		return SeasonID(protocol.Spring), nil
	}
	season, err := r.SeasonNamed(name)
	if err == nil && !r.Year.HasSeasons() {
		err = fmt.Errorf(`%w; ruleset = "full" has`, errNoSeasons)
	}
	return season, err
}

// shortestSeason leaves room for several spells of weather.
const shortestSeason = 300

func (r *Rules) checkYear(a *checker) {
	if r.Year.HasSeasons() && r.Year.Season < shortestSeason {
		a.report("year.season", errors.New("a season is 300 ticks or more, or 0 for none"))
	}
}
