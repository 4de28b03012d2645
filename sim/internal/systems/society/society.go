// Package society sums up how happy each person is, and lets that draw newcomers and drive people away.
// It also keeps their skill, and their wishes for the amenities that package people takes them to.
// It does nothing under rules that have no happiness. It imports world, appeal, treasury, climate, sickness, hazard and overlays.
package society

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// System runs the society of one world.
type System struct {
	w        *world.World
	emigrate func(world.Person)
}

// New returns the system for a world. emigrate sends someone on their way out of the town.
func New(w *world.World, emigrate func(world.Person)) *System { return &System{w, emigrate} }

// reviewedTogether is how many adjacent slots have the same turn, which spares cache misses.
const reviewedTogether = 16

// Step reviews those whose turn it is in this town step, and lets newcomers gather.
func (s *System) Step() {
	w := s.w
	if !w.Rules.Happiness.InUse() {
		return
	}
	turn := int(w.Tick / world.TownStep % world.RoundSteps)
	if turn == 0 {
		closeRound(w)
	}
	town := circumstancesOf(w)
	for first := turn * reviewedTogether; first < w.People.Slots(); first += world.RoundSteps * reviewedTogether {
		for slot := first; slot < first+reviewedTogether; slot++ {
			if p := w.People.At(slot); w.Moods.Get(p) != nil {
				s.review(p, &town)
			}
		}
	}
	noteEpidemic(w)
	gather(w)
}

func (s *System) review(p world.Person, town *circumstances) {
	w, mood := s.w, s.w.Moods.At(p)
	for i := range mood.Fresh {
		mood.Fresh[i] = max(mood.Fresh[i], 1) - 1
	}
	wish(w, p, mood)
	practise(w, p, mood)
	weigh(w, p, town)
	if hasHadEnough(w, p, mood) {
		s.emigrate(p)
	}
}

var habits = dice.PurposeNamed("first amenities")

// Start sums up everyone's happiness in a new game. The people of a town that is already there have had
// whatever it offers and stocks at some time lately, so that they do not all go out for it at once.
func Start(w *world.World) {
	if !w.Rules.Happiness.InUse() {
		return
	}
	town := circumstancesOf(w)
	for p, mood := range ecs.Query(w.Moods) {
		roll := w.Roll(uint64(p), habits)
		for i := range w.Rules.Amenities {
			if a := &w.Rules.Amenities[i]; w.Offering(world.RoomFor(a.ID)).Len() > 0 && a.IsFor(w.Identities.At(p).Stage) {
				mood.Left[i] = world.RoundsIn(a.Lasts - protocol.Tick(roll.Below(int32(a.Every))))
			}
		}
		weigh(w, p, &town)
	}
	closeRound(w)
	migration.In(w).Waiting = fewestWaiting * wholePerson
}
