package world

import (
	"slices"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// Rounds counts reviews of someone's happiness, which come a Round apart.
type Rounds uint16

// These are how long it takes to go over everyone, or every building, in turns: in town steps and in ticks.
const (
	RoundSteps = 32
	Round      = RoundSteps * TownStep
)

// RoundsIn returns a span of time in rounds.
func RoundsIn(span protocol.Tick) Rounds { return Rounds(span / Round) }

// Mood is what someone's happiness remembers. Everyone has one under rules that have happiness, and nobody otherwise.
type Mood struct {
	Happiness  protocol.Permille             // as it was last summed up
	Discontent Rounds                        // for which they have been unhappy enough to leave
	Wishes     uint8                         // a bit for each amenity that they will go out for
	Left       [protocol.AmenityLimit]Rounds // for how much longer they have each
	Foods      [3]protocol.GoodID            // that they ate last,
	Fresh      [3]Rounds                     // and for how much longer each counts
	Skill      protocol.Permille
}

// The compiler refuses this if the amenities outgrow Wishes.
const _ uint8 = 1<<protocol.AmenityLimit - 1

var moodComponent = Component[Person, Mood]{
	Name: "mood",
	Check: func(w *World, _ Person, m *Mood) error {
		return Unless(w.Rules.Happiness.InUse() && Within(0, protocol.Full, m.Happiness, m.Skill) && int(m.Wishes)>>len(w.Rules.Amenities) == 0 &&
			slices.Max(m.Foods[:]) < w.Rules.GoodCount(), "has an impossible mood")
	},
}

// HasEatenLately reports whether a food is still a part of someone's diet.
func (m *Mood) HasEatenLately(food protocol.GoodID) bool {
	for i, eaten := range m.Foods {
		if eaten == food && m.Fresh[i] > 0 {
			return true
		}
	}
	return false
}

// NoteMeal makes a food a part of someone's diet, in place of the one that they had longest ago.
func (w *World) NoteMeal(p Person, food protocol.GoodID) {
	m := w.Moods.Get(p)
	if m == nil {
		return
	}
	i := slices.Index(m.Foods[:], food)
	if i < 0 {
		i = slices.Index(m.Fresh[:], slices.Min(m.Fresh[:]))
	}
	m.Foods[i], m.Fresh[i] = food, RoundsIn(w.Rules.Happiness.MealLasts)
}

// Callers returns how many people are at a building for its amenity, or on their way.
func (w *World) Callers(place Place) int32 { return int32(w.placeCache(place).callers) }

// CallersServed returns how many a building's staff can serve at once.
func (w *World) CallersServed(place Place) int32 {
	return w.KindOf(place).Visitors * int32(len(w.Jobs.At(place)))
}

// updateCallerOffer must be called after a change to a place's staff, visitors or stock.
func (w *World) updateCallerOffer(place Place) {
	if kind := w.KindOf(place); kind != nil && kind.Offers != nil {
		b, amenity := w.Buildings.At(place), kind.Offers
		open := w.Finished(place) && !b.Paused && !b.Unfunded && w.Callers(place) < w.CallersServed(place)
		w.setOffer(place, RoomFor(amenity.ID), open && w.Unclaimed(place, amenity.Good) >= amenity.Amount)
	}
}

// RoomFor is the offer of an amenity, by a building that has the staff and the stock for one more visitor.
func RoomFor(a rules.AmenityID) Offer { return firstAmenity + Offer(a) }
