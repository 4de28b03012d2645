package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// AddedSeason is a [[season]]. It lengthens the year, and counts as a part of the built-in season that it is like.
type AddedSeason struct {
	// What rules, scenarios and reports call it. Its icon is `icon_NAME`.
	Name string `toml:"name"`
	// What the player sees it called.
	Title string `toml:"title"`
	// The built-in season that it comes after, looks like and counts as a part of.
	LikeName string `toml:"like"`
	// It comes before that season instead.
	Before bool `toml:"before"`
	// How long it is. With 0 it is as long as the others.
	Length protocol.Tick `toml:"length" range:"0,1000000"`
	// The pace of `seasonal` workplaces. If it is left out, it is that of the season that it is like.
	GrowthPercent int32 `toml:"growth_percent" range:"0,1000"`
	// How much heating it takes. If it is left out, it is that of the season that it is like.
	ColdPercent int32 `toml:"cold_percent" range:"0,200"`
	// The share of the time for which it rains or snows. If it is left out, it is that of the season that it is
	// like.
	WetPercent int32 `toml:"wet_percent" range:"0,100"`
	// What is said of it when it comes.
	News string `toml:"news"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`
}

// SeasonID is an index into a Year's Seasons. Those of the built-in seasons are their protocol.Season.
type SeasonID uint8

// NamedSeason is a built-in or an added season, with its place in the year.
type NamedSeason struct {
	protocol.SeasonInfo
	Season

	ID     SeasonID
	Begins protocol.Tick // the time into the year
	News   string
}

// IsAdded reports whether the season is none of the built-in four.
func (s *NamedSeason) IsAdded() bool { return s.ID >= SeasonID(protocol.SeasonCount) }

// Ends returns the time into the year at which the next season begins.
func (s *NamedSeason) Ends() protocol.Tick { return s.Begins + s.Length }

// Quarter is a built-in season together with the added ones that are like it.
type Quarter struct{ Begins, Length protocol.Tick }

// At returns the season at some time into the year. The year must have seasons.
func (y *Year) At(into protocol.Tick) *NamedSeason {
	for i := range y.Seasons {
		if s := &y.Seasons[i]; into >= s.Begins && into < s.Ends() {
			return s
		}
	}
	panic("a time beyond the year has no season")
}

// HasAdded reports whether the year has more seasons than the built-in four.
func (y *Year) HasAdded() bool { return len(y.Seasons) > int(protocol.SeasonCount) }

// Opposite returns the season that is half a year from the middle of another.
func (y *Year) Opposite(id SeasonID) SeasonID {
	s := &y.Seasons[id]
	return y.At((s.Begins + s.Length/2 + y.Length/2) % y.Length).ID
}

// BarrenWinter returns for how long nothing grows in what is left of a winter, from some time into it.
func (y *Year) BarrenWinter(into protocol.Tick) (barren protocol.Tick) {
	from := y.Quarters[protocol.Winter].Begins + into
	for i := range y.Seasons {
		if s := &y.Seasons[i]; s.Like == protocol.Winter && s.GrowthPercent == 0 {
			barren += max(s.Ends()-max(s.Begins, from), 0)
		}
	}
	return barren
}

// SeasonNames returns the names of the seasons by SeasonID.
func (r *Rules) SeasonNames() []string {
	names := protocol.SeasonNames()
	for i := range r.AddedSeasons {
		names = append(names, r.AddedSeasons[i].Name)
	}
	return names
}

// SeasonNamed looks up a season. The error offers the nearest name.
func (r *Rules) SeasonNamed(name string) (SeasonID, error) {
	i, err := tomlfile.Choose("season", name, r.SeasonNames())
	return SeasonID(i), err
}

// mostAddedSeasons makes a year of twelve months possible.
const mostAddedSeasons = 8

var errNoSeasons = errors.New("these rules have no seasons")

// resolveSeasons numbers the seasons, and gives each its place in the year.
func (r *Rules) resolveSeasons(a *checker) {
	y, names := &r.Year, protocol.SeasonNames()
	for i, weather := range [...]Season{y.Spring, y.Summer, y.Autumn, y.Winter} {
		info := protocol.SeasonInfo{Name: names[i], Title: titleOf(names[i]), Like: protocol.Season(i), Length: y.Season}
		y.Seasons = append(y.Seasons, NamedSeason{SeasonInfo: info, Season: weather, ID: SeasonID(i)})
	}
	if len(r.AddedSeasons) > mostAddedSeasons {
		a.report("season", fmt.Errorf("at most %d seasons can be added", mostAddedSeasons))
		return
	}
	for i, added := range r.AddedSeasons {
		like, err := r.checkSeason(&added, &names)
		reportEntry(a, "season", i, added.Name, err)
		info := protocol.SeasonInfo{Name: added.Name, Title: cmp.Or(added.Title, titleOf(added.Name)), Like: like, Length: cmp.Or(added.Length, y.Season)}
		weather := Season{GrowthPercent: added.GrowthPercent, ColdPercent: added.ColdPercent, WetPercent: added.WetPercent}
		y.Seasons = append(y.Seasons, NamedSeason{SeasonInfo: info, Season: weather, ID: SeasonID(len(y.Seasons)), News: added.News})
	}
	r.layOutYear()
}

func (r *Rules) checkSeason(s *AddedSeason, names *[]string) (protocol.Season, error) {
	switch {
	case slices.Contains(protocol.SeasonNames(), s.Name):
		return 0, fmt.Errorf("it is built in; to change it, give %s = { … } under [year]", s.Name)
	case !r.Year.HasSeasons():
		return 0, errNoSeasons
	}
	var wrong mistakeList
	wrong.addIf(s.Length > 0 && s.Length < shortestSeason, "its length is 300 ticks or more, or 0 for that of the others")
	wrong.addIf(s.LikeName == "", `it needs the built-in season that it is like and comes next to, such as like = "summer"`)
	like, err := tomlfile.Choose("built-in season", cmp.Or(s.LikeName, "spring"), protocol.SeasonNames())
	return protocol.Season(like), wrong.errWith(cmp.Or(addName(names, s.Name), err))
}

// layOutYear puts each added season before or after the built-in one that it is like, in the order of the rules.
func (r *Rules) layOutYear() {
	y := &r.Year
	place := func(s *NamedSeason) { s.Begins, y.Length = y.Length, y.Length+s.Length }
	placeAdded := func(like protocol.Season, before bool) {
		for i := range r.AddedSeasons {
			if s := &y.Seasons[int(protocol.SeasonCount)+i]; s.Like == like && r.AddedSeasons[i].Before == before {
				place(s)
			}
		}
	}
	for like := range protocol.SeasonCount {
		begins := y.Length
		placeAdded(like, true)
		place(&y.Seasons[like])
		placeAdded(like, false)
		y.Quarters[like] = Quarter{begins, y.Length - begins}
	}
}

// titleOf returns a name as a title, as in "Deep frost" for deep_frost.
func titleOf(name string) string {
	return words.Capitalised(strings.ReplaceAll(name, "_", " "))
}

// reportEntry reports each mistake in err as one of an entry of a list.
func reportEntry(a *checker, list string, i int, name string, err error) {
	for _, mistake := range tomlfile.Each(err) {
		a.report(fmt.Sprint(list, ".", i), fmt.Errorf("%s %q: %w", list, name, mistake))
	}
}
