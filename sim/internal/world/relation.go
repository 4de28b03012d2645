package world

import (
	"cmp"
	"slices"

	"hearthgrid/ecs"
)

// Relation ties each person to at most one place, and updates both directions
// together so that neither can dangle. Only the person's side is saved.
type Relation struct {
	place   *ecs.Store[Person, Place]
	people  [][]Person  // by the place's index, each sorted
	changed func(Place) // may be nil
}

// relationComponent declares the person's side of a relation.
func relationComponent(name string) Component[Person, Place] {
	return Component[Person, Place]{
		Name: name,
		Check: func(w *World, _ Person, place *Place) error {
			return cmp.Or(
				Unless(w.AliveOrNone(*place), "holds a stale handle"),
				Unless(*place != 0 && w.buildingOrNone(*place), "is tied to something that is no building"),
			)
		},
	}
}

// usualMembers is as many as most places ever have, so that a list is allocated once.
const usualMembers = 8

// Len returns the number of people who are tied to a place.
func (r *Relation) Len() int32 { return int32(r.place.Len()) }

// Of returns the place that someone alive is tied to, or zero.
func (r *Relation) Of(p Person) Place {
	if places, i := r.place.Values(), ecs.Index(p); i < len(places) {
		return places[i]
	}
	return 0
}

// At returns the people tied to a live place, valid until the next change.
func (r *Relation) At(place Place) []Person {
	if i := ecs.Index(place); i < len(r.people) {
		return r.people[i]
	}
	return nil
}

// Link ties p to a place instead of any other.
func (r *Relation) Link(p Person, place Place) {
	r.Unlink(p)
	r.place.Set(p, place)
	r.add(p, place)
	r.notify(place)
}

// Unlink unties p.
func (r *Relation) Unlink(p Person) {
	place := r.Of(p)
	if place == 0 {
		return
	}
	r.place.Remove(p)
	people := &r.people[ecs.Index(place)]
	i, _ := slices.BinarySearch(*people, p)
	*people = slices.Delete(*people, i, i+1)
	r.notify(place)
}

func (r *Relation) notify(place Place) {
	if r.changed != nil {
		r.changed(place)
	}
}

// unlinkAll unties everyone from a place.
func (r *Relation) unlinkAll(place Place) {
	for len(r.At(place)) > 0 {
		r.Unlink(r.At(place)[0])
	}
}

func (r *Relation) add(p Person, place Place) {
	for len(r.people) <= ecs.Index(place) {
		r.people = append(r.people, nil)
	}
	people := &r.people[ecs.Index(place)]
	i, _ := slices.BinarySearch(*people, p)
	if *people == nil {
		*people = make([]Person, 0, usualMembers)
	}
	*people = slices.Insert(*people, i, p)
}

// rebuilt returns a copy of the relation whose lists of people are recomputed from each person's
// place.
func (r *Relation) rebuilt(changed func(Place)) *Relation {
	fresh := &Relation{place: r.place, changed: changed}
	for p, place := range ecs.Query(r.place) {
		fresh.add(p, *place)
	}
	return fresh
}
