package protocol

import "time"

// Probe is what the debug panels ask for. The zero Probe asks for nothing.
type Probe struct {
	On     bool // without it, the rest is ignored
	Routes bool
	Layer  Layer
}

// Layer is one of the pathfinder's maps.
type Layer uint8

// The layers.
const (
	NoLayer Layer = iota
	RegionLayer
	WaterFlow
	FoodFlow
	MeetingFlow
)

// Diagnosis answers a Probe.
type Diagnosis struct {
	Cost       TickCost
	Counts     []Count
	Components []Component // of the View's Person, and then of its Building

	Legs    []Leg // of the routes of those who walk in the View's Wide area; in a crowd, of some
	Regions Raster[Region]
	Flow    Raster[Way]
}

// TickCost is what some recent ticks cost in all. Its slice is shared between
// snapshots, and never written again.
type TickCost struct {
	Ticks   Tick  // zero until one has been timed
	Trips   int64 // routes planned
	Systems []SystemTime
}

// SystemTime is the time spent in one system.
type SystemTime struct {
	Name string
	Took time.Duration
}

// Count is how many entities have a component, or how many slots a family of them has.
type Count struct {
	Name  string
	Count int32
}

// Component is one component of an entity, under the names that saves use.
type Component struct {
	Name   string
	Fields []Field
}

// Field is one value of a Component.
type Field struct{ Name, Value string }

// Leg is a straight part of a route.
type Leg struct{ From, To Tile }

// Region is the same for tiles that can be reached from each other, and zero for
// those that block. Any edit of the map may renumber the others.
type Region int32

// Way is what a flow field says on one tile.
type Way struct {
	Found  bool     // a source is in range
	DX, DY int8     // the first step towards it; zero on the source
	Far    Permille // the cost of getting there, as a share of the field's range
}
