package protocol

import "time"

// Probe is what the debug panels ask for. The zero Probe asks for nothing.
type Probe struct {
	On     bool  `json:"on,omitzero"` // without it, the rest is ignored
	Routes bool  `json:"routes,omitzero"`
	Layer  Layer `json:"layer,omitzero"`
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

// Diagnosis is the data for the debug panels that a Probe asks for.
type Diagnosis struct {
	Cost       TickCost    `json:"cost"`
	Counts     []Count     `json:"counts"`
	Components []Component `json:"components"` // of the View's Person, and then of its Building

	Legs    []Leg          `json:"legs"` // the routes of those walking in the View's Wide area; only a sample in a crowd
	Regions Raster[Region] `json:"regions"`
	Flow    Raster[Way]    `json:"flow"`
}

// TickCost is what some recent ticks cost in all. Its slice is shared between
// snapshots, and never written again.
type TickCost struct {
	Ticks   Tick         `json:"ticks"` // zero until one has been timed
	Trips   int64        `json:"trips"` // routes planned
	Systems []SystemTime `json:"systems"`
}

// SystemTime is the time spent in one system.
type SystemTime struct {
	Name string        `json:"name"`
	Took time.Duration `json:"took_ns"`
}

// Count is how many entities have a component, or how many slots a family of them has.
type Count struct {
	Name  string `json:"name"`
	Count int32  `json:"count"`
}

// Component is one component of an entity, under the names that saves use.
type Component struct {
	Name   string  `json:"name"`
	Fields []Field `json:"fields"`
}

// Field is one value of a Component.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Leg is a straight part of a route.
type Leg struct {
	From Tile `json:"from"`
	To   Tile `json:"to"`
}

// Region is the same for tiles that can be reached from each other, and zero for
// those that block. Any edit of the map may renumber the others.
type Region int32

// Way is a flow field's direction and cost at one tile.
type Way struct {
	Found bool     `json:"found,omitzero"` // a source is in range
	DX    int8     `json:"dx,omitzero"`    // the first step towards it; zero on the source
	DY    int8     `json:"dy,omitzero"`
	Far   Permille `json:"far,omitzero"` // the cost of getting there, as a share of the field's range
}
