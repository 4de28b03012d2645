package world

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Field names and types here are the save format: see docs/saves.md before
// changing one.

// Identity is who a person is.
type Identity struct {
	ID      protocol.PersonID
	Name    Name
	Stage   protocol.Stage
	Born    protocol.Tick
	Arrived protocol.Tick
	Dies    protocol.Tick // of old age
}

// Position is where a person is. During a step, Tile is the one being entered.
type Position struct {
	Tile    protocol.Tile
	Heading nav.Direction
	Stride  uint8 // ticks that the step takes; zero if they stood still this tick
	Ends    uint8 // the last eight bits of the tick in which the step is over
}

// storedPosition is a Position in a save, which counts the step down instead.
type storedPosition struct {
	Tile    protocol.Tile
	Heading nav.Direction
	Stride  uint8
	Left    uint8
}

// Route is the way to a Task's goal.
type Route struct {
	Path nav.Path // from Position.Tile; empty when it has to be planned
}

// Needs is the state of a person's body and mind. Levels rise with the clock,
// so nothing is written from tick to tick.
type Needs struct {
	Since   [protocol.NeedCount]protocol.Tick // when each stood at zero
	Unmet   [protocol.NeedCount]bool          // they last looked for a source in vain
	Misery  protocol.Tick
	Trouble protocol.Reason
}

// Choice is why a person is doing what they are.
type Choice struct {
	Scores [protocol.OptionCount]protocol.Score
	Chosen protocol.Option
	Idle   protocol.Status // why there was no work for them
}

// Purpose is what a Task is for.
type Purpose uint8

// The purposes. Saves store these numbers.
const (
	Undecided Purpose = iota // the next choice is due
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
	Attend // a spell at a job with nothing to make
	Build
	Leave
	purposeCount
)

// String returns the purpose's name, for the debug panels.
func (p Purpose) String() string {
	return [purposeCount]string{
		"undecided", "wander", "go_home", "eat", "drink", "sleep", "relax", "fetch", "deliver", "equip", "work", "attend", "build", "leave",
	}[p]
}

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
	Extra   protocol.Amount // also kept at From, for the sites that come after To
	From    Place           // where Amount of Good is kept for them
	To      Place           // where room for it is kept
	Venue   Place           // where they count as a visitor; for Work, its inputs are kept too
	Source  protocol.Tile   // the tree, rock or water that they face
	Felling bool            // the tree at Source is kept for them
	Pace    int32           // of their work, in percent
	Company bool            // they have met someone while relaxing
}

// Load is what a person carries.
type Load struct {
	Good     protocol.GoodID
	Amount   protocol.Amount
	For      Place // where it was fetched for, if anywhere
	ForSites bool  // what is left over is for other sites
}

// Labour is a person as a worker.
type Labour struct {
	Effort  protocol.Tick   // put into the present batch; it survives interruptions
	Tool    protocol.Tick   // of work left in their tool
	Unhired protocol.Reason // why they have no job
}

// Building is a building from its order on, finished or not.
type Building struct {
	ID       protocol.BuildingID
	Kind     protocol.KindID
	At       protocol.Tile // its top-left tile
	Facing   protocol.Facing
	Priority protocol.Priority
	Paused   bool
	Status   protocol.Status
	Stopped  bool          // a workplace whose inputs others may take
	LastRan  protocol.Tick // when a workplace could last be worked

	RoadAccess bool
	Powered    bool
	Load       protocol.Power // of a plant
}

// Lot marks a Building as a zone that develops by itself.
type Lot struct {
	State    protocol.LotState
	Level    protocol.Level
	Steps    int32           // of construction so far
	Unserved int32           // town steps in a row without power or road access
	Wants    bool            // the materials for its next level
	Trading  bool            // as a shop
	Growth   protocol.Status // why it does not grow though served
}

// Site marks a Building as unfinished.
type Site struct {
	Labour protocol.Tick // done so far
	Open   bool          // it has been allotted materials, or has them all
}

// Pile is goods on the ground.
type Pile struct{ At protocol.Tile }

// stock is the goods at a place.
type stock struct{ Held protocol.Goods }

// Stump is a tree that will grow back.
type Stump struct {
	At     protocol.Tile
	Felled protocol.Tick
}

// Placed is one piece of a recent order.
type Placed struct {
	Order    protocol.BuildingID // of the order's first piece
	Building protocol.BuildingID
	Kind     protocol.KindID
	At       protocol.Tile
	Was      protocol.Ground
}
