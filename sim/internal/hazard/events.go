// Package hazard is what all hazards share: the list of events, the rules for when one may come by
// chance, risks that build over days, and the count of goods lost. It imports world and what world imports.
package hazard

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Stage is how far an event has come.
type Stage uint8

// The stages. Saves store these numbers.
const (
	Scheduled Stage = iota // A scenario will force it, and the player has not been told.
	Announced
	UnderWay
	Over
)

// Event is one spell of bad weather, one fire or one outbreak of sickness.
type Event struct {
	Kind   protocol.Hazard
	Stage  Stage
	Tick   protocol.Tick // when it begins
	Until  protocol.Tick // when it ends, once that is known
	At     protocol.Tile
	Struck int32 // the buildings that caught fire, or the people who fell sick
	Lost   int32 // those of them that burnt down, or died
}

// mostScheduled is how many events a game can be given in advance.
const mostScheduled = 10_000

// events is in order of Tick.
var events = world.DeclareList(world.List[Event]{
	Name: "events",
	Check: func(w *world.World, all []Event) error {
		for i, e := range all {
			if !w.Rules.Hazards.Has(e.Kind) || e.Stage > Over || !w.InBounds(e.At) || min(e.Struck, e.Lost) < 0 ||
				!world.Within(0, world.LongestTime, e.Tick, e.Until) || i > 0 && e.Tick < all[i-1].Tick {
				return errors.New("an event is out of range, or out of order")
			}
		}
		return nil
	},
})

// Origin returns when and where the event began.
func (e *Event) Origin() protocol.Origin {
	return protocol.Origin{Known: e.Kind.HasPlace(), Tick: e.Tick, At: e.At}
}

// ValidOrigin reports whether a stored origin is one that an event could have had.
func ValidOrigin(w *world.World, o protocol.Origin) bool {
	return w.InBounds(o.At) && world.Within(0, w.Tick, o.Tick)
}

// Schedule makes an event happen whatever the odds.
func Schedule(w *world.World, e protocol.Event) error {
	switch {
	case !w.Rules.Hazards.Has(e.Kind):
		return errors.New("the rules have no such hazard")
	case !world.Within(0, world.LongestTime/2, e.Tick):
		return fmt.Errorf("tick is %d; it must be from 0 to %d", e.Tick, world.LongestTime/2)
	case !w.OnMap(e.At):
		return fmt.Errorf("%v is off the map", e.At)
	case len(*events.In(w)) == mostScheduled:
		return fmt.Errorf("there are more than the limit of %d events", mostScheduled)
	}
	Add(w, Event{Kind: e.Kind, Tick: e.Tick, At: e.At})
	return nil
}

// Add records an event. It must not be called while In is being ranged over.
func Add(w *world.World, e Event) {
	all := events.In(w)
	i := len(*all)
	for i > 0 && (*all)[i-1].Tick > e.Tick {
		i--
	}
	*all = slices.Insert(*all, i, e)
}

// In visits the events of one kind that are at a stage, the earliest first.
func In(w *world.World, kind protocol.Hazard, stage Stage) iter.Seq[*Event] {
	return func(yield func(*Event) bool) {
		all := *events.In(w)
		for i := range all {
			if e := &all[i]; e.Kind == kind && e.Stage == stage && !yield(e) {
				return
			}
		}
	}
}

// First returns the earliest event of one kind that is at a stage, or nil.
func First(w *world.World, kind protocol.Hazard, stage Stage) *Event {
	for e := range In(w, kind, stage) {
		return e
	}
	return nil
}

// LastEnded returns when an event of a kind last ended, if one has.
func LastEnded(w *world.World, kind protocol.Hazard) (tick protocol.Tick, found bool) {
	for e := range In(w, kind, Over) {
		tick, found = max(tick, e.Until), true
	}
	return tick, found
}

// Count adds to the tolls of the event that has an origin.
func Count(w *world.World, kind protocol.Hazard, origin protocol.Origin, struck, lost int32) {
	for e := range In(w, kind, UnderWay) {
		if e.Origin() == origin {
			e.Struck, e.Lost = e.Struck+struck, e.Lost+lost
			return
		}
	}
}

// EndAll ends every event of a kind that is under way. It returns the first of them with the tolls of all.
func EndAll(w *world.World, kind protocol.Hazard) (sum Event, ended bool) {
	for e := range In(w, kind, UnderWay) {
		e.Stage, e.Until = Over, w.Tick
		if ended {
			sum.Struck, sum.Lost = sum.Struck+e.Struck, sum.Lost+e.Lost
		} else {
			sum, ended = *e, true
		}
	}
	return sum, ended
}

// Begun visits the events that have begun, the earliest first.
func Begun(w *world.World) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for _, e := range *events.In(w) {
			if e.Stage >= UnderWay && !yield(e) {
				return
			}
		}
	}
}

// ThreatOf returns how a hazard stands, as far as the player has been told.
func ThreatOf(w *world.World, kind protocol.Hazard) (threat protocol.Threat) {
	for _, e := range *events.In(w) {
		stage := [...]protocol.ThreatStage{Announced: protocol.Announced, UnderWay: protocol.UnderWay, Over: protocol.NoThreat}[e.Stage]
		if e.Kind == kind && stage > threat.Stage {
			threat = protocol.Threat{Stage: stage, Begins: e.Tick, Ends: e.Until, Origin: e.At}
		}
	}
	return threat
}

// Threats returns the ThreatOf each built-in hazard, and of each that the rules add.
func Threats(w *world.World) (builtIn [protocol.HazardCount]protocol.Threat, added [protocol.AddedHazardLimit]protocol.Threat) {
	for kind := range protocol.HazardCount {
		builtIn[kind] = ThreatOf(w, kind)
	}
	for i := range w.Rules.Hazards.Added() {
		added[i] = ThreatOf(w, protocol.HazardCount+protocol.Hazard(i))
	}
	return builtIn, added
}
