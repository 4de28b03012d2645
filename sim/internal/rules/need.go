package rules

import (
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Need is what raises a need, what meets it, and what follows if nothing does.
type Need struct {
	// The name of its gauge in the inspector.
	Title string `toml:"title"`
	// The inspector's words for meeting it.
	Action string `toml:"action"`
	// The title of its overlay.
	Overlay string `toml:"overlay"`
	// The meanings of the overlay's three colours.
	Grades []string `toml:"grades"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`

	// The time in which it rises from 0 to 1000.
	Span protocol.Tick `toml:"span" range:"300,1000000"`
	// Percentages of that pace, which add up while they apply. If it is left out, `time` is 100.
	RaisedBy Rise `toml:"raised_by,inline"`

	// The level from which a person weighs meeting it.
	Seek protocol.Permille `toml:"seek" range:"1,1000"`
	// Its score at a level of 1000. At a lower level the score is that share of it.
	Weight protocol.Score `toml:"weight" range:"1,5000"`
	// The share is squared, so that the score rises late.
	Steep bool `toml:"steep"`
	// It is put off until what the person carries is delivered.
	WaitsForLoad bool `toml:"waits_for_load"`

	// For an added need, "service" (a seat in a building that `serves` it), "good" (one unit of its `good`), "home"
	// (a while there) or "heat".
	MetByName string `toml:"met_by"`
	// The good that meets it.
	GoodName string `toml:"good"`
	// How far people go to meet it. With 0 they go any distance.
	Reach int32 `toml:"reach" range:"0,4096"`
	// The time that meeting it takes.
	Takes protocol.Tick `toml:"takes" range:"1,7200"`
	// How much of it that lifts, which with 0 is all. For a need that heat meets, it is what a fire in the open
	// lifts for each 100 of heat.
	Lifts protocol.Permille `toml:"lifts" range:"0,1000"`

	// The inspector's words for finding no way to meet it.
	Lacking string `toml:"lacking"`
	// The inspector's words for being at 1000.
	Desperate string `toml:"desperate"`
	// Being at 1000 does not make people leave.
	Harmless bool `toml:"harmless"`
	// What being at 1000 takes off the pace of work.
	SlowsPercent int32 `toml:"slows_percent" range:"0,90"`
	// It is urgent, and if it has words for a `death` it kills after so long at 1000.
	Fatal protocol.Tick `toml:"fatal" range:"0,1000000"`
	// The words for dying of it.
	Death string `toml:"death"`

	Name  string          `toml:"-"`
	Icon  string          `toml:"-"` // the name of its sprite
	MetBy Remedy          `toml:"-"`
	Good  protocol.GoodID `toml:"-"` // set if it is met ByGood

	// These are the reasons that the game's state stores for Lacking, Desperate and Death. Each is OK if
	// its text is empty.
	LackingReason, DesperateReason, DeathReason protocol.Reason `toml:"-"`
}

// Rise is how fast a need rises, in percent of the rate that fills it in one Span. Each part is added
// while its condition holds.
type Rise struct {
	// The part that always applies.
	Time int32 `toml:"time" range:"0,1000"`
	// The part that applies at night.
	Night int32 `toml:"night" range:"-1000,1000"`
	// The part that applies at work.
	Work int32 `toml:"work" range:"-1000,1000"`
	// The part that applies while walking.
	Walking int32 `toml:"walking" range:"-1000,1000"`
	// The part that applies without a bed.
	Homeless int32 `toml:"homeless" range:"-1000,1000"`
	// The part that applies at a cold of 100, and in proportion at any other.
	Cold int32 `toml:"cold" range:"-1000,1000"`
}

// WithTheClock is the Rise of a need that only time raises.
var WithTheClock = Rise{Time: 100}

// Remedy is the way in which a need is met.
type Remedy uint8

// The remedies. The first four belong to the needs that every game has, in their order.
const (
	ByFood Remedy = iota
	ByWater
	ByBed
	ByCompany
	ByService // The person takes a seat in a building that serves the need.
	ByGood    // The person uses up one unit of a good, wherever one is spare.
	ByHome    // The person spends a while at home.
	ByHeat    // The person goes somewhere heated, or else burns a unit of fuel.
)

var remedyNames = [...]string{"food", "water", "bed", "company", "service", "good", "home", "heat"}

// NeedCount returns the number of needs, to range over.
func (r *Rules) NeedCount() protocol.Need { return protocol.Need(len(r.needs)) }

// Need returns the rules of one need.
func (r *Rules) Need(n protocol.Need) *Need { return &r.needs[n] }

// NeedNames returns the needs' names by number. It is the rules' own slice, and not to be changed.
func (r *Rules) NeedNames() []string { return r.needNames }

// NeedNamed looks up a need. The error offers the nearest name.
func (r *Rules) NeedNamed(name string) (protocol.Need, error) {
	i, err := tomlfile.Choose("need", name, r.needNames)
	return protocol.Need(i), err
}
