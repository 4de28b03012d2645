package screens

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/names"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

type personTest func(world.Person) bool

func anyone(world.Person) bool { return true }

// peopleSubject is what the list of people is narrowed to.
type peopleSubject struct {
	title   string
	has     personTest
	columns []column[world.Person] // that it adds, the first of which is then the usual order
	work    work
}

// peopleBy returns a request for the list of people, narrowed to a subject.
func peopleBy(what, which string) protocol.ScreenRequest {
	return protocol.ScreenRequest{Name: peopleScreen, Subject: what + ":" + which}
}

// beginPeople lists everyone.
func beginPeople(d *draft) (survey, error) {
	w, sought := d.w, offerSearch(d)
	subject, err := peopleSubjectOf(w, d.Request.Subject)
	if err != nil {
		return survey{}, err
	}
	d.Title = subject.title
	passes, filterErr := offerFilters(d, peopleFilters(w)...)
	called := nameIndex(w, sought)
	columns := personColumns(w, called, subject.columns)
	usual := columns[0].Name
	if subject.columns != nil {
		usual = subject.columns[0].Name
	}
	list, err := newTable(d, usual, func(p world.Person) protocol.Lead { return toPerson(w, p) }, columns...)
	list.exists = w.People.Alive
	inText := remembering(sought.in)
	s := survey{personWork: 6 + subject.work, finish: list.write, person: func(p world.Person) {
		if subject.has(p) && passes(p) && (sought.isEmpty() || sought.isAll(called(p).words|inText(occupation(w, p).Text)|inText(condition(w, p).Text))) {
			list.add(p)
		}
	}}
	if !sought.isEmpty() {
		s.personWork += 10
	}
	if d.Request.Page > 0 {
		s.personWork += deepPageWork
	}
	return s, cmp.Or(filterErr, err)
}

// deepPageWork is what a row may cost besides when many pages come before the one that is wanted.
const deepPageWork = 8

func peopleFilters(w *world.World) []filter[personTest] {
	stage := func(wanted protocol.Stage) personTest {
		return func(p world.Person) bool { return w.Identities.At(p).Stage == wanted }
	}
	return []filter[personTest]{
		{"all", "All", anyone},
		{"troubled", "In trouble", func(p world.Person) bool { return condition(w, p).Tone == protocol.BadTone }},
		{"employed", "With a job", func(p world.Person) bool { return w.Jobs.Of(p) != 0 }},
		{"jobless", "Without", func(p world.Person) bool { return isJobless(w, p) }},
		{"children", "Children", stage(protocol.Child)},
		{"retired", "Retired", stage(protocol.Retired)},
		{"homeless", "Homeless", func(p world.Person) bool { return w.Homes.Of(p) == 0 }},
	}
}

func isJobless(w *world.World, p world.Person) bool {
	return w.Jobs.Of(p) == 0 && w.Identities.At(p).Stage == protocol.Adult
}

// indexedName is what sorting and searching need of a name.
type indexedName struct {
	folded string
	words  wordSet
}

func nameIndex(w *world.World, sought *search) func(world.Person) indexedName {
	index := func(name string) indexedName { return indexedName{strings.ToLower(name), sought.in(name)} }
	born := remembering(func(name names.Name) indexedName { return index(name.String()) })
	return func(p world.Person) indexedName {
		if w.IsRenamed(p) {
			return index(w.NameOf(p).String())
		}
		return born(w.Identities.At(p).Name)
	}
}

func personColumns(w *world.World, called func(world.Person) indexedName, added []column[world.Person]) []column[world.Person] {
	columns := []column[world.Person]{
		textColumn("name", "Name", func(p world.Person) protocol.Cell { return protocol.Cell{Text: w.NameOf(p).String()} }).
			sortedBy(func(p world.Person) sortKey { return sortKey{text: called(p).folded} }),
		figureColumn("age", "Age", protocol.NumberColumn, func(p world.Person) int64 { return int64(w.Age(w.Identities.At(p))) },
			func(_ world.Person, age int64) protocol.Cell { return protocol.Cell{Text: words.Number(age)} }),
		textColumn("job", "Job", func(p world.Person) protocol.Cell { return occupation(w, p) }),
	}
	if hasHappiness(w.Rules) {
		columns = append(columns, figureColumn("happiness", "Happy", protocol.NumberColumn, func(p world.Person) int64 { return int64(happinessOf(w, p)) },
			func(p world.Person, _ int64) protocol.Cell {
				return percentCell(happinessOf(w, p), society.Tone(w.Rules, happinessOf(w, p)))
			}).lowestFirst())
	}
	columns = append(columns, added...)
	return append(columns, textColumn("state", "Just now", func(p world.Person) protocol.Cell { return condition(w, p) }).worstFirst())
}

func happinessOf(w *world.World, p world.Person) protocol.Permille {
	if mood := w.Moods.Get(p); mood != nil {
		return mood.Happiness
	}
	return 0
}

// occupation is someone's kind of workplace, or why they have none.
func occupation(w *world.World, p world.Person) protocol.Cell {
	switch job, stage := w.Jobs.Of(p), w.Identities.At(p).Stage; {
	case job != 0:
		return protocol.Cell{Text: w.KindOf(job).Title}
	case stage == protocol.Child:
		return protocol.Cell{Text: "Child"}
	case stage == protocol.Retired:
		return protocol.Cell{Text: "Retired"}
	case w.Labours.At(p).Unhired == protocol.KeptFree:
		return protocol.Cell{Text: "Builds and hauls"}
	default:
		return protocol.Cell{Text: "No job", Tone: protocol.NotableTone}
	}
}

// condition is what ails someone most, or else what they are doing.
func condition(w *world.World, p world.Person) protocol.Cell {
	var trouble string
	switch needs := w.Needs.At(p); {
	case needs.Trouble != protocol.OK:
		trouble = w.TroubleText(needs)
	case sickness.Has(w, p):
		trouble = "Sick"
	case w.Homes.Of(p) == 0:
		trouble = "Homeless"
	case society.Unhappy(w, p):
		trouble = "Unhappy, may leave"
	default:
		return protocol.Cell{Text: w.Activity(w.Tasks.At(p)).Text()}
	}
	return protocol.Cell{Text: trouble, Tone: protocol.BadTone}
}

func peopleSubjectOf(w *world.World, subject string) (peopleSubject, error) {
	switch what, which, _ := strings.Cut(subject, ":"); what {
	case "":
		return peopleSubject{title: "People", has: anyone}, nil
	case "age":
		return peopleOfAge(w, which)
	case "job":
		kind, err := kindNamed(w, which)
		return peopleSubject{title: "Staff: " + kind.Noun(), has: func(p world.Person) bool { return w.Jobs.Of(p) != 0 && w.KindOf(w.Jobs.Of(p)) == kind }}, err
	case "came":
		return peopleWhoCame(w, which)
	case "need":
		return peopleByNeed(w, which)
	case "part":
		return peopleByPart(w, which)
	default:
		return peopleSubject{}, fmt.Errorf("unknown subject %q; that of people is age:20-29, came:arrived, came:born, job:KIND, need:NEED or part:N", subject)
	}
}

func peopleOfAge(w *world.World, ages string) (peopleSubject, error) {
	first, last, _ := strings.Cut(ages, "-")
	youngest, firstErr := strconv.Atoi(first)
	oldest, lastErr := strconv.Atoi(last)
	if firstErr != nil || lastErr != nil {
		return peopleSubject{}, fmt.Errorf("the ages are %q; write them as in age:20-29", ages)
	}
	return peopleSubject{title: fmt.Sprintf("Aged %d to %d", youngest, oldest), has: func(p world.Person) bool {
		return world.Within(youngest, oldest, int(w.Age(w.Identities.At(p))))
	}}, nil
}

// peopleWhoCame lists those who have arrived or been born since the game began, the latest first.
func peopleWhoCame(w *world.World, how string) (peopleSubject, error) {
	ways := []filter[bool]{{"arrived", "Those who have arrived", false}, {"born", "Those who were born here", true}}
	i, err := choose("way of coming", how, ways, func(f filter[bool]) string { return f.name })
	since := dateColumn("since", "Since", func(p world.Person) protocol.Tick { return max(w.Identities.At(p).Arrived, 0) })
	return peopleSubject{title: ways[i].title, columns: []column[world.Person]{since}, has: func(p world.Person) bool {
		who := w.Identities.At(p)
		return who.Arrived > 0 && (who.Born == who.Arrived) == ways[i].value
	}}, err
}

func dateColumn[T any](name, title string, tick func(T) protocol.Tick) column[T] {
	return figureColumn(name, title, protocol.DateColumn, func(row T) int64 { return int64(tick(row)) },
		func(row T, _ int64) protocol.Cell { return protocol.Cell{Text: fmt.Sprint("Day ", tick(row).Day())} })
}
