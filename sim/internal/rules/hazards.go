package rules

import (
	"cmp"
	"errors"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Hazards is what can go wrong. full.toml explains each value, and the zero value has no hazard.
type Hazards struct {
	OftenPercent int32    `toml:"often_percent" range:"0,1000"`
	HarmPercent  int32    `toml:"harm_percent" range:"0,1000"`
	Drought      Drought  `toml:"drought"`
	ColdSnap     ColdSnap `toml:"cold_snap"`
	Fire         Fire     `toml:"fire"`
	Sickness     Sickness `toml:"sickness"`

	Weathers []Weather `toml:"-"` // the drought and the cold snap, if the rules have them, and then those that they add
}

// Onset is when a hazard may come by chance.
type Onset struct {
	RankName string        `toml:"rank"`
	Rank     protocol.Rank `toml:"-"`
	People   int32         `toml:"people" range:"0,10000000"`
	After    protocol.Tick `toml:"after" range:"0,100000000"`
	Recovery protocol.Tick `toml:"recovery" range:"0,100000000"`
}

// Spell is when a kind of bad weather comes, and for how long.
type Spell struct {
	SeasonName    string        `toml:"season"`
	Within        protocol.Tick `toml:"within" range:"0,1000000"`
	ChancePercent int32         `toml:"chance_percent" range:"0,100"`
	Warning       protocol.Tick `toml:"warning" range:"0,1000000"`
	Lasts         protocol.Tick `toml:"lasts" range:"0,1000000"`

	Season SeasonID `toml:"-"` // set if SeasonName is
}

// Drought is a spell without rain.
type Drought struct {
	Onset       Onset `toml:"onset,inline"`
	Spell       Spell `toml:"spell,inline"`
	CutPercent  int32 `toml:"cut_percent" range:"0,100"`
	WaterReach  int32 `toml:"water_reach" range:"0,64"`
	FirePercent int32 `toml:"fire_percent" range:"0,1000"`
}

// ColdSnap is a spell of bitter cold.
type ColdSnap struct {
	Onset       Onset `toml:"onset,inline"`
	Spell       Spell `toml:"spell,inline"`
	ColdPercent int32 `toml:"cold_percent" range:"0,400"`
}

// Fire is how buildings catch fire, burn and are saved.
type Fire struct {
	Onset          Onset             `toml:"onset,inline"`
	Starts         protocol.Permille `toml:"starts" range:"0,1000"`
	Builds         protocol.Tick     `toml:"builds" range:"0,1000000"`
	HearthRisk     protocol.Permille `toml:"hearth_risk" range:"0,1000"`
	NeighbourRisk  protocol.Permille `toml:"neighbour_risk" range:"0,1000"`
	IdlePercent    int32             `toml:"idle_percent" range:"0,100"`
	WatchedPercent int32             `toml:"watched_percent" range:"0,100"`
	Kindles        protocol.Permille `toml:"kindles" range:"0,1000"`
	Grows          protocol.Permille `toml:"grows" range:"0,1000"`
	Ruins          protocol.Tick     `toml:"ruins" range:"0,1000000"`
	Spreads        protocol.Permille `toml:"spreads" range:"0,1000"`
	Leaps          int32             `toml:"leaps" range:"0,8"`
	Rages          protocol.Tick     `toml:"rages" range:"0,1000000"`
	WetPercent     int32             `toml:"wet_percent" range:"0,100"`
	Alarm          int32             `toml:"alarm" range:"0,200"`
	Helpers        int32             `toml:"helpers" range:"0,100"`
	Bucket         protocol.Permille `toml:"bucket" range:"0,1000"`
	WaterReach     int32             `toml:"water_reach" range:"0,200"`
	Score          protocol.Score    `toml:"score" range:"0,5000"`
}

// Sickness is how it breaks out, passes on and ends.
type Sickness struct {
	Onset          Onset             `toml:"onset,inline"`
	Starts         protocol.Permille `toml:"starts" range:"0,1000"`
	Builds         protocol.Tick     `toml:"builds" range:"0,1000000"`
	CrowdingRisk   protocol.Permille `toml:"crowding_risk" range:"0,1000"`
	WellRisk       protocol.Permille `toml:"well_risk" range:"0,1000"`
	ShoreRisk      protocol.Permille `toml:"shore_risk" range:"0,1000"`
	WellReach      int32             `toml:"well_reach" range:"0,200"`
	SmokeRisk      protocol.Permille `toml:"smoke_risk" range:"0,1000"`
	ColdRisk       protocol.Permille `toml:"cold_risk" range:"0,1000"`
	PeoplePerHome  int32             `toml:"people_per_home" range:"0,10000000"`
	Catches        protocol.Permille `toml:"catches" range:"0,10000"`
	Rages          protocol.Tick     `toml:"rages" range:"0,1000000"`
	Incubates      protocol.Tick     `toml:"incubates" range:"0,1000000"`
	Lasts          protocol.Tick     `toml:"lasts" range:"0,1000000"`
	Immunity       protocol.Tick     `toml:"immunity" range:"0,1000000"`
	Kills          protocol.Permille `toml:"kills" range:"0,1000"`
	FrailPercent   int32             `toml:"frail_percent" range:"0,1000"`
	NursingPercent int32             `toml:"nursing_percent" range:"0,1000"`
	SavedPercent   int32             `toml:"saved_percent" range:"0,100"`
}

// Has reports whether the rules define a hazard.
func (h *Hazards) Has(kind protocol.Hazard) bool {
	if kind >= protocol.HazardCount {
		return h.WeatherOf(kind) != nil
	}
	return [...]protocol.Tick{h.Drought.Spell.Lasts, h.ColdSnap.Spell.Lasts, h.Fire.Ruins, h.Sickness.Lasts}[kind] > 0
}

// OnsetOf returns when a hazard may come by chance.
func (h *Hazards) OnsetOf(kind protocol.Hazard) *Onset {
	if kind >= protocol.HazardCount {
		return &h.WeatherOf(kind).Onset
	}
	return [...]*Onset{&h.Drought.Onset, &h.ColdSnap.Onset, &h.Fire.Onset, &h.Sickness.Onset}[kind]
}

// Often scales a chance by the difficulty.
func (h *Hazards) Often(chance int64) int64 { return chance * int64(cmp.Or(h.OftenPercent, 100)) / 100 }

// Harm scales an effect by the difficulty.
func (h *Hazards) Harm(effect int64) int64 { return effect * int64(cmp.Or(h.HarmPercent, 100)) / 100 }

// HazardNamed looks up a hazard that the rules define. The error offers the nearest name.
func (r *Rules) HazardNamed(name string) (protocol.Hazard, error) { return r.hazardNamed("kind", name) }

// HazardNames returns the names of the built-in hazards, whether or not the rules have them, and then of the added ones.
func (r *Rules) HazardNames() []string {
	names := protocol.HazardNames()
	for _, added := range r.Hazards.Added() {
		names = append(names, added.Name)
	}
	return names
}

func (r *Rules) hazardNamed(key, name string) (protocol.Hazard, error) {
	i, err := tomlfile.Choose(key, name, r.HazardNames())
	if kind := protocol.Hazard(i); err == nil && !r.Hazards.Has(kind) {
		err = errors.New("these rules have no " + kind.String() + `; ruleset = "full" has`)
	}
	return protocol.Hazard(i), err
}

func (r *Rules) resolveHazards(a *checker) {
	h := &r.Hazards
	r.resolveWeathers(a)
	if fire := &h.Fire; h.Has(protocol.Fire) && (fire.Kindles < 2 || fire.Grows == 0) {
		a.report("hazards.fire", errors.New("a fire kindles at 2 or more, and grows"))
	}
}
