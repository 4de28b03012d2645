package protocol

import (
	"cmp"
	"math"
	"time"
)

// Snapshot is a game at one tick, as far as a View asks for it. It shares no
// memory with the game. A reader may not see every tick.
type Snapshot struct {
	Tick    Tick
	Pace    Pace
	View    View // the one that it answers
	Terrain Terrain

	// What is in the View's Wide area.
	Blocks []Block // indexed like Terrain.Revisions; those outside it may be old or empty
	Crowd  []Figure
	Grades Raster[Grade] // only for an overlay of needs or traffic

	// What is in the View's Area.
	People    []Person
	Buildings []Building
	Piles     []Pile
	Stumps    []Stump
	Caravans  []Caravan // in the View's Wide area, or in its Area if it has none
	Wires     []Wire    // only for PowerOverlay

	Stats     Stats
	Alerts    []Alert // the most serious first
	Notices   Notices
	Chronicle []Sample  // the whole game, oldest first; thinned as it grows
	Minimap   Thumbnail // of the whole map, if the View asks; shared between snapshots, and never written again
	Timeline  Timeline
	Mayor     Mayor
	Forecast  Forecast
	Undoing   Undoing

	Person   PersonDetail
	Building BuildingDetail
	Preview  Preview
	Copy     Copy
	Screen   Screen

	Diagnosis *Diagnosis // nil unless the View's Probe is on
}

// Pace is how a game is running against the wall clock.
type Pace struct {
	Speed   Speed     // asked for
	Reached float64   // measured, as a multiple of real time
	Brakes  int32     // how often the game has slowed or paused by itself
	Stepped time.Time // when Tick was due
	Span    Tick      // how long people take from their Previous to their Position, if more than a tick
}

// Blend returns how far to draw people from their Previous towards their
// Position at the given moment, from 0 to 1.
func (p Pace) Blend(now time.Time) float64 {
	if p.Speed <= Paused {
		return 1
	}
	return min(max(now.Sub(p.Stepped).Seconds()*float64(TicksPerSecond)*float64(p.Speed)/float64(max(p.Span, 1)), 0), 1)
}

// Person is what it takes to draw someone.
type Person struct {
	ID       PersonID
	Previous Point // one tick ago, or the Pace's Span
	Position Point
	Facing   Facing
	Walking  bool
	Activity Activity
	Stage    Stage
	Hungry   bool
	Cold     bool // They are cold enough to look for warmth.
	Sick     bool
	Indoors  bool   // asleep or on duty in a lot, and not to be drawn
	Good     GoodID // what they carry, if Load is not zero
	Load     Amount
	Cart     bool // They have a depot's cart with them.

	Employed bool
	Trade    KindID // the kind of their workplace, if they are Employed
}

// Building is what it takes to draw a building or a site.
type Building struct {
	ID       BuildingID `json:"id"`
	Kind     KindID     `json:"kind"`
	Area     Rect       `json:"area"`
	Door     Tile       `json:"door,omitzero"` // of a room
	Facing   Facing     `json:"facing,omitzero"`
	Site     bool       `json:"site,omitzero"`     // not yet finished
	Busy     bool       `json:"busy,omitzero"`     // someone is at work there or on the way
	Progress Permille   `json:"progress,omitzero"` // of a site's construction, or of a workplace's furthest batch
	Status   Status     `json:"status"`
	Held     Amounts    `json:"-"`

	State      LotState `json:"state,omitzero"` // of a lot
	Level      Level    `json:"level,omitzero"`
	Powered    bool     `json:"powered,omitzero"`
	RoadAccess bool     `json:"road_access,omitzero"`
	Load       Power    `json:"load,omitzero"` // of a plant

	Beds    int32 `json:"beds,omitzero"`
	Workers int32 `json:"workers,omitzero"`
	Jobs    int32 `json:"jobs,omitzero"`
	Jobless int32 `json:"jobless,omitzero"` // residents of working age without a job

	Smoking bool     `json:"smoking,omitzero"` // Its hearth or furnace burns fuel just now.
	Flames  Permille `json:"flames,omitzero"`  // how fiercely it is on fire
	Ruined  bool     `json:"ruined,omitzero"`  // It burnt down, and is a Site or an empty lot until an order to rebuild.
	Sick    int32    `json:"sick,omitzero"`    // residents or patients who are sick

	Appeal Permille `json:"appeal,omitzero"` // of a home or a lot
	Stage  int32    `json:"stage,omitzero"`  // how many of a monument's are finished, while it is a Site

	// Deprecated: It has only the first MaxGoods goods. Use Held.
	Stock Goods `json:"stock,omitzero"`
}

// Pile is goods lying on the ground.
type Pile struct {
	At   Tile    `json:"at"`
	Held Amounts `json:"-"`

	// Deprecated: It has only the first MaxGoods goods. Use Held.
	Stock Goods `json:"stock"`
}

// Stump is a felled tree that is growing back.
type Stump struct {
	At     Tile     `json:"at"`
	Growth Permille `json:"growth"`
}

// Stats sums up the colony. In a large town the figures that take a count of
// everyone are gathered over up to sixty snapshots, and trail the game by as many.
type Stats struct {
	People   int32 `json:"people"`
	Children int32 `json:"children"`
	Retired  int32 `json:"retired"`
	Employed int32 `json:"employed"`
	Homeless int32 `json:"homeless"`
	Hungry   int32 `json:"hungry"`
	Sick     int32 `json:"sick,omitzero"`
	Beds     int32 `json:"beds"`
	FreeBeds int32 `json:"free_beds"` // A child takes a bed in a lot, but not in a home.
	Hub      Tile  `json:"hub"`       // the door of a storage, or failing that the middle of the map

	Food         Amount               `json:"food"`          // what is edible in the storages and shops
	FoodCapacity Amount               `json:"food_capacity"` // their room for the kinds of food that the colony knows
	DaysOfFood   float64              `json:"days_of_food"`  // of all food, at the present population; negative if nobody eats
	FoodEaten    Amount               `json:"food_eaten"`    // in a day, as the amount of the first food that would do as much
	FoodTrend    Amount               `json:"food_trend"`    // the change in all food over the last day, counted likewise; zero on the first day
	ByGood       [GoodLimit]GoodStats `json:"-"`

	Kinds [math.MaxUint8 + 1]KindCount `json:"kinds"` // by KindID

	Power  PowerBalance `json:"power"`
	Demand Demand       `json:"demand"`

	PowerNeeded Power `json:"power_needed"` // by all lots and waterworks, joined to a running plant or not, without heating
	Unserved    int32 `json:"unserved"`     // the lots that have been built on, and lack power or a road

	Stranded Stranded `json:"stranded,omitzero"` // the part of Power.Capacity that is of no use

	Lacking [NeedLimit]int32 `json:"lacking,omitzero"` // by Need: how many of those in AlertNeedLacking find no way to meet it

	Calendar   Calendar            `json:"calendar,omitzero"`
	Weather    Weather             `json:"weather,omitzero"`
	Outlook    Outlook             `json:"outlook,omitzero"`
	Threats    [HazardCount]Threat `json:"threats,omitzero"`      // by Hazard
	DaysToFeed float64             `json:"days_to_feed,omitzero"` // the DaysOfFood that newcomers and births need, which rises as the fields stop

	AddedThreats [AddedHazardLimit]Threat `json:"added_threats,omitzero"` // by the Catalog's AddedHazards

	Name      string    `json:"name"` // of the town
	Standing  Standing  `json:"standing,omitzero"`
	Goals     Goals     `json:"goals,omitzero"`
	Happiness Happiness `json:"happiness,omitzero"`
	Budget    Budget    `json:"budget,omitzero"`
	Trade     Trade     `json:"trade,omitzero"`
	Useful    int32     `json:"useful,omitzero"` // those of the Employed who make or serve something that is used

	Gone        [ReasonCount]int32 `json:"gone"`                   // how many have died or left, by cause
	DiedOfNeeds [NeedLimit]int32   `json:"died_of_needs,omitzero"` // Gone[DiedOfNeed], by Need
	GameOver    bool               `json:"game_over"`
	Last        Farewell           `json:"last,omitzero"` // the latest to go

	// Deprecated: It has only the first MaxGoods goods. Use ByGood.
	Goods [MaxGoods]GoodStats `json:"goods"`
}

// UsablePower returns what the plants that run can bring to where it is wanted.
func (s *Stats) UsablePower() Power { return s.Power.Capacity - s.Stranded.Power }

// KindCount counts the buildings of one kind. A lot stands once it is developed,
// and a finished road or wall is only ground.
type KindCount struct {
	Standing int32  `json:"standing"`
	Coming   int32  `json:"coming"`
	Idle     int32  `json:"idle,omitzero"` // workplaces and plants among the Standing that do not run
	Why      Status `json:"why,omitzero"`  // of the first of those
}

// GoodStats sums up one good.
type GoodStats struct {
	Stock  Amount `json:"stock"`         // everywhere but on building sites
	Trend  Amount `json:"trend"`         // the change in Stock over the last day
	Target Amount `json:"target"`        // work on it stops at this Stock, unless it is NoTarget
	Owed   Amount `json:"owed,omitzero"` // what sites, and lots that are ready to grow, have yet to take from Stock

	Spoilt int64 `json:"spoilt,omitzero"` // in the whole game
	Burnt  int64 `json:"burnt,omitzero"`  // likewise, in buildings on fire

	Follows bool `json:"follows,omitzero"` // The Target follows the town's size.
	Chosen  bool `json:"chosen,omitzero"`  // The player has set the Target.

	Dealing Dealing `json:"dealing,omitzero"`
}

// Farewell records a death or a departure.
type Farewell struct {
	Tick  Tick   `json:"tick"`
	Name  Name   `json:"name"`
	Cause Reason `json:"cause"`
	Words string `json:"words,omitzero"` // for DiedOfNeed, the rules' words for it
}

// Text returns the cause in plain words.
func (f Farewell) Text() string { return cmp.Or(f.Words, f.Cause.Text()) }

// Sample is a point on the plots of a colony's life.
type Sample struct {
	Tick   Tick   `json:"tick"`
	People int32  `json:"people"`
	Food   Amount `json:"food"`
}
