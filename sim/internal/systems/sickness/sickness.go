// Package sickness breaks out in unhealthy homes, passes between people who share a home or a workplace,
// and ends. Package people puts the sick to bed. It does nothing under rules that have no sickness. It
// imports world, hazard, fuel and overlays.
package sickness

import (
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// stage is how far someone's illness has come. Saves store these numbers.
type stage uint8

const (
	carrying stage = iota // They feel well, go to work, and pass it on there too.
	sick
	immune
)

// illness is one person's bout, and the immunity after it.
type illness struct {
	Stage  stage
	Until  protocol.Tick // the end of the stage
	Nursed protocol.Tick // how much of the bout a clinic has seen them through
	Origin protocol.Origin
}

var illnesses = world.DeclareComponent(world.Component[world.Person, illness]{
	Name: "illness",
	Check: func(w *world.World, _ world.Person, ill *illness) error {
		rule := &w.Rules.Hazards.Sickness
		longest := max(rule.Incubates, rule.Lasts, rule.Immunity)
		return world.Unless(w.Rules.Hazards.Has(protocol.Sickness) && ill.Stage <= immune && hazard.ValidOrigin(w, ill.Origin) &&
			world.Within(0, w.Tick+longest, ill.Until) && world.Within(0, rule.Lasts, ill.Nursed), "has an impossible illness, or is sick for ever")
	},
	Rows: illnessRows,
})

var (
	catching = dice.PurposeNamed("sickness passes")
	killing  = dice.PurposeNamed("sickness kills")
)

// Has reports whether someone is too sick to work.
func Has(w *world.World, p world.Person) bool {
	ill := illnesses.In(w).Get(p)
	return ill != nil && ill.Stage == sick
}

// Count returns how many people are sick.
func Count(w *world.World) (n int32) {
	for _, ill := range ecs.Query(illnesses.In(w)) {
		if ill.Stage == sick {
			n++
		}
	}
	return n
}

// System runs the sickness of one world. Its lists are scratch space.
type System struct {
	w        *world.World
	rule     *rules.Sickness
	carriers []world.Person
	homes    []world.Place
}

// New returns the system for a world.
func New(w *world.World) *System { return &System{w: w, rule: &w.Rules.Hazards.Sickness} }

// Step is one town step of every illness, and starts the outbreaks that are due.
func (s *System) Step() {
	w := s.w
	if !w.Rules.Hazards.Has(protocol.Sickness) {
		return
	}
	s.carriers = s.carriers[:0]
	for p, ill := range ecs.Query(illnesses.In(w)) {
		if ill.Stage != immune || w.Tick >= ill.Until {
			s.carriers = append(s.carriers, p)
		}
	}
	raging := false
	for _, p := range s.carriers {
		raging = raging || illnesses.In(w).At(p).Stage != immune
		s.passOn(p)
		s.progress(p)
	}
	w.People.Flush()
	if !raging {
		announceEnd(w)
	}
	s.startScheduled()
	s.weighRisks()
}

// inClinic reports whether someone lies in one that has staff.
func inClinic(w *world.World, p world.Person) bool {
	task := w.Tasks.At(p)
	return task.Purpose == world.Recover && task.Arrived && task.Venue != 0 && w.KindOf(task.Venue).Wards > 0 && !w.Buildings.At(task.Venue).Stopped
}

func (s *System) progress(p world.Person) {
	w := s.w
	ill := illnesses.In(w).At(p)
	if ill.Stage == sick {
		// They have all the rest that they need, and no wish for company.
		w.SetLevel(p, protocol.Sleep, 0)
		w.SetLevel(p, protocol.Fun, 0)
	}
	if ill.Stage == sick && inClinic(w, p) {
		passed := world.TownStep * protocol.Tick(max(s.rule.NursingPercent, 100)) / 100
		ill.Until, ill.Nursed = max(ill.Until+world.TownStep-passed, 0), min(ill.Nursed+passed, s.rule.Lasts)
	}
	switch {
	case w.Tick < ill.Until:
	case ill.Stage == carrying:
		s.fallSick(p, ill.Origin)
	case ill.Stage == immune:
		illnesses.In(w).Remove(p)
	case s.dies(p, ill):
		hazard.Count(w, protocol.Sickness, ill.Origin, 0, 1)
		w.Dismiss(p, protocol.DiedOfSickness, 0, ill.Origin)
	default:
		w.Remember(p, world.Recovered)
		*ill = illness{Stage: immune, Until: w.Tick + s.rule.Immunity, Origin: ill.Origin}
	}
}

func (s *System) fallSick(p world.Person, origin protocol.Origin) {
	illnesses.In(s.w).Set(p, illness{Stage: sick, Until: s.w.Tick + s.rule.Lasts, Origin: origin})
	hazard.Count(s.w, protocol.Sickness, origin, 1, 0)
}

// dies draws the end of a bout. A clinic does all the good that it can in half of one.
func (s *System) dies(p world.Person, ill *illness) bool {
	w := s.w
	who := w.Identities.At(p)
	chance := w.Rules.Hazards.Harm(int64(s.rule.Kills) * hazard.Million / int64(protocol.Full))
	if who.Stage != protocol.Adult {
		chance = chance * int64(s.rule.FrailPercent) / 100
	}
	chance -= chance * int64(s.rule.SavedPercent) / 100 * int64(world.Share(2*ill.Nursed, s.rule.Lasts)) / int64(protocol.Full)
	roll := dice.Roll(w.Settings.Seed, ill.Origin.Tick, uint64(who.ID), killing)
	return int64(roll.Below(hazard.Million)) < chance
}

// contactSteps is how many town steps pass between one person's chances to pass it on.
const contactSteps = 8

// passOn exposes those with whom someone lives, unless a clinic has taken them in, and until they fall
// sick also those with whom they work.
func (s *System) passOn(p world.Person) {
	w := s.w
	ill := *illnesses.In(w).At(p)
	if ill.Stage == immune || (w.Tick/world.TownStep+protocol.Tick(w.Identities.At(p).ID))%contactSteps != 0 || inClinic(w, p) {
		return
	}
	if home := w.Homes.Of(p); home != 0 {
		s.expose(sameFloor(w, home, w.Homes.At(home), p), p, ill.Origin)
	}
	if job := w.Jobs.Of(p); job != 0 && ill.Stage == carrying {
		s.expose(sameFloor(w, job, w.Jobs.At(job), p), p, ill.Origin)
	}
}

// perFloor is how many share a floor of a tall lot: as many as the largest of the others holds.
const perFloor = 1 << protocol.TopLevel

func isTall(w *world.World, place world.Place) bool {
	lot := w.Lots.Get(place)
	return lot != nil && lot.Level > protocol.TopLevel
}

// sameFloor returns those of a building's people whom one of them meets. In a tall lot, which is all but a
// street of its own, an illness would otherwise reach everyone within the hour. The floors shift by half with
// each round, as people also meet on the stairs.
func sameFloor(w *world.World, place world.Place, people []world.Person, p world.Person) []world.Person {
	if !isTall(w, place) {
		return people
	}
	shift := int(w.Tick/world.Round%2) * perFloor / 2
	first := (slices.Index(people, p)+shift)/perFloor*perFloor - shift
	return people[max(first, 0):min(first+perFloor, len(people))]
}

// expose gives each of some people a chance to catch it. Someone from a wholly healthy home has a third
// of the chance of someone from a home at high risk.
func (s *System) expose(people []world.Person, from world.Person, origin protocol.Origin) {
	const contactsPerDay = int64(protocol.TicksPerDay / world.TownStep / contactSteps)
	w := s.w
	chance := hazard.Fading(w, int64(s.rule.Catches)*hazard.Million/int64(protocol.Full)/contactsPerDay, origin, s.rule.Rages)
	for _, p := range people {
		if illnesses.In(w).Get(p) != nil {
			continue
		}
		risk := hazard.HighRisk
		if home := w.Homes.Of(p); home != 0 {
			risk = Risk(w, home)
		}
		roll := w.Roll(uint64(w.Identities.At(p).ID)<<32|uint64(w.Identities.At(from).ID), catching)
		if int64(roll.Below(hazard.Million)) < chance*int64(hazard.HighRisk+2*risk)/int64(3*hazard.HighRisk) {
			illnesses.In(w).Set(p, illness{Stage: carrying, Until: w.Tick + s.rule.Incubates, Origin: origin})
		}
	}
}

func announceEnd(w *world.World) {
	if toll, ended := hazard.EndAll(w, protocol.Sickness); ended && toll.Struck > 0 {
		news := fmt.Sprintf("The sickness has passed. Fell sick: %d; died: %d", toll.Struck, toll.Lost)
		w.AnnounceFrom(toll.Origin(), news, protocol.Spot{At: toll.At}, false)
	}
}
