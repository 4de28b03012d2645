package protocol

import "fmt"

// Hazard is a kind of misfortune. Those that the rules add count up from HazardCount, in the order of a Catalog's
// AddedHazards, which has their names and titles.
type Hazard uint8

// The hazards. Saves store these numbers, so add only at the end.
const (
	Drought Hazard = iota
	ColdSnap
	Fire
	Sickness
	HazardCount
)

// HazardNames returns the hazards' names, indexed by Hazard.
func HazardNames() []string { return []string{"drought", "cold_snap", "fire", "sickness"} }

// String returns the hazard's name, as in scenarios and reports.
func (h Hazard) String() string {
	if h >= HazardCount {
		return fmt.Sprint("added_hazard_", uint8(h-HazardCount))
	}
	return HazardNames()[h]
}

// Title returns the hazard in plain words.
func (h Hazard) Title() string {
	if h >= HazardCount {
		return "Hazard"
	}
	return [HazardCount]string{"Drought", "Cold snap", "Fire", "Sickness"}[h]
}

// HasPlace reports whether the hazard begins at one spot, unlike the weather.
func (h Hazard) HasPlace() bool { return h == Fire || h == Sickness }

// Event is a hazard that strikes at a tick.
type Event struct {
	Tick Tick
	Kind Hazard
	At   Tile // if the Kind has a place
}

// Threat is how one hazard stands: the outbreak that is under way, or else the next that is announced.
type Threat struct {
	Stage  ThreatStage `json:"stage"`
	Begins Tick        `json:"begins"`
	Ends   Tick        `json:"ends,omitzero"`   // of the weather only
	Origin Tile        `json:"origin,omitzero"` // if the hazard has a place
}

// ThreatStage is how near a hazard is.
type ThreatStage uint8

// The stages of a threat.
const (
	NoThreat ThreatStage = iota
	Announced
	UnderWay
)

// Origin is when and where some trouble began.
type Origin struct {
	Known bool `json:"known"`
	Tick  Tick `json:"tick"`
	At    Tile `json:"at"`
}
