package rules

import (
	"cmp"
	"errors"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Hazards is what can go wrong. The zero value has no hazard.
type Hazards struct {
	// It scales every chance of a start. With 0 it is 100.
	OftenPercent int32 `toml:"often_percent" range:"0,1000"`
	// It scales the length of bad weather, the growth of flames and the deaths of sickness. With 0 it is 100.
	HarmPercent int32 `toml:"harm_percent" range:"0,1000"`
	// A spell without rain.
	Drought Drought `toml:"drought"`
	// A spell of bitter cold.
	ColdSnap ColdSnap `toml:"cold_snap"`
	// How buildings catch fire, burn and are saved.
	Fire Fire `toml:"fire"`
	// How sickness breaks out, passes on and ends.
	Sickness Sickness `toml:"sickness"`

	Weathers []Weather `toml:"-"` // the drought and the cold snap, if the rules have them, and then those that they add
}

// Onset is when a hazard may come by chance.
type Onset struct {
	// The least rank of the town.
	RankName string        `toml:"rank"`
	Rank     protocol.Rank `toml:"-"`
	// The least population.
	People int32 `toml:"people" range:"0,10000000"`
	// The first tick.
	After protocol.Tick `toml:"after" range:"0,100000000"`
	// The least time since the last of its kind ended.
	Recovery protocol.Tick `toml:"recovery" range:"0,100000000"`
}

// Spell is when a kind of bad weather comes, and for how long.
type Spell struct {
	// The season in which it comes.
	SeasonName string `toml:"season"`
	// It begins within so long of the start of that season.
	Within protocol.Tick `toml:"within" range:"0,1000000"`
	// Its chance in a year.
	ChancePercent int32 `toml:"chance_percent" range:"0,100"`
	// It is announced so long ahead.
	Warning protocol.Tick `toml:"warning" range:"0,1000000"`
	// How long it lasts. With 0 there is no such hazard.
	Lasts protocol.Tick `toml:"lasts" range:"0,1000000"`

	Season SeasonID `toml:"-"` // set if SeasonName is
}

// Drought is a spell without rain.
type Drought struct {
	// When it may come by chance. A scenario can force it at any time.
	Onset Onset `toml:"onset,inline"`
	// When in the year it comes, and for how long.
	Spell Spell `toml:"spell,inline"`
	// What it takes off the yield of a field.
	CutPercent int32 `toml:"cut_percent" range:"0,100"`
	// A field is spared if its middle is so near to water, or in reach of a waterworks.
	WaterReach int32 `toml:"water_reach" range:"0,64"`
	// It scales the risk of fire, and its spread.
	FirePercent int32 `toml:"fire_percent" range:"0,1000"`
}

// ColdSnap is a spell of bitter cold.
type ColdSnap struct {
	// When it may come by chance. A scenario can force it at any time.
	Onset Onset `toml:"onset,inline"`
	// When in the year it comes, and for how long.
	Spell Spell `toml:"spell,inline"`
	// It scales the season's cold.
	ColdPercent int32 `toml:"cold_percent" range:"0,400"`
}

// Fire is how buildings catch fire, burn and are saved.
type Fire struct {
	// When it may come by chance. A scenario can force it at any time.
	Onset Onset `toml:"onset,inline"`
	// The chance in thousandths that a building at full risk catches fire in a day, in a colony of the onset's size.
	Starts protocol.Permille `toml:"starts" range:"0,1000"`
	// The time in which a building's risk goes most of the way to the sum of its causes.
	Builds protocol.Tick `toml:"builds" range:"0,1000000"`
	// The risk of a hearth while it is lit.
	HearthRisk protocol.Permille `toml:"hearth_risk" range:"0,1000"`
	// The risk of each neighbour that could burn, halved for each tile of gap.
	NeighbourRisk protocol.Permille `toml:"neighbour_risk" range:"0,1000"`
	// The share of its `fire_risk` that an idle workplace has.
	IdlePercent int32 `toml:"idle_percent" range:"0,100"`
	// The share of the risk that is left within reach of a fire station.
	WatchedPercent int32 `toml:"watched_percent" range:"0,100"`
	// The flames of a new fire.
	Kindles protocol.Permille `toml:"kindles" range:"0,1000"`
	// What flames gain each second. That doubles where the causes of risk add up to 500.
	Grows protocol.Permille `toml:"grows" range:"0,1000"`
	// The time for which a building can bear full flames. With 0 there is no fire.
	Ruins protocol.Tick `toml:"ruins" range:"0,1000000"`
	// The chance in thousandths that full flames reach a neighbour each second, halved for each tile of gap.
	Spreads protocol.Permille `toml:"spreads" range:"0,1000"`
	// The widest gap that fire crosses. It never crosses an avenue, a wall or water.
	Leaps int32 `toml:"leaps" range:"0,8"`
	// The time over which the chance of spreading fades to nothing.
	Rages protocol.Tick `toml:"rages" range:"0,1000000"`
	// It scales growth and spread in rain or snow.
	WetPercent int32 `toml:"wet_percent" range:"0,100"`
	// Adults who live and are so near come to help.
	Alarm int32 `toml:"alarm" range:"0,200"`
	// The most who help at one building.
	Helpers int32 `toml:"helpers" range:"0,100"`
	// The flames that a bucket puts out, divided by a lot's level.
	Bucket protocol.Permille `toml:"bucket" range:"0,1000"`
	// Buckets need a well, a tap or a shore so near to the fire.
	WaterReach int32 `toml:"water_reach" range:"0,200"`
	// The score of fleeing a fire and of fighting it, against those in `[choice]`.
	Score protocol.Score `toml:"score" range:"0,5000"`
}

// Sickness is how it breaks out, passes on and ends.
type Sickness struct {
	// When it may come by chance. A scenario can force it at any time.
	Onset Onset `toml:"onset,inline"`
	// The chance in thousandths that it breaks out in a day in a home at full risk, in a town of the onset's size.
	Starts protocol.Permille `toml:"starts" range:"0,1000"`
	// The time in which a home's risk goes most of the way to the sum of its causes.
	Builds protocol.Tick `toml:"builds" range:"0,1000000"`
	// The risk of each resident beyond two.
	CrowdingRisk protocol.Permille `toml:"crowding_risk" range:"0,1000"`
	// The risk of drinking from a well, without piped water.
	WellRisk protocol.Permille `toml:"well_risk" range:"0,1000"`
	// The risk of having neither piped water nor a well.
	ShoreRisk protocol.Permille `toml:"shore_risk" range:"0,1000"`
	// How near that well has to be.
	WellReach int32 `toml:"well_reach" range:"0,200"`
	// The risk of living in smoke.
	SmokeRisk protocol.Permille `toml:"smoke_risk" range:"0,1000"`
	// The risk of a home that is unheated in the cold.
	ColdRisk protocol.Permille `toml:"cold_risk" range:"0,1000"`
	// An outbreak begins in one more home for each so many in the town.
	PeoplePerHome int32 `toml:"people_per_home" range:"0,10000000"`
	// The chance in thousandths of catching it in a day from one housemate or workmate, at a risk of 500.
	Catches protocol.Permille `toml:"catches" range:"0,10000"`
	// The time over which that chance fades to nothing.
	Rages protocol.Tick `toml:"rages" range:"0,1000000"`
	// People pass it on for so long before they feel it.
	Incubates protocol.Tick `toml:"incubates" range:"0,1000000"`
	// They are then sick for so long. With 0 there is no sickness.
	Lasts protocol.Tick `toml:"lasts" range:"0,1000000"`
	// They cannot catch it again for so long.
	Immunity protocol.Tick `toml:"immunity" range:"0,1000000"`
	// The thousandths of sick adults who die.
	Kills protocol.Permille `toml:"kills" range:"0,1000"`
	// It scales those deaths for children and the retired.
	FrailPercent int32 `toml:"frail_percent" range:"0,1000"`
	// The pace of recovery in a clinic.
	NursingPercent int32 `toml:"nursing_percent" range:"0,1000"`
	// The share of those who would have died whom a clinic saves.
	SavedPercent int32 `toml:"saved_percent" range:"0,100"`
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
