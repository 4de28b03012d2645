package screens

import (
	"cmp"
	"fmt"
	"strings"

	"hearthgrid/sim/internal/chains"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

type placeTest func(world.Place) bool

func anyPlace(world.Place) bool { return true }

// buildingsSubject is what the list of buildings is narrowed to.
type buildingsSubject struct {
	title   string
	has     placeTest
	columns []column[world.Place] // that it adds, the first of which is then the usual order
}

// buildingsBy returns a request for the list of buildings, narrowed to a subject.
func buildingsBy(what, which string) protocol.ScreenRequest {
	return protocol.ScreenRequest{Name: buildingsScreen, Subject: what + ":" + which}
}

// beginBuildings lists every building, lot and site.
func beginBuildings(d *draft) (survey, error) {
	w, sought := d.w, offerSearch(d)
	subject, err := buildingsSubjectOf(w, d.Request.Subject)
	if err != nil {
		return survey{}, err
	}
	d.Title = subject.title
	passes, filterErr := offerFilters(d, buildingFilters(w)...)
	wordState := remembering(func(s buildingState) protocol.Cell { return s.cell(w.Rules) })
	state := func(place world.Place) protocol.Cell { return wordState(stateOf(w, place)) }
	usual := "state"
	if subject.columns != nil {
		usual = subject.columns[0].Name
	}
	columns := append(append(buildingColumns(w), subject.columns...), textColumn("state", "State", state).worstFirst())
	list, err := newTable(d, usual, func(place world.Place) protocol.Lead { return toPlace(w, place) }, columns...)
	list.exists = w.Places.Alive
	inText := remembering(sought.in)
	return survey{placeWork: 12 + deepPageWork, finish: list.write, place: func(place world.Place) {
		if w.Buildings.Get(place) != nil && subject.has(place) && passes(place) && (sought.isEmpty() || sought.isAll(inText(w.KindOf(place).Title)|inText(state(place).Text))) {
			list.add(place)
		}
	}}, cmp.Or(filterErr, err)
}

func buildingFilters(w *world.World) []filter[placeTest] {
	return []filter[placeTest]{
		{"all", "All", anyPlace},
		{"troubled", "In trouble", func(place world.Place) bool { return stateOf(w, place).tone() == protocol.BadTone }},
		{"homes", "Homes", func(place world.Place) bool { return bedsAt(w, place) > 0 }},
		{"workplaces", "Workplaces", func(place world.Place) bool { return jobsAt(w, place) > 0 }},
		{"vacancies", "With vacancies", func(place world.Place) bool { return vacanciesAt(w, place) > 0 }},
		{"unfinished", "Unfinished", func(place world.Place) bool { return !stands(w, place) }},
	}
}

func buildingColumns(w *world.World) []column[world.Place] {
	level := func(place world.Place) protocol.Level {
		if lot := w.Lots.Get(place); lot != nil {
			return lot.Level
		}
		return 0
	}
	outOf := func(name, title string, members *world.Relation, room func(*world.World, world.Place) int64) column[world.Place] {
		return figureColumn(name, title, protocol.NumberColumn, func(place world.Place) int64 { return int64(len(members.At(place))) },
			func(place world.Place, n int64) protocol.Cell {
				if room(w, place) == 0 {
					return protocol.Cell{Text: "-"}
				}
				return protocol.Cell{Text: fmt.Sprint(n, "/", room(w, place))}
			})
	}
	return []column[world.Place]{
		textColumn("kind", "Building", func(place world.Place) protocol.Cell { return protocol.Cell{Text: w.KindOf(place).Title} }),
		countColumn("level", "Level", func(place world.Place) int64 { return int64(level(place)) }),
		textColumn("at", "At", func(place world.Place) protocol.Cell {
			return protocol.Cell{Text: fmt.Sprint(w.Buildings.At(place).At.X, ", ", w.Buildings.At(place).At.Y)}
		}).sortedBy(func(place world.Place) sortKey {
			at := w.Buildings.At(place).At
			return sortKey{number: int64(at.X)<<32 + int64(at.Y)}
		}),
		outOf("residents", "Residents", w.Homes, bedsAt).about("Those who live there, and its beds. A child needs no bed in a home, but takes one in a lot."),
		outOf("staff", "Staff", w.Jobs, jobsAt).about("Those who work there, and its jobs."),
	}
}

// stands reports whether a building is finished, and if it is a lot, developed.
func stands(w *world.World, place world.Place) bool {
	lot := w.Lots.Get(place)
	return w.Finished(place) && (lot == nil || lot.State == protocol.Developed)
}

func bedsAt(w *world.World, place world.Place) int64 {
	if !w.Finished(place) {
		return 0
	}
	return int64(w.BedsAt(place))
}

func jobsAt(w *world.World, place world.Place) int64 {
	if !w.Finished(place) {
		return 0
	}
	return int64(w.JobsAt(place))
}

func vacanciesAt(w *world.World, place world.Place) int64 {
	return max(jobsAt(w, place)-int64(len(w.Jobs.At(place))), 0)
}

func kindNamed(w *world.World, name string) (*rules.Kind, error) {
	id, err := w.Rules.KindNamed(name)
	return &w.Rules.Kinds[id], err
}

func buildingsSubjectOf(w *world.World, subject string) (buildingsSubject, error) {
	switch what, which, _ := strings.Cut(subject, ":"); what {
	case "":
		return buildingsSubject{title: "Buildings", has: anyPlace}, nil
	case "kind":
		kind, err := kindNamed(w, which)
		return buildingsSubject{title: "Every " + kind.Noun(), has: func(place world.Place) bool { return w.KindOf(place) == kind }}, err
	case "holding":
		g, err := w.Rules.GoodNamed(which)
		held := func(place world.Place) int64 { return int64(w.Held(place, g)) }
		return buildingsSubject{
			title: "Holding " + w.Rules.Goods[g].Noun(), has: func(place world.Place) bool { return held(place) > 0 },
			columns: []column[world.Place]{countColumn("held", "Holds", held)},
		}, err
	case "waiting":
		g, err := w.Rules.GoodNamed(which)
		return buildingsSubject{title: "Waiting for " + w.Rules.Goods[g].Noun(), has: func(place world.Place) bool {
			awaited, waits := awaitedAt(w, place)
			return waits && awaited == g
		}}, err
	default:
		return buildingsSubject{}, fmt.Errorf("unknown subject %q; that of buildings is holding:GOOD, kind:KIND or waiting:GOOD", subject)
	}
}

// awaitedAt returns the good that a building or site lacks, fuel included.
func awaitedAt(w *world.World, place world.Place) (g protocol.GoodID, waits bool) {
	if status := w.Buildings.At(place).Status; status.Reason == protocol.NoFuel {
		return status.Good, true
	}
	return chains.Awaited(w, place)
}
