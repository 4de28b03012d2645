package viewer

import (
	"cmp"
	"strings"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// caption is the words for what a reader's selected person was last seen to do.
type caption struct {
	task  world.Task
	home  world.Place
	words string
}

// of returns the words for someone, which are put together afresh only when their task changes.
func (c *caption) of(w *world.World, p world.Person) string {
	if task, home := w.Tasks.At(p), w.Homes.Of(p); c.words == "" || c.task != *task || c.home != home {
		*c = caption{*task, home, doing(w, p)}
	}
	return c.words
}

// doing says why someone is doing what, and where, as in "Hungry: going to the bakery".
func doing(w *world.World, p world.Person) string {
	task := w.Tasks.At(p)
	what := w.Activity(task).Text()
	good := w.Rules.Goods[task.Good].Noun()
	switch where := placeOf(w, task); {
	case task.Purpose == world.Fetch && !task.Carted:
		what = "Fetching " + good + " for " + nounOf(w, p, task.To)
	case task.Purpose == world.Deliver:
		what = "Taking " + good + " to " + nounOf(w, p, task.To)
	case task.Purpose == world.Equip:
		what = "Fetching a tool"
	case task.Purpose == world.Build && task.Arrived:
		what = "Building " + nounOf(w, p, task.Venue)
	case task.Purpose == world.Build:
		what = "Going to build " + nounOf(w, p, task.Venue)
	case where == 0:
	case task.Purpose == world.Visit && task.Arrived:
		what = "Visiting " + nounOf(w, p, where)
	case task.Arrived, task.Purpose == world.Work, task.Purpose == world.Attend:
		what += " at " + strings.TrimPrefix(nounOf(w, p, where), "their ")
	case where == w.Homes.Of(p):
		what = "Going home"
	default:
		what = "Going to " + nounOf(w, p, where)
	}
	if why := motive(w, p, task); why != "" {
		return why + ": " + strings.ToLower(what[:1]) + what[1:]
	}
	return what
}

// placeOf returns the building at which a task of a person's own is done, or zero.
func placeOf(w *world.World, task *world.Task) world.Place {
	switch task.Purpose {
	case world.Eat, world.Drink, world.Sleep, world.Relax, world.MeetNeed, world.Visit, world.Work, world.Attend, world.Recover:
		if place := cmp.Or(task.Venue, task.From, w.Occupant(task.Source)); w.Finished(place) {
			return place
		}
	default:
	}
	return 0
}

func nounOf(w *world.World, p world.Person, place world.Place) string {
	switch kind := w.KindOf(place); {
	case place == w.Homes.Of(p):
		return "their home"
	case kind.Zone != protocol.NoZone:
		return [...]string{protocol.Residential: "a house", protocol.Commercial: "the shop", protocol.Industrial: "the works"}[kind.Zone]
	default:
		return "the " + kind.Noun()
	}
}

// motive returns the need or the wish that has set someone on their way, or "".
func motive(w *world.World, p world.Person, task *world.Task) string {
	switch n, forNeed := w.Choices.At(p).Chosen.Need(); {
	case !task.EnRoute():
		return ""
	case task.Purpose == world.Visit:
		return w.KindOf(task.Venue).Offers.Wanting
	case task.Purpose == world.Recover && placeOf(w, task) != 0:
		return "Sick"
	case forNeed:
		return w.Rules.Need(n).Grades[1]
	default:
		return ""
	}
}
