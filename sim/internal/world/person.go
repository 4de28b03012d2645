package world

import (
	"iter"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/protocol"
)

// Age returns someone's age in whole years.
func (w *World) Age(who *Identity) int32 { return int32((w.Tick - who.Born) / w.Rules.Life.Year) }

// WhyIdle returns why someone has nothing to do, or OK while they are busy.
func (w *World) WhyIdle(p Person) protocol.Status {
	if w.Tasks.At(p).Purpose > GoHome {
		return protocol.Status{}
	}
	if idle := w.Choices.At(p).Idle; idle.Reason != protocol.OK {
		return idle
	}
	return protocol.Status{Reason: protocol.BetweenTasks}
}

// SpotOf returns where to look to see someone.
func (w *World) SpotOf(p Person) protocol.Spot {
	return protocol.Spot{At: w.Positions.At(p).Tile, Person: w.Identities.At(p).ID}
}

// Pace returns how fast someone would work at a workplace just now, in percent.
func (w *World) Pace(p Person, workplace Place) int32 {
	pace := int32(100)
	if w.Labours.At(p).Tool > 0 {
		pace = w.Rules.Work.ToolSpeedPercent
	}
	if w.Buildings.Get(workplace).Powered && w.Lots.Get(workplace) == nil {
		pace = pace * w.Rules.Work.PowerSpeedPercent / 100
	}
	return pace
}

// PeopleIn visits the people of a slice.
func (w *World) PeopleIn(s crew.Slice) iter.Seq[Person] {
	return func(yield func(Person) bool) {
		for i := s.From; i < s.To; i++ {
			if p := w.People.At(i); p != 0 && !yield(p) {
				return
			}
		}
	}
}

// LayOff takes someone's job away, and notes why they have none.
func (w *World) LayOff(p Person, why protocol.Reason) {
	labour := w.Labours.At(p)
	labour.Effort, labour.Unhired = 0, why
	w.Jobs.Unlink(p)
}

// SetStage moves someone on in life.
func (w *World) SetStage(p Person, stage protocol.Stage) {
	w.Identities.At(p).Stage = stage
	if home := w.Homes.Of(p); home != 0 {
		w.updateBedOffers(home)
	}
}
