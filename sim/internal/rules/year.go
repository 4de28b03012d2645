package rules

import (
	"errors"
	"fmt"

	"hearthgrid/sim/protocol"
)

// Year is the seasons. full.toml explains each value, and the zero value has none.
type Year struct {
	Season      protocol.Tick `toml:"season" range:"0,1000000"`
	ColdPercent int32         `toml:"cold_percent" range:"0,200"`
	Spring      Season        `toml:"spring"`
	Summer      Season        `toml:"summer"`
	Autumn      Season        `toml:"autumn"`
	Winter      Season        `toml:"winter"`

	Seasons  []NamedSeason                 `toml:"-"` // by SeasonID
	Quarters [protocol.SeasonCount]Quarter `toml:"-"`
	Length   protocol.Tick                 `toml:"-"` // of the whole year
}

// Season is the weather of a quarter of the year.
type Season struct {
	GrowthPercent int32 `toml:"growth_percent" range:"0,1000"`
	ColdPercent   int32 `toml:"cold_percent" range:"0,200"`
	WetPercent    int32 `toml:"wet_percent" range:"0,100"`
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
