package screens

import (
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// survey is the pass that one screen makes over people, places and the log, in that order. It leaves out
// any of them for which it has no function. The game goes on between its slices, so whatever it keeps
// may be gone by the time that it finishes.
type survey struct {
	person func(world.Person)
	place  func(world.Place) // It is given piles too.
	entry  func(*annals.Entry)
	finish func()

	personWork, placeWork, entryWork work // of each one
	finishWork                       work // beyond the wording of a page

	nextPerson, nextPlace int
	topic                 annals.Topic
	before                int64 // The entries of the topic that are left have lower numbers than this, unless it is zero.
}

// progress returns roughly how much of the pass is done.
func (s *survey) progress(w *world.World) protocol.Permille {
	if s.entry != nil {
		return shareOf(int64(s.topic), int64(annals.TopicCount))
	}
	done := work(s.nextPerson)*s.personWork + work(s.nextPlace)*s.placeWork
	return shareOf(int64(done), int64(work(w.People.Slots())*s.personWork+work(w.Places.Slots())*s.placeWork))
}

// advance returns what is left of a budget, and whether the pass is complete.
func (s *survey) advance(d *draft, budget work) (left work, done bool) {
	w := d.w
	for ; s.person != nil && s.nextPerson < w.People.Slots(); s.nextPerson++ {
		if budget <= 0 {
			return 0, false
		}
		if p := w.People.At(s.nextPerson); p != 0 {
			s.person(p)
		}
		budget -= s.personWork
	}
	for ; s.place != nil && s.nextPlace < w.Places.Slots(); s.nextPlace++ {
		if budget <= 0 {
			return 0, false
		}
		if place := w.Places.At(s.nextPlace); place != 0 {
			s.place(place)
		}
		budget -= s.placeWork
	}
	for ; s.entry != nil && s.topic < annals.TopicCount; s.topic, s.before = s.topic+1, 0 {
		entries := d.annals.Log.On(s.topic)
		if s.before > 0 {
			entries = d.annals.Log.Before(s.topic, s.before)
		}
		for i := len(entries) - 1; i >= 0; i-- {
			if budget <= 0 {
				s.before = entries[i].Number + 1
				return 0, false
			}
			s.entry(&entries[i])
			budget -= s.entryWork
		}
	}
	return budget, true
}
