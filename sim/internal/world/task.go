package world

import (
	"cmp"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// Purpose is what a Task is for.
type Purpose uint8

// The purposes. Saves store these numbers, so add only at the end.
const (
	Undecided Purpose = iota // The next choice is due.
	Wander
	GoHome
	Eat
	Drink
	Sleep
	Relax
	Fetch
	Deliver
	Equip
	Work
	Attend // Time is spent at a job that has nothing to make.
	Build
	Leave
	MeetNeed // It serves any need that the rules add.
	Flee
	DrawWater // It is for the fire at Venue.
	Douse
	Recover // Someone sick lies in bed, or in a clinic.
	Visit   // It is for the amenity that Venue offers.
	PurposeCount
)

// purposes has the name of each, and what someone is seen to do on the way and once there.
var purposes = [PurposeCount]struct {
	name         string
	going, there protocol.Activity
}{
	Undecided: {"undecided", protocol.Idle, protocol.Idle},
	Wander:    {"wander", protocol.Wandering, protocol.Idle},
	GoHome:    {"go_home", protocol.ReturningHome, protocol.Idle},
	Eat:       {"eat", protocol.GoingToFood, protocol.Eating},
	Drink:     {"drink", protocol.GoingToWater, protocol.Drinking},
	Sleep:     {"sleep", protocol.GoingToBed, protocol.Sleeping},
	Relax:     {"relax", protocol.GoingToRelax, protocol.Relaxing},
	Fetch:     {"fetch", protocol.Fetching, protocol.Fetching},
	Deliver:   {"deliver", protocol.Delivering, protocol.Delivering},
	Equip:     {"equip", protocol.Fetching, protocol.Fetching},
	Work:      {"work", protocol.GoingToWork, protocol.Working},
	Attend:    {"attend", protocol.GoingToWork, protocol.Working},
	Build:     {"build", protocol.GoingToSite, protocol.Constructing},
	Leave:     {"leave", protocol.Leaving, protocol.Leaving},
	MeetNeed:  {"meet_need", protocol.GoingToMeetNeed, protocol.MeetingNeed},
	Flee:      {"flee", protocol.Fleeing, protocol.Fleeing},
	DrawWater: {"draw_water", protocol.FetchingWater, protocol.FetchingWater},
	Douse:     {"douse", protocol.CarryingWater, protocol.FightingFire},
	Recover:   {"recover", protocol.GoingToSickbed, protocol.LyingSick},
	Visit:     {"visit", protocol.GoingToVisit, protocol.Visiting},
}

// String returns the purpose's name.
func (p Purpose) String() string { return purposes[p].name }

// FightsFire reports whether the purpose is one of the two of a bucket's round trip.
func (p Purpose) FightsFire() bool { return p == DrawWater || p == Douse }

// Task is a walk to a goal and then a while spent there. It is also the only
// record of a person's reservations, which therefore cannot outlive it.
type Task struct {
	Purpose Purpose
	Goal    protocol.Tile
	Arrived bool
	Began   protocol.Tick // once arrived
	Until   protocol.Tick // once arrived

	Good    protocol.GoodID
	Amount  protocol.Amount
	Extra   protocol.Amount // also reserved at From, for the Stretch
	Stretch spatial.Stretch // the tile sites that they go on to, after To or Venue
	From    Place           // where Amount of Good is reserved
	To      Place           // where room for it is reserved
	Venue   Place           // where they count as a visitor; Work also reserves its inputs
	Source  protocol.Tile   // the tree, rock or water that they face
	Felling bool            // The tree, coal or ruin at Source is reserved.
	Pace    int32           // of their work, in percent
	Company bool            // They have met someone while relaxing.
	Carted  bool            // The Fetch or Deliver is with a depot's cart, which keeps to the roads.
	Need    protocol.Need   // the need that a MeetNeed task is for
}

// FastestPace is the most that the pace of work can be, in percent.
const FastestPace = 100 * 100

var taskComponent = Component[Person, Task]{
	Name: "task", Everyone: true,
	Check: func(w *World, _ Person, t *Task) error {
		return cmp.Or(
			Unless(w.AliveOrNone(t.From, t.To, t.Venue), "holds a stale handle"),
			Unless(Within(-LongestTime, LongestTime, t.Began, t.Until), "has a time out of range"),
			Unless(Within(0, FastestPace, t.Pace), "has impossible labour"),
			Unless(t.Purpose < PurposeCount && t.Need < w.Rules.NeedCount(), "has an unknown task"),
			Unless(w.InBounds(t.Goal) && w.InBounds(t.Source) && w.validStretch(t.Stretch), "has a goal off the map"),
			Unless(t.Good < w.Rules.GoodCount() && Within(0, LargestAmount, t.Amount, t.Extra), "has impossible goods"),
			Unless(w.buildingOrNone(t.To) && w.buildingOrNone(t.Venue), "is tied to something that is no building"),
		)
	},
	Rows: func(w *World, _ Person, t *Task, rows []protocol.Row) []protocol.Row {
		if t.Purpose == MeetNeed {
			rule := w.Rules.Need(t.Need)
			rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: rule.Action, Icon: rule.Icon})
		}
		return rows
	},
}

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
	stretch         spatial.Stretch
}

// claims returns what the task reserves.
func (t *Task) claims() claims {
	if t.From|t.To|t.Venue == 0 && !t.Felling {
		return claims{}
	}
	return claims{t.Purpose, t.Good, t.Felling, t.Amount, t.Extra, t.Source, t.From, t.To, t.Venue, t.Stretch}
}

// Activity returns what someone is seen to be doing.
func (w *World) Activity(task *Task) protocol.Activity {
	switch {
	case task.Carted && task.Purpose == Fetch:
		return protocol.GoingForLoad
	case task.Carted:
		return protocol.Carting
	case task.Purpose == Eat && !task.Arrived && w.Stores(task.From):
		return protocol.GoingToStorage
	case task.Purpose == Deliver && w.Rules.Goods[task.Good].Feeds > 0:
		return protocol.DeliveringFood
	case task.Purpose == MeetNeed && task.Need == w.Rules.Warmth:
		return w.warmingActivity(task)
	case task.Arrived:
		return purposes[task.Purpose].there
	default:
		return purposes[task.Purpose].going
	}
}

// Feasible reports whether someone's task can still be carried out.
func (w *World) Feasible(p Person, t *Task) bool {
	return w.possible(p, t) && (t.Purpose != Attend || !w.Buildings.Get(t.Venue).Paused)
}

// possible reports whether someone can have a task. Pausing a workplace sends its staff away, but they keep
// their jobs until the next town step, and until then may set out to attend it again.
func (w *World) possible(p Person, t *Task) bool {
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
	case w.Grid.Region(t.Goal) != region, t.Arrived && at != t.Goal, w.LeadsIntoFlames(t):
		return false
	case t.To != 0 && (w.refusesGoods(t.To) || !w.Reaches(region, t.To)):
		return false
	case t.Purpose == Build:
		return w.Sites.Get(t.Venue) != nil && !paused(t.Venue) && w.HasMaterials(t.Venue)
	case t.Purpose == Visit:
		return !paused(t.Venue)
	case t.Purpose.FightsFire():
		return w.OnFire(t.Venue)
	case (t.Purpose == Sleep || t.Purpose == Recover) && t.Venue != 0:
		return w.BedsAt(t.Venue) > 0 || w.KindOf(t.Venue).Wards > 0 && !paused(t.Venue)
	case t.Purpose == Work || t.Purpose == Attend:
		return (t.Purpose == Attend || !paused(t.Venue)) && w.JobsAt(t.Venue) > 0 && (!t.Felling || w.Terrain.At(t.Source) == w.KindOf(t.Venue).Gathers)
	default:
		return true
	}
}

// wellFormed reports whether a task has the claims that its purpose relies on.
func (w *World) wellFormed(p Person, t *Task) bool {
	load := w.Loads.Get(p)
	carries := load.Good == t.Good && load.Amount >= t.Amount && t.Amount > 0
	if t.Stretch.Length > 0 && t.Purpose != Fetch && t.Purpose != Deliver && t.Purpose != Build {
		return false
	}
	switch t.Purpose {
	case Eat:
		return t.Arrived || t.Amount == 1 && (t.From != 0 || carries)
	case Drink, Relax:
		return t.From == 0 || !t.Arrived && t.Amount == 1 && (t.Venue == 0 || t.Venue == t.From)
	case MeetNeed:
		return w.Rules.Need(t.Need).MetBy >= rules.ByService && (t.From == 0 || !t.Arrived && t.Amount == 1)
	case Visit:
		return w.Finished(t.Venue) && w.KindOf(t.Venue).Offers != nil && w.Moods.Get(p) != nil && (t.From == 0 || !t.Arrived && t.Amount > 0)
	case Fetch:
		return t.From != 0 && t.To != 0 && t.Amount > 0 && load.Amount == 0
	case Equip:
		return t.From != 0 && t.Amount == 1
	case Deliver:
		return t.To != 0 && carries
	case Work:
		return w.Finished(t.Venue) && w.KindOf(t.Venue).Produces() && load.Amount == 0 && t.Felling == w.KindOf(t.Venue).ClaimsSource()
	case Attend, DrawWater, Douse:
		return w.Finished(t.Venue)
	case Build:
		return w.Sites.Get(t.Venue) != nil && w.HasMaterials(t.Venue)
	default:
		return true
	}
}
