package society

import (
	"fmt"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// wish lets what someone has had wear off by a round, and has them wish for whatever is due and on offer.
func wish(w *world.World, p world.Person, mood *world.Mood) {
	mood.Wishes = 0
	for i := range w.Rules.Amenities {
		a := &w.Rules.Amenities[i]
		mood.Left[i] = max(mood.Left[i], 1) - 1
		if mood.Left[i] <= world.RoundsIn(a.Lasts-a.Every) && a.IsFor(w.Identities.At(p).Stage) && w.Offering(world.RoomFor(a.ID)).Len() > 0 {
			mood.Wishes |= 1 << i
		}
	}
}

// Enjoy gives someone an amenity. It writes only to them.
func Enjoy(w *world.World, p world.Person, a *rules.Amenity) {
	mood := w.Moods.At(p)
	mood.Left[a.ID], mood.Wishes = world.RoundsIn(a.Lasts), mood.Wishes&^(1<<a.ID)
	if a.Teaches > 0 {
		mood.Skill = min(mood.Skill+a.Teaches, max(mood.Skill, mostTaught))
		w.Remember(p, world.Schooled)
	}
}

// patronage is how much use is made of a building's amenity.
type patronage struct {
	Visits int64
	Last   protocol.Tick
}

var patronages = world.DeclareComponent(world.Component[world.Place, patronage]{
	Name: "patronage",
	Check: func(w *world.World, place world.Place, p *patronage) error {
		return world.Unless(w.Buildings.Get(place) != nil && p.Visits > 0 && world.Within(0, w.Tick, p.Last), "has had impossible visits")
	},
})

// CountVisit notes that a building has served someone.
func CountVisit(w *world.World, place world.Place) {
	served := patronage{Visits: 1, Last: w.Tick}
	if before := patronages.In(w).Get(place); before != nil {
		served.Visits += before.Visits
	}
	patronages.In(w).Set(place, served)
}

// AppendRows appends how busy a building's amenity is.
func AppendRows(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	kind := w.KindOf(place)
	if kind.Offers == nil || !w.Finished(place) || w.JobsAt(place) == 0 {
		return rows
	}
	busy := protocol.Row{Section: protocol.ConditionSection, Label: "Visitors now", Text: fmt.Sprint(w.Callers(place), " of ", w.CallersServed(place))}
	if w.Callers(place) >= w.CallersServed(place) {
		busy.Tone = protocol.NotableTone
	}
	visits := protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: "Visits so far"}
	if p := patronages.In(w).Get(place); p != nil {
		visits.Number = p.Visits
	}
	return append(rows, busy, visits)
}

// UsefulJobs returns how many of a building's workers make or serve something that is used. Work stops once
// there is enough of a good, so whoever has a batch to make is of use. An amenity has to have had a visitor
// within a day, and a plant a load. Those who keep watch for fire or sickness always count.
func UsefulJobs(w *world.World, place world.Place) int32 {
	workers := int32(len(w.Jobs.At(place)))
	if workers == 0 {
		return 0
	}
	b, kind, useful := w.Buildings.At(place), w.KindOf(place), false
	switch p := patronages.In(w).Get(place); {
	case kind.Supplies > 0:
		useful = b.Load > 0
	case kind.IsVital():
		useful = true
	case kind.Offers != nil:
		useful = p != nil && w.Tick-p.Last <= protocol.TicksPerDay
	case kind.Produces(), kind.IsDepot():
		return busyWorkers(w, place)
	}
	if !useful {
		return 0
	}
	return workers
}

// busyWorkers counts those who are at a batch or fetching for one, or found work there when they last chose what to do.
func busyWorkers(w *world.World, place world.Place) (n int32) {
	for _, p := range w.Jobs.At(place) {
		if task := w.Tasks.At(p); task.Purpose == world.Work || task.To == place || w.Choices.At(p).Idle.Reason == protocol.OK {
			n++
		}
	}
	return n
}
