package rules

import (
	"errors"

	"hearthgrid/internal/tomlfile"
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
}

// Season is the weather of a quarter of the year.
type Season struct {
	GrowthPercent int32 `toml:"growth_percent" range:"0,1000"`
	ColdPercent   int32 `toml:"cold_percent" range:"0,200"`
	WetPercent    int32 `toml:"wet_percent" range:"0,100"`
}

// HasSeasons reports whether the year has any.
func (y *Year) HasSeasons() bool { return y.Season > 0 }

// In returns the rules of one season.
func (y *Year) In(season protocol.Season) *Season {
	return [...]*Season{&y.Spring, &y.Summer, &y.Autumn, &y.Winter}[season]
}

func seasonNamed(name string) (protocol.Season, error) {
	i, err := tomlfile.Choose("season", name, protocol.SeasonNames())
	return protocol.Season(i), err
}

// StartingSeason looks up the season in which a game is to start. The empty name is spring.
func (r *Rules) StartingSeason(name string) (protocol.Season, error) {
	if name == "" {
		return protocol.Spring, nil
	}
	season, err := seasonNamed(name)
	if err == nil && !r.Year.HasSeasons() {
		err = errors.New(`these rules have no seasons; ruleset = "full" has`)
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
