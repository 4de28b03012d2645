package protocol

// Zone is what a lot is for.
type Zone uint8

// The zones.
const (
	NoZone Zone = iota // not a lot
	Residential
	Commercial
	Industrial
	ZoneCount
)

// ZoneNames returns the zones' names, indexed by Zone.
func ZoneNames() []string { return []string{"", "residential", "commercial", "industrial"} }

// Demand is how much each Zone is wanted.
type Demand [ZoneCount]Permille

// LotState is how far a lot has come. Saves store these numbers.
type LotState uint8

// The states of a lot.
const (
	Undeveloped LotState = iota
	UnderConstruction
	Developed
	Abandoned
)

// String returns the state's code, as in reports.
func (s LotState) String() string {
	return [...]string{"undeveloped", "under_construction", "developed", "abandoned"}[s]
}

// Level is the size of what stands on a lot: zero until it is first developed.
type Level uint8

// TopLevel is the highest Level under the ruleset classic. A Kind's Levels say how high it rises in a game.
const TopLevel Level = 3

// LevelLimit is the highest Level that any rules can have.
const LevelLimit Level = 5

// Power counts what plants supply and lots and workshops draw.
type Power int32

// PowerBalance sums up a network, or all of them.
type PowerBalance struct {
	Capacity Power `json:"capacity"` // of the plants that run
	Supplied Power `json:"supplied"`
	Wanted   Power `json:"wanted"` // by everything connected, served or not
}

// Stranded is the power that running plants cannot bring to where it is wanted: all that of a network on which
// nothing draws any, and what the others have to spare while one is short, now or in the coming winter.
type Stranded struct {
	Power Power `json:"power"`
	Plant Spot  `json:"plant"`          // one of those plants
	Alone bool  `json:"alone,omitzero"` // Nothing on that plant's network draws power.
}

// Supply is how well a network serves what is connected to it.
type Supply uint8

// The states of supply.
const (
	Unsupplied Supply = iota // no running plant is connected
	Overloaded
	Supplied
)

// Supply sums the balance up.
func (b PowerBalance) Supply() Supply {
	switch {
	case b.Capacity == 0:
		return Unsupplied
	case b.Wanted > b.Capacity:
		return Overloaded
	default:
		return Supplied
	}
}

// Wire is a tile that conducts power.
type Wire struct {
	At     Tile   `json:"at"`
	Supply Supply `json:"supply"`
}
