// Package screens words the manager's screens as tables, one file to a screen. It only reads, and it
// spreads each pass over the town across several snapshots. It imports world, what world imports, chains,
// and the packages that describe the systems' state.
package screens

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// screen is one of the manager's screens.
type screen struct {
	protocol.ScreenInfo
	tab func(*rules.Rules) bool // whether the catalog lists it; nil if every one does
	// begin checks a request, and fills in the title and the filters.
	begin func(*draft) (survey, error)
}

// These are the screens' names.
const (
	goodsScreen      = "goods"
	jobsScreen       = "jobs"
	populationScreen = "population"
	happinessScreen  = "happiness"
	needsScreen      = "needs"
	budgetScreen     = "budget"
	peopleScreen     = "people"
	buildingsScreen  = "buildings"
	logScreen        = "log"
)

// all is in the order of the tabs.
var all = []screen{
	{protocol.ScreenInfo{Name: happinessScreen, Title: "Happiness", Icon: "icon_happiness"}, hasHappiness, beginHappiness},
	{protocol.ScreenInfo{Name: needsScreen, Title: "Needs", Icon: "icon_hunger"}, func(r *rules.Rules) bool { return !hasHappiness(r) }, beginNeeds},
	{protocol.ScreenInfo{Name: budgetScreen, Title: "Budget", Icon: "icon_money"}, func(r *rules.Rules) bool { return r.Money.InUse() }, beginBudget},
	{protocol.ScreenInfo{Name: goodsScreen, Title: "Goods", Icon: "icon_storage"}, nil, beginGoods},
	{protocol.ScreenInfo{Name: jobsScreen, Title: "Jobs", Icon: "icon_jobs"}, nil, beginJobs},
	{protocol.ScreenInfo{Name: populationScreen, Title: "Population", Icon: "icon_family"}, nil, beginPopulation},
	{protocol.ScreenInfo{Name: peopleScreen, Title: "People", Icon: "icon_people"}, nil, beginPeople},
	{protocol.ScreenInfo{Name: buildingsScreen, Title: "Buildings", Icon: "icon_hammer"}, nil, beginBuildings},
	{protocol.ScreenInfo{Name: logScreen, Title: "Log", Icon: "icon_warning"}, nil, beginLog},
}

func hasHappiness(r *rules.Rules) bool { return r.Happiness.InUse() }

// Offered returns the screens that have a tab under some rules.
func Offered(r *rules.Rules) (offered []protocol.ScreenInfo) {
	for _, s := range all {
		if s.tab == nil || s.tab(r) {
			offered = append(offered, s.ScreenInfo)
		}
	}
	return offered
}

// draft is a screen that is being put together.
type draft struct {
	protocol.Screen
	w      *world.World
	annals *annals.Annals
}

// begin starts on the draft's request.
func (d *draft) begin() (survey, error) {
	r := &d.Request
	for _, text := range [...]string{r.Name, r.Subject, r.Filter, r.Search, r.Sort} {
		if utf8.RuneCountInString(text) > protocol.LongestSearch {
			return survey{}, fmt.Errorf("a text in the request has more than %d characters", protocol.LongestSearch)
		}
	}
	if r.Page < 0 {
		return survey{}, fmt.Errorf("the page is %d; the first is 0", r.Page)
	}
	i, err := choose("screen", r.Name, all, func(s screen) string { return s.Name })
	if err != nil {
		return survey{}, err
	}
	d.Title = all[i].Title
	begun, err := all[i].begin(d)
	if err == nil && d.Filters == nil && r.Filter != "" {
		err = fmt.Errorf("the screen %s has no filters", all[i].Name)
	}
	if err == nil && !d.Searchable && r.Search != "" {
		err = fmt.Errorf("the screen %s cannot be searched", all[i].Name)
	}
	return begun, err
}

// choose returns the index of the item that has a name. The error offers the nearest.
func choose[T any](what, name string, items []T, nameOf func(T) string) (int, error) {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = nameOf(item)
	}
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	return tomlfile.Choose(what, name, names)
}

// filter is one choice of what a screen shows.
type filter[T any] struct {
	name, title string
	value       T
}

// offerFilters returns the value of the filter that the request names, or else of the first.
func offerFilters[T any](d *draft, filters ...filter[T]) (T, error) {
	i, err := choose("filter", cmp.Or(d.Request.Filter, filters[0].name), filters, func(f filter[T]) string { return f.name })
	for _, f := range filters {
		d.Filters = append(d.Filters, protocol.ScreenFilter{Name: f.name, Title: f.title})
	}
	d.Filter = filters[i].name
	return filters[i].value, err
}

// noSubject refuses a subject for a screen that takes none.
func (d *draft) noSubject() error {
	if d.Request.Subject != "" {
		return fmt.Errorf("the screen %s takes no subject", d.Request.Name)
	}
	return nil
}

func (d *draft) note(tone protocol.Tone, lead protocol.Lead, format string, values ...any) {
	d.Notes = append(d.Notes, protocol.ScreenNote{Text: fmt.Sprintf(format, values...), Tone: tone, Lead: lead})
}

// noteAnnals says what part of the game some of the annals leave out, if any.
func (d *draft) noteAnnals(what string, since protocol.Tick) {
	if since > 0 {
		d.note(protocol.PlainTone, protocol.Lead{}, "This game was saved by an earlier version, so %s only from day %d.", what, since.Day())
	}
	if d.annals.Accounts.Now() < d.w.Tick {
		d.note(protocol.NotableTone, protocol.Lead{}, "This is a forecast, and %s only up to the present.", what)
	}
}
