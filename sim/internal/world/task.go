package world

import "hearthgrid/sim/protocol"

// EnRoute reports whether the task has a goal that its person has yet to reach.
func (t *Task) EnRoute() bool { return t.Purpose != Undecided && !t.Arrived }

// Effort returns what a spell of Work has added to its batch by now.
func (t *Task) Effort(now protocol.Tick) protocol.Tick {
	return (now - t.Began) * protocol.Tick(t.Pace) / 100
}

// claims is the part of a Task that concerns other people. Zero is none.
type claims struct {
	purpose         Purpose
	good            protocol.GoodID
	felling         bool
	amount, extra   protocol.Amount
	tree            protocol.Tile
	from, to, venue Place
}

// claims returns what the task reserves.
func (t *Task) claims() claims {
	if t.From|t.To|t.Venue == 0 && !t.Felling {
		return claims{}
	}
	return claims{t.Purpose, t.Good, t.Felling, t.Amount, t.Extra, t.Source, t.From, t.To, t.Venue}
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

var activities = [purposeCount]struct{ going, there protocol.Activity }{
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

// Feasible reports whether someone's task can still be carried out.
func (w *World) Feasible(p Person, t *Task) bool {
	if t.Purpose == Undecided {
		return true
	}
	at := w.Positions.Get(p).Tile
	region := w.Grid.Region(at)
	for _, place := range [...]Place{t.From, t.To, t.Venue} {
		if place != 0 && !w.Places.Alive(place) {
			return false
		}
	}
	paused := func(place Place) bool { return place != 0 && w.Buildings.Get(place).Paused }
	switch {
	case w.Grid.Region(t.Goal) != region, t.Arrived && at != t.Goal:
		return false
	case t.To != 0 && (paused(t.To) || !w.Reaches(region, t.To)):
		return false
	case t.Purpose == Build:
		return w.Sites.Get(t.Venue) != nil && !paused(t.Venue)
	case t.Purpose == Sleep && t.Venue != 0:
		return w.BedsAt(t.Venue) > 0
	case t.Purpose == Work || t.Purpose == Attend:
		return !paused(t.Venue) && w.JobsAt(t.Venue) > 0 && (!t.Felling || w.Terrain.At(t.Source) == protocol.Tree)
	default:
		return true
	}
}
