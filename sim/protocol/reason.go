package protocol

// wording is a code for programs and the same in plain words.
type wording struct{ code, text string }

// Reason says why something is idle, stuck or gone. The system that decides a
// matter writes its reason at that moment. Saves store these numbers, so add
// only at the end.
type Reason uint8

// The reasons.
const (
	OK Reason = iota

	// Of sites and buildings.
	Unreachable
	NeedsMaterials
	NoSupplier
	NeedsBuilders
	BuildersAsleep
	WouldTrap
	WouldCutOff
	SwitchedOff
	NoWorkers
	NeedsInputs
	NoTrees
	NoRock
	StorageFull
	EnoughInStock
	NoFoodToSpare
	NoNewcomers
	NoPower
	NoRoadAccess
	NoDemand

	// Of people.
	NoVacancy
	KeptFree
	TooYoung
	TooOld
	JustArrived
	BetweenTasks
	NoFood
	NoWater
	NoBed
	Exhausted
	Lonely

	// Of people who are gone.
	Starved
	DiedOfThirst
	OldAge
	Miserable

	// These are for needs whose texts come from the rules: someone finds no way to meet one, is desperate,
	// or has died of it.
	NeedLacking
	NeedDesperate
	DiedOfNeed

	// This is of sites and buildings.
	TooFar

	// These are of a bridge's site, and of workplaces that have used up what lay in their reach.
	NeedsSpan
	NoFish
	NoCoal
	NoRuins

	// These are of depots.
	NothingToCart
	NoSurplus
	NoRoadToStore

	// These are of buildings, and come of the year and its hazards.
	Dormant
	NoFuel
	NoHeating
	NoFuelToSpare
	Burning
	Ruined

	// This is of people.
	TooSick

	// These are of people who are gone.
	Froze
	DiedOfSickness

	// These are of buildings, and come of town life.
	Unfunded
	SoldOut
	LowAppeal
	NeedsRank
	NeedsMoney
	NoWayIn
	NobodyComing

	// This is of people who are gone.
	Unhappy

	// This is of homes with a free bed.
	Epidemic

	ReasonCount
)

var reasons = [ReasonCount]wording{
	OK:             {"ok", "All is well"},
	Unreachable:    {"unreachable", "Nobody can reach it"},
	NeedsMaterials: {"needs_materials", "Waiting for materials"},
	NoSupplier:     {"needs_materials", "Short of a material that nobody is making"},
	NeedsBuilders:  {"needs_builders", "Waiting for a builder"},
	BuildersAsleep: {"needs_builders", "Waiting for the builders to wake"},
	WouldTrap:      {"would_trap", "Finishing it would seal someone in"},
	WouldCutOff:    {"would_cut_off", "Finishing it would cut off a building, goods or water"},
	TooFar:         {"too_far", "Too far on foot from every home"},
	NeedsSpan:      {"needs_span", "Waiting for the bridge to reach it"},
	NoFish:         {"no_fish", "No fish within reach"},
	NoCoal:         {"no_coal", "No coal within reach"},
	NoRuins:        {"no_ruins", "No ruins within reach"},
	SwitchedOff:    {"paused", "Paused by you"},
	NoWorkers:      {"no_workers", "Nobody who lives near enough is free to work here"},
	NeedsInputs:    {"needs_inputs", "Nothing to work with"},
	NoTrees:        {"no_trees", "No trees within reach"},
	NoRock:         {"no_rock", "No rock within reach"},
	StorageFull:    {"storage_full", "No room in any storage"},
	EnoughInStock:  {"enough_in_stock", "Enough in stock"},
	NoFoodToSpare:  {"no_food_to_spare", "Too little food in stock for newcomers"},
	NoNewcomers:    {"no_newcomers", "No newcomers arrive in this game"},
	NoPower:        {"no_power", "No power"},
	NoRoadAccess:   {"no_road_access", "No road near enough"},
	NoDemand:       {"no_demand", "No demand for this zone"},
	NothingToCart:  {"nothing_to_cart", "No store within reach needs a cart"},
	NoSurplus:      {"no_surplus", "A store is short, but none on these roads has more than its least"},
	NoRoadToStore:  {"no_road_to_store", "A store within reach is short, but no road leads there"},
	NoVacancy:      {"no_vacancy", "No job is open near home, and there is nothing to build or haul"},
	KeptFree:       {"kept_free", "Kept free to build and haul, with nothing to do just now"},
	TooYoung:       {"too_young", "At school: too young to work"},
	TooOld:         {"retired", "Retired"},
	JustArrived:    {"just_arrived", "Just arrived"},
	BetweenTasks:   {"between_tasks", "Deciding what to do next"},
	NoFood:         {"no_food", "No food within reach"},
	NoWater:        {"no_water", "No well or shore within reach"},
	NoBed:          {"no_bed", "Has no bed"},
	Exhausted:      {"exhausted", "Exhausted"},
	Lonely:         {"lonely", "Bored and lonely"},
	Starved:        {"starved", "Starved"},
	DiedOfThirst:   {"died_of_thirst", "Died of thirst"},
	OldAge:         {"old_age", "Died of old age"},
	Miserable:      {"miserable", "Left in misery"},
	NeedLacking:    {"need_lacking", "Finds no way to meet a need"},
	NeedDesperate:  {"need_desperate", "In desperate need"},
	DiedOfNeed:     {"died_of_need", "Died of an unmet need"},

	Dormant:        {"dormant", "Nothing grows until spring"},
	NoFuel:         {"no_fuel", "Out of fuel"},
	NoHeating:      {"no_heating", "Too little power for heating"},
	NoFuelToSpare:  {"no_fuel_to_spare", "No fuel to spare for newcomers"},
	Burning:        {"burning", "On fire"},
	Ruined:         {"ruined", "Burnt down"},
	TooSick:        {"sick", "Too sick to work"},
	Froze:          {"cold", "Froze to death"},
	DiedOfSickness: {"sickness", "Died of the sickness"},
	Unfunded:       {"unfunded", "Closed, as the treasury cannot pay its upkeep"},
	SoldOut:        {"sold_out", "Sold out"},
	LowAppeal:      {"low_appeal", "Too little appeal for the next level"},
	NeedsRank:      {"needs_rank", "Waiting for the town's next rank"},
	NeedsMoney:     {"needs_money", "Waiting for the money to finish this stage"},
	NoWayIn:        {"no_way_in", "No way leads here from the edge of the map"},
	NobodyComing:   {"nobody_coming", "Waiting for newcomers, who come faster to a happy town"},
	Unhappy:        {"unhappy", "Left for a happier town"},
	Epidemic:       {"epidemic", "Newcomers stay away while so many are sick"},
}

// String returns the reason's code, as in reports.
func (r Reason) String() string { return reasons[r].code }

// Text returns the reason in plain words.
func (r Reason) Text() string { return reasons[r].text }

// Lacking reports whether the reason is a missing service: power, a road or a way there.
func (r Reason) Lacking() bool {
	return r == NoPower || r == NoRoadAccess || r == Unreachable || r == TooFar
}

// AboutAGood reports whether a Status with this reason names a good.
func (r Reason) AboutAGood() bool {
	return r == NeedsMaterials || r == NoSupplier || r == NeedsInputs || r == StorageFull || r == EnoughInStock ||
		r == NoSurplus || r == NoRoadToStore || r == NoFuel || r == SoldOut
}

// Status is a Reason, and the good that it is about if it is about one.
type Status struct {
	Reason Reason
	Good   GoodID
}

// Text returns the status in plain words, such as "Waiting for materials (wood)".
func (s Status) Text(c *Catalog) string {
	if s.Reason.AboutAGood() {
		return s.Reason.Text() + " (" + c.Goods[s.Good].Noun() + ")"
	}
	return s.Reason.Text()
}

// CausesOfDeath returns the reasons of which people die.
func CausesOfDeath() []Reason {
	return []Reason{Starved, DiedOfThirst, OldAge, DiedOfNeed, Froze, DiedOfSickness}
}

// IsDeparture reports whether someone who is gone for this reason left alive.
func (r Reason) IsDeparture() bool { return r == Miserable || r == Unhappy }
