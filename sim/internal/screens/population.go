package screens

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// changesFilter is the filter of the population that shows who came and went.
const changesFilter = "changes"

// beginPopulation shows the people by age, or how they came and went.
func beginPopulation(d *draft) (survey, error) {
	type view = func(*draft) (survey, error)
	begin, err := offerFilters(d, filter[view]{"ages", "By age", beginAges}, filter[view]{changesFilter, "Arrivals, births, departures and deaths", beginChanges})
	if err = cmp.Or(d.noSubject(), err); err != nil {
		return survey{}, err
	}
	for i := range d.Filters {
		d.Filters[i].OwnColumns = true
	}
	return begin(d)
}

// ageRow counts the people of a band of ages.
type ageRow struct {
	youngest, oldest         int32
	people                   group // weighed by age
	employed, homeless, sick int64
}

// ageBands divides a life into about ten, and also where people grow up and retire.
func ageBands(w *world.World) (bands []ageRow) {
	life := &w.Rules.Life
	starts := []int32{life.Adult, life.Retire}
	for age, step := int32(0), 10*(1+life.LastDeath/150); age < life.LastDeath; age += step {
		starts = append(starts, age)
	}
	slices.Sort(starts)
	starts = append(slices.Compact(starts), max(life.LastDeath, slices.Max(starts))+1)
	for i, age := range starts[1:] {
		bands = append(bands, ageRow{youngest: starts[i], oldest: age - 1})
	}
	return bands
}

func beginAges(d *draft) (survey, error) {
	w, bands := d.w, ageBands(d.w)
	var largest int64
	columns := []column[*ageRow]{
		textColumn("age", "Age", func(r *ageRow) protocol.Cell { return protocol.Cell{Text: r.title(w)} }).
			sortedBy(func(r *ageRow) sortKey { return sortKey{number: int64(r.youngest)} }),
		figureColumn("people", "People", protocol.BarColumn, func(r *ageRow) int64 { return r.people.count },
			func(_ *ageRow, n int64) protocol.Cell {
				return protocol.Cell{Text: numberOrDash(n), Share: shareOf(n, largest)}
			}),
		countColumn("employed", "With a job", func(r *ageRow) int64 { return r.employed }),
		countColumn("homeless", "Homeless", func(r *ageRow) int64 { return r.homeless }).toned(protocol.BadTone),
	}
	if w.Rules.Hazards.Has(protocol.Sickness) {
		columns = append(columns, countColumn("sick", "Sick", func(r *ageRow) int64 { return r.sick }).toned(protocol.BadTone))
	}
	list, err := newTable(d, "age", func(r *ageRow) protocol.Lead {
		return opening(r.people.lead, peopleBy("age", fmt.Sprint(r.youngest, "-", r.oldest)))
	}, columns...)
	return survey{personWork: 5, person: func(p world.Person) {
		age, i := w.Age(w.Identities.At(p)), 0
		for i < len(bands)-1 && age > bands[i].oldest {
			i++
		}
		r := &bands[i]
		r.oldest = max(r.oldest, age)
		r.people.addPerson(w, p, int64(age))
		r.employed, r.homeless, r.sick = r.employed+oneIf(w.Jobs.Of(p) != 0), r.homeless+oneIf(w.Homes.Of(p) == 0), r.sick+oneIf(sickness.Has(w, p))
	}, finish: func() {
		for i := range bands {
			largest = max(largest, bands[i].people.count)
			list.add(&bands[i])
		}
		list.write()
		d.noteLastDay()
	}}, err
}

func (r *ageRow) title(w *world.World) string {
	ages := fmt.Sprint(r.youngest, " to ", r.oldest)
	switch {
	case r.youngest < w.Rules.Life.Adult:
		return ages + ", children"
	case r.youngest >= w.Rules.Life.Retire:
		return ages + ", retired"
	default:
		return ages
	}
}

func (d *draft) noteLastDay() {
	var arrived, born, left, died int64
	accounts := &d.annals.Accounts
	for i := range accounts.All() {
		switch a := &accounts.All()[i]; {
		case a.Flow == annals.Arrived:
			arrived += accounts.Count(a, annals.LastDay)
		case a.Flow == annals.Born:
			born += accounts.Count(a, annals.LastDay)
		case a.Flow == annals.Gone && protocol.Reason(a.Of).IsDeparture():
			left += accounts.Count(a, annals.LastDay)
		case a.Flow == annals.Gone:
			died += accounts.Count(a, annals.LastDay)
		}
	}
	d.note(protocol.PlainTone, protocol.Lead{Opens: protocol.ScreenRequest{Name: populationScreen, Filter: changesFilter}},
		"%s. In the last day: %s arrived, %s born, %s left, %s died.", words.Counted(int64(d.w.Identities.Len()), "person", "people"), words.Number(arrived), words.Number(born), words.Number(left), words.Number(died))
}
