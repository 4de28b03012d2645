package rules

import (
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Need is what raises a need, what meets it, and what follows if nothing does.
type Need struct {
	Title   string   `toml:"title"`
	Action  string   `toml:"action"`
	Overlay string   `toml:"overlay"`
	Grades  []string `toml:"grades"`

	Replace bool `toml:"replace,omitempty"` // See replaceKey.

	Span     protocol.Tick `toml:"span" range:"300,1000000"`
	RaisedBy Rise          `toml:"raised_by,inline"`

	Seek         protocol.Permille `toml:"seek" range:"1,1000"`
	Weight       protocol.Score    `toml:"weight" range:"1,5000"`
	Steep        bool              `toml:"steep"`
	WaitsForLoad bool              `toml:"waits_for_load"`

	MetByName string            `toml:"met_by"`
	GoodName  string            `toml:"good"`
	Reach     int32             `toml:"reach" range:"0,4096"`
	Takes     protocol.Tick     `toml:"takes" range:"1,7200"`
	Lifts     protocol.Permille `toml:"lifts" range:"0,1000"`

	Lacking      string        `toml:"lacking"`
	Desperate    string        `toml:"desperate"`
	Harmless     bool          `toml:"harmless"`
	SlowsPercent int32         `toml:"slows_percent" range:"0,90"`
	Fatal        protocol.Tick `toml:"fatal" range:"0,1000000"`
	Death        string        `toml:"death"`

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
	Time     int32 `toml:"time" range:"0,1000"`
	Night    int32 `toml:"night" range:"-1000,1000"`
	Work     int32 `toml:"work" range:"-1000,1000"`
	Walking  int32 `toml:"walking" range:"-1000,1000"`
	Homeless int32 `toml:"homeless" range:"-1000,1000"`
	Cold     int32 `toml:"cold" range:"-1000,1000"`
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
