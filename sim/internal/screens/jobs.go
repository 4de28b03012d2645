package screens

import (
	"cmp"
	"slices"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// jobRow sums up the workplaces of one kind.
type jobRow struct {
	kind                *rules.Kind
	buildings           group // weighed by their vacancies
	jobs, filled        int64
	unfilled            int64       // the vacancies at those that would hire anyone who came
	vacanciesNotOffered stateCounts // at those that take nobody on
}

// workforce counts the adults who have no job, by the reason.
type workforce struct{ keptFree, unplaced, others group }

// beginJobs lists the kinds of workplace.
func beginJobs(d *draft) (survey, error) {
	w := d.w
	var idle workforce
	rows := make([]jobRow, len(w.Rules.Kinds))
	list, err := newTable(d, "vacant", (*jobRow).lead,
		textColumn("kind", "Workplace", func(r *jobRow) protocol.Cell { return protocol.Cell{Text: r.kind.Title} }),
		countColumn("count", "Count", func(r *jobRow) int64 { return r.buildings.count }),
		countColumn("jobs", "Jobs", func(r *jobRow) int64 { return r.jobs }),
		countColumn("filled", "Filled", func(r *jobRow) int64 { return r.filled }),
		countColumn("vacant", "Vacant", func(r *jobRow) int64 { return r.jobs - r.filled }),
		textColumn("why", "Why", func(r *jobRow) protocol.Cell { return r.whyVacant(w.Rules, &idle) }).worstFirst(),
	)
	return survey{personWork: 2, placeWork: 6, person: func(p world.Person) { idle.add(w, p) }, place: func(place world.Place) {
		if jobsAt(w, place) > 0 {
			rows[w.Buildings.At(place).Kind].add(w, place)
		}
	}, finish: func() {
		for i := range rows {
			if rows[i].kind != nil {
				list.add(&rows[i])
			}
		}
		list.write()
		idle.note(d)
	}}, cmp.Or(d.noSubject(), err)
}

func (f *workforce) add(w *world.World, p world.Person) {
	if !isJobless(w, p) {
		return
	}
	switch w.Labours.At(p).Unhired {
	case protocol.KeptFree:
		f.keptFree.addPerson(w, p, 0)
	case protocol.NoVacancy:
		f.unplaced.addPerson(w, p, 0)
	default:
		f.others.addPerson(w, p, 0)
	}
}

func (f *workforce) note(d *draft) {
	jobless := func(sought string) protocol.ScreenRequest {
		return protocol.ScreenRequest{Name: peopleScreen, Filter: "jobless", Search: sought}
	}
	d.note(protocol.PlainTone, opening(f.keptFree.lead, jobless("builds and hauls")), "With a job: %s. Kept free to build and haul: %s.",
		words.Number(int64(d.w.Jobs.Len())), words.Number(f.keptFree.count))
	if n := f.unplaced.count; n > 0 {
		d.note(protocol.NotableTone, opening(f.unplaced.lead, jobless("no job")), "%s no job open within %d tiles of home.",
			words.Counted(n, "adult finds", "adults find"), d.w.Rules.Work.Commute)
	}
}

func (r *jobRow) add(w *world.World, place world.Place) {
	jobs, vacant := jobsAt(w, place), vacanciesAt(w, place)
	r.kind, r.jobs, r.filled = w.KindOf(place), r.jobs+jobs, r.filled+jobs-vacant
	r.buildings.addPlace(w, place, vacant)
	switch {
	case vacant == 0:
	case economy.Hires(w, place):
		r.unfilled += vacant
	default:
		r.vacanciesNotOffered.of(w, place, stateOf(w, place)).count += vacant
	}
}

func (r *jobRow) lead() protocol.Lead {
	request := buildingsBy("kind", r.kind.Name)
	if r.filled < r.jobs {
		request.Filter = "vacancies"
	}
	return opening(r.buildings.lead, request)
}

// whyVacant gives each reason, the commonest first, and their counts if there are several.
func (r *jobRow) whyVacant(all *rules.Rules, idle *workforce) protocol.Cell {
	var reasons []protocol.Cell
	if r.unfilled > 0 {
		why := "Too few people: everyone has a job, or is kept free"
		if idle.unplaced.count > 0 {
			why = "Those without a job live too far away"
		} else if idle.others.count > 0 {
			why = "Waiting for newcomers to be hired"
		}
		reasons = append(reasons, protocol.Cell{Text: why, Number: r.unfilled, Tone: protocol.NotableTone})
	}
	for _, c := range r.vacanciesNotOffered {
		reason := c.cell(all)
		reason.Number = c.count
		reasons = append(reasons, reason)
	}
	slices.SortStableFunc(reasons, func(a, b protocol.Cell) int { return cmp.Compare(b.Number, a.Number) })
	var texts []string
	var tone protocol.Tone
	for _, reason := range reasons {
		if len(reasons) > 1 {
			reason.Text = words.Number(reason.Number) + ": " + uncapitalised(reason.Text)
		}
		texts, tone = append(texts, reason.Text), max(tone, reason.Tone)
	}
	return protocol.Cell{Text: strings.Join(texts, ". "), Tone: tone}
}
