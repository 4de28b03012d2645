package world

import (
	"iter"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/protocol"
)

// Level returns how pressing a need is. One that the game lacks stays at zero.
func (w *World) Level(needs *Needs, n protocol.Need) protocol.Permille {
	if !w.Settings.Feels[n] {
		return 0
	}
	span := w.Rules.Need(n).Span
	// The rules bound the span so that this fits 32 bits, which divide much faster.
	return protocol.Permille(uint32(min(max(w.Tick-needs.Since[n], 0), span)) * uint32(protocol.Full) / uint32(span))
}

// Risen reports whether a need has reached a level above zero. It is cheaper than Level.
func (w *World) Risen(needs *Needs, n protocol.Need, level protocol.Permille) bool {
	return w.Settings.Feels[n] && (w.Tick-needs.Since[n])*protocol.Tick(protocol.Full) >= protocol.Tick(level)*w.Rules.Need(n).Span
}

// SetLevel sets a need's level. Below zero, it takes that much longer to return.
func (w *World) SetLevel(needs *Needs, n protocol.Need, level protocol.Permille) {
	needs.Since[n] = w.Tick - w.Rules.Need(n).Span*protocol.Tick(level)/protocol.Tick(protocol.Full)
}

// Hungry reports whether someone is hungry enough to look for food.
func (w *World) Hungry(needs *Needs) bool {
	return w.Risen(needs, protocol.Hunger, w.Rules.Needs.Hunger.Seek)
}

// Age returns someone's age in whole years.
func (w *World) Age(who *Identity) int32 { return int32((w.Tick - who.Born) / w.Rules.Life.Year) }

// Household counts a home's residents: those who take a bed, and children.
func (w *World) Household(home Place) (grown, children int32) {
	for _, p := range w.Homes.At(home) {
		if w.Identities.At(p).Stage == protocol.Child {
			children++
		} else {
			grown++
		}
	}
	return grown, children
}

// EnRoute reports whether the task has a goal that its person has yet to reach.
func (t *Task) EnRoute() bool { return t.Purpose != Undecided && !t.Arrived }

// Claims is the part of a Task that concerns other people. Zero is none.
type Claims struct {
	purpose         Purpose
	good            protocol.GoodID
	felling         bool
	amount, extra   protocol.Amount
	tree            protocol.Tile
	from, to, venue Place
}

// Claims returns what the task reserves.
func (t *Task) Claims() Claims {
	if t.From|t.To|t.Venue == 0 && !t.Felling {
		return Claims{}
	}
	return Claims{t.Purpose, t.Good, t.Felling, t.Amount, t.Extra, t.Source, t.From, t.To, t.Venue}
}

// Activity returns what someone is seen to be doing.
func (w *World) Activity(task *Task) protocol.Activity {
	switch {
	case task.Purpose == Eat && !task.Arrived && w.Stores(task.From):
		return protocol.GoingToStorage
	case task.Purpose == Deliver && w.Rules.Goods[task.Good].Feeds > 0:
		return protocol.DeliveringFood
	case task.Arrived:
		return activities[task.Purpose].there
	default:
		return activities[task.Purpose].going
	}
}

var activities = [PurposeCount]struct{ going, there protocol.Activity }{
	Wander:  {protocol.Wandering, protocol.Idle},
	GoHome:  {protocol.ReturningHome, protocol.Idle},
	Eat:     {protocol.GoingToFood, protocol.Eating},
	Drink:   {protocol.GoingToWater, protocol.Drinking},
	Sleep:   {protocol.GoingToBed, protocol.Sleeping},
	Relax:   {protocol.GoingToRelax, protocol.Relaxing},
	Fetch:   {protocol.Fetching, protocol.Fetching},
	Deliver: {protocol.Delivering, protocol.Delivering},
	Equip:   {protocol.Fetching, protocol.Fetching},
	Work:    {protocol.GoingToWork, protocol.Working},
	Attend:  {protocol.GoingToWork, protocol.Working},
	Build:   {protocol.GoingToSite, protocol.Constructing},
	Leave:   {protocol.Leaving, protocol.Leaving},
}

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

// Effort returns what a spell of Work has added to its batch by now.
func (t *Task) Effort(now protocol.Tick) protocol.Tick {
	return (now - t.Began) * protocol.Tick(t.Pace) / 100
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
