// Package world is the state of a game and the operations that keep it whole:
// components, archetypes, relations, the tile map, and the caches derived from
// them. It decides nothing. It imports annals, ecs, schema, spatial, footprint, names, nav, crew, dice, rules, protocol and state.
package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// Person is a handle on someone alive. Zero is nobody.
type Person uint64

// Place is a handle on a building, a site or a pile. Zero is nowhere.
type Place uint64

// The limits on a map's sides, in tiles.
const (
	SmallestSide = 1
	LargestSide  = spatial.LargestSide
)

// TownStep is the interval of the systems that look at the colony as a whole.
// Each person also reviews their own needs this often.
const TownStep = protocol.TicksPerSecond

// World is one game's state.
type World struct {
	Rules    *rules.Rules
	Tick     protocol.Tick
	Settings Settings
	Ledger   Ledger
	Policy   Policy
	Recount  Recount
	Town     TownRank

	People     ecs.World[Person]
	Identities *ecs.Store[Person, Identity]
	Positions  *ecs.Store[Person, Position]
	Routes     *ecs.Store[Person, Route]
	Needs      *ecs.Store[Person, Needs]
	Choices    *ecs.Store[Person, Choice]
	Tasks      *ecs.Store[Person, Task] // change its claims only through Assign
	Loads      *ecs.Store[Person, Load]
	Labours    *ecs.Store[Person, Labour]
	Homes      *Relation
	Jobs       *Relation
	Moods      *ecs.Store[Person, Mood]
	Lives      *ecs.Store[Person, Life]

	Places    ecs.World[Place]
	Buildings *ecs.Store[Place, Building]
	Sites     *ecs.Store[Place, Site]
	Lots      *ecs.Store[Place, Lot] // change it only through SetLot
	Piles     *ecs.Store[Place, Pile]
	Stocks    *ecs.Store[Place, Stock]

	Settlements []Settlement
	Leftovers   []Leftover

	Stumps    []Stump
	Orders    []Placed           // the latest orders, for undo
	Chronicle []protocol.Sample  // the whole game
	Recent    []protocol.Amounts // stock over the last day, oldest first
	limits    []Limit            // sorted by store and good
	exports   Exports

	// Notices is for the player and not part of the state.
	Notices protocol.Notices
	// Annals are for the screens, and not part of the state. They are nil in a world that has no history.
	Annals *annals.Annals
	// Alarms counts the notices that should slow a fast game.
	Alarms uint64
	// LastDeath is for the timeline, and not part of the state either.
	LastDeath protocol.Death
	// PowerEdits counts the changes that could alter who has power.
	PowerEdits uint64
	// RoadChecks lists the buildings whose road access may have changed. It is empty between steps and
	// commands.
	RoadChecks []Place

	tileMap
	reservations
	dirtySet            dirtySet
	occupiedTiles       occupiedTiles
	peopleIndex         peopleIndex
	draft               draft
	wakeTicks, stepEnds wakeBytes
	woken               []uint64  // a bit for each slot whose wake byte is this tick; see FindWoken
	purposes            []Purpose // by slot: that of the task
	// These have needCount values for each person's slot, and goodCount values for each place's slot.
	since                []protocol.Tick
	holdings             []holding
	needCount, goodCount int

	schema   *schema.Schema
	people   *family[Person]
	places   *family[Place]
	checks   []func() error
	declared []any // Each is the state that a Declared points to.
}

// New returns a world with the given ground, row by row, and nothing on it.
func New(r *rules.Rules, settings Settings, ground []protocol.Ground) *World {
	return NewOn(r, settings, &protocol.Terrain{Ground: ground})
}

// NewOn is New for ground whose fertility may vary. The world keeps the terrain's slices.
func NewOn(r *rules.Rules, settings Settings, terrain *protocol.Terrain) *World {
	w := newEmpty(r)
	w.Settings, w.Terrain.Ground, w.Terrain.Fertility = settings, terrain.Ground, terrain.Fertility
	for g, good := range r.Goods {
		w.Policy.Targets[g] = good.Target
	}
	w.rebuildMap()
	w.rebuildReservations()
	return w
}

// Roll starts the stream of draws for one entity and purpose in this tick.
func (w *World) Roll(entity uint64, purpose dice.Purpose) dice.Dice {
	return dice.Roll(w.Settings.Seed, w.Tick, entity, purpose)
}

// GameOver reports whether there were people and none is left.
func (w *World) GameOver() bool { return w.Ledger.LastPerson > 0 && w.Identities.Len() == 0 }

// Lost reports whether the game is over for good. A sandbox can fill again.
func (w *World) Lost() bool { return w.GameOver() && !w.Settings.Sandbox }

// RefreshCaches brings up to date the caches that are repaired on demand. From then until the next
// change, any number of goroutines may read the world.
func (w *World) RefreshCaches() {
	w.Grid.Settle()
	if roads := w.Roads(); roads != nil {
		roads.Settle()
	}
	w.refreshFields()
	w.Queue()
	w.queueEdits = 0
}

// Night reports whether it is night.
func (w *World) Night() bool { return w.nightLeft(0) > 0 }

// UntilDawn returns how much of someone's night is left, or zero by day. Each
// person keeps their own hours, so that a town does not rise in one tick.
func (w *World) UntilDawn(p Person) protocol.Tick {
	comfort := &w.Rules.Comfort
	if w.Tick%protocol.TicksPerDay < protocol.TicksPerDay-comfort.Night-comfort.EarlyRisers {
		return 0
	}
	return w.nightLeft(w.Earliness(p))
}

// Earliness returns how long before dawn someone rises.
func (w *World) Earliness(p Person) protocol.Tick {
	return protocol.Tick(uint32(ecs.Index(p)) % uint32(w.Rules.Comfort.EarlyRisers+1))
}

func (w *World) nightLeft(early protocol.Tick) protocol.Tick {
	if left := protocol.TicksPerDay - (w.Tick+early)%protocol.TicksPerDay; left <= w.Rules.Comfort.Night {
		return left
	}
	return 0
}
