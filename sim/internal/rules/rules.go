// Package rules is the game's balance: rules.toml, its types and its checks.
// It imports sim/protocol, words and tomlfile.
package rules

import (
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

//go:generate go run ./reference . ../../../docs/rules.md

// Rules is a checked rules.toml. Treat it as read-only. The comment above each key, here and in the types
// within, is its meaning in docs/rules.md.
type Rules struct {
	// How people move and idle.
	People People `toml:"people"`
	// A need. A new name adds one, which has to give `met_by`, `span`, `seek`, `weight` and `takes`.
	Needs map[string]*Need `toml:"needs"`
	// Rest, company and misery.
	Comfort Comfort `toml:"comfort"`
	// The scores of what people can do. A person does whatever scores highest.
	Choice Choice `toml:"choice"`
	// Jobs, tools and trees.
	Work Work `toml:"work"`
	// How much food counts as too little and as plenty, as the time for which it would feed everyone.
	Food Food `toml:"food"`
	// Ageing and births.
	Life Life `toml:"life"`
	// How lots develop and fill. Chances are for each town step of 30 ticks, and a lot is served while it has power
	// and road access.
	Town Town `toml:"town"`
	// What a generated map has besides meadow, lakes, woods and rock.
	Land Land `toml:"land"`
	// The seasons.
	Year Year `toml:"year"`
	// What can go wrong.
	Hazards Hazards `toml:"hazards"`

	// The parts of how people feel, which add up.
	Happiness Happiness `toml:"happiness"`
	// How happiness draws people and drives them away.
	Migration Migration `toml:"migration"`
	// How people get better at work.
	Skill Skill `toml:"skill"`
	// What makes a place good to live in.
	Appeal Appeal `toml:"appeal"`
	// The treasury.
	Money Money `toml:"money"`
	// Caravans and their prices.
	Trade Trade `toml:"trade"`

	// What a new game starts with.
	Camp Camp `toml:"camp"`
	// Something that people carry. A new name adds one.
	Goods []Good `toml:"good"`
	// Something that the player can order. A new name adds one.
	Kinds []Kind `toml:"building"`
	// Something that people go out for now and then, to the nearest building that `offers` it and has room. A new
	// name adds one.
	Amenities []Amenity `toml:"amenity"`
	// A stage in the town's growth. A new name adds one, which takes its place among the others by its `people`.
	Ranks []Rank `toml:"rank"`

	// A season that lengthens the year. A new name adds one.
	AddedSeasons []AddedSeason `toml:"season"`
	// A hazard that covers the whole map. A new name adds one.
	AddedHazards []Weather `toml:"hazard"` // as they are written; Hazards.Added has them resolved
	// A part of happiness, which counts for someone while all its conditions hold. A new name adds one.
	AddedParts []Part `toml:"happiness_part"`
	// A kind of ground, which lies where grass would. A new name adds one.
	AddedGrounds []AddedGround `toml:"ground"`

	// Warmth is the need that heat meets. It is zero if there is none, as that is hunger.
	Warmth protocol.Need `toml:"-"`

	// Drinks has the goods that quench thirst.
	Drinks []protocol.GoodID `toml:"-"`

	needs                           []Need // by protocol.Need
	goodNames, kindNames, needNames []string
	amenityNames                    []string
	base                            baseRuleset
}

// People is how people move.
type People struct {
	// The ticks that it takes to cross a tile.
	Step int32 `toml:"step" range:"1,100"`
	// The units in one load.
	Carry protocol.Amount `toml:"carry" range:"1,1000"`
	// The ticks that it takes to cross a tile of road.
	RoadStep int32 `toml:"road_step" range:"1,100"`
	// The ticks that it takes to cross a tile of avenue. With 0 it is as a road.
	AvenueStep int32 `toml:"avenue_step" range:"0,100"`
	// People take an avenue that lies on their way, but do not search for one, which is slow.
	ExpectsRoads bool `toml:"expects_roads"`
	// The time that it takes to pick up or put down a load.
	Handling protocol.Tick `toml:"handling" range:"1,7200"`
	// The share of idle walks that stay near home. The others explore.
	NearHomePercent int32 `toml:"near_home_percent" range:"0,100"`
	// How far a walk near home goes.
	NearHome int32 `toml:"near_home" range:"1,200"`
	// How far a walk that explores goes.
	Explore int32 `toml:"explore" range:"1,200"`
	// The fewest ticks between idle walks.
	ShortestRest int32 `toml:"shortest_rest" range:"1,7200"`
	// The most ticks between idle walks.
	LongestRest int32 `toml:"longest_rest" range:"1,7200"`
}

// Comfort is rest, company and misery.
type Comfort struct {
	// The last part of each day, in which people sleep.
	Night protocol.Tick `toml:"night" range:"0,3600"`
	// Each person's night begins and ends up to so much sooner.
	EarlyRisers protocol.Tick `toml:"early_risers" range:"0,3600"`
	// The tiredness that is left after sleeping without a bed.
	GroundSleep protocol.Permille `toml:"ground_sleep" range:"0,900"`
	// The boredom that meeting others outside a storage lifts.
	Company protocol.Permille `toml:"company" range:"1,1000"`
	// The boredom that waiting there in vain lifts.
	Solitude protocol.Permille `toml:"solitude" range:"1,1000"`
	// People leave after so long with a need at 1000.
	Misery protocol.Tick `toml:"misery" range:"30,1000000"`
	// People leave after so long without a bed.
	Homeless protocol.Tick `toml:"homeless" range:"30,1000000"`
	// The boredom that a meal in a shop lifts.
	Shopping protocol.Permille `toml:"shopping" range:"0,1000"`
	// Newcomers' needs start anywhere below this.
	FirstNeeds protocol.Permille `toml:"first_needs" range:"1,1000"`
}

// Choice is the scores of what people can do.
type Choice struct {
	// The score of delivering what a person carries.
	Deliver protocol.Score `toml:"deliver" range:"1,5000"`
	// The score of going to work.
	Work protocol.Score `toml:"work" range:"1,5000"`
	// The score of building.
	Build protocol.Score `toml:"build" range:"1,5000"`
	// The score of hauling goods.
	Haul protocol.Score `toml:"haul" range:"1,5000"`
	// The score of an idle walk.
	Wander protocol.Score `toml:"wander" range:"1,5000"`
	// What is added to the score of sleep at night.
	Night protocol.Score `toml:"night" range:"0,5000"`
	// What is added to the score of a fatal need at 1000.
	Urgent protocol.Score `toml:"urgent" range:"0,5000"`
	// What is taken off a score for each tile of the way there.
	PerTile protocol.Score `toml:"per_tile" range:"0,100"`
	// The most that the way takes off a score.
	Farthest protocol.Score `toml:"farthest" range:"0,5000"`
	// The extra tiles that people walk for a food that feeds 1000 more.
	BetterFood int32 `toml:"better_food" range:"0,4096"`
	// The extra tiles that people walk for a tavern in place of plain company.
	Tavern int32 `toml:"tavern" range:"0,4096"`
	// The lead in score that it takes to interrupt a task.
	Commitment protocol.Score `toml:"commitment" range:"0,5000"`
}

// Work is jobs, tools and trees.
type Work struct {
	// The share of the workforce that takes no job, so as to build and haul.
	FreeHandsPercent int32 `toml:"free_hands_percent" range:"0,100"`
	// Free hands are at most this many and `town_hands_percent` together.
	TownHands int32 `toml:"town_hands" range:"0,1000"`
	// The share of the workforce that is added to `town_hands`.
	TownHandsPercent int32 `toml:"town_hands_percent" range:"0,100"`
	// The farthest from home that anyone takes a job.
	Commute int32 `toml:"commute" range:"1,4096"`
	// How far people look for something to build or carry.
	Errand int32 `toml:"errand" range:"1,4096"`
	// About so many people at a time look everywhere for something to build or carry.
	FarLookers int32 `toml:"far_lookers" range:"1,10000000"`
	// A lot with goods and homes within `errand` is left to its neighbours for up to so long.
	LocalsFirst protocol.Tick `toml:"locals_first" range:"0,7200"`
	// The pace of a workshop that has power.
	PowerSpeedPercent int32 `toml:"power_speed_percent" range:"100,1000"`
	// The most people who build at one site at once.
	Builders int32 `toml:"builders" range:"1,100"`
	// A workplace keeps its workers for so long after it stops.
	Patience protocol.Tick `toml:"patience" range:"0,1000000"`
	// The good that speeds up work.
	ToolName string `toml:"tool"`
	// The pace of a worker who has a tool.
	ToolSpeedPercent int32 `toml:"tool_speed_percent" range:"100,1000"`
	// The time in work that wears out a tool.
	ToolLife protocol.Tick `toml:"tool_life" range:"1,1000000"`
	// The farthest that a worker goes for a tool.
	ToolFetch int32 `toml:"tool_fetch" range:"0,4096"`
	// The time in which a stump becomes a tree.
	Regrow protocol.Tick `toml:"regrow" range:"1,1000000"`
	// Any order clears the trees under it, and before its door.
	OrdersFell bool `toml:"orders_fell"`
	// Auto-place goes further to find a square of 7 tiles with so many trees. With 0 any tree will do.
	Thicket int32 `toml:"thicket" range:"0,49"`
	// Auto-place refuses a lot, a plant or a waterworks for which there is no room beside a road.
	RoadsideOnly bool `toml:"roadside_only"`
	// Auto-place walks up to so many tiles from the first storage to keep a plant or a lot that lowers appeal away from homes.
	SmokeDetour int32 `toml:"smoke_detour" range:"0,128"`

	Tool protocol.GoodID `toml:"-"`
}

// Food is how much counts as too little and as plenty.
type Food struct {
	// Below this, food comes before all other work.
	Short protocol.Tick `toml:"short" range:"0,1000000"`
	// A shortage ends at this much. Newcomers and births need it too.
	Spare protocol.Tick `toml:"spare" range:"0,1000000"`
}

// Life is ageing and births.
type Life struct {
	// The time in which people gain a year of age.
	Year protocol.Tick `toml:"year" range:"30,1000000"`
	// The age at which people start work.
	Adult int32 `toml:"adult" range:"1,200"`
	// The age at which people stop work.
	Retire int32 `toml:"retire" range:"1,200"`
	// The youngest that anyone dies of old age.
	FirstDeath int32 `toml:"first_death" range:"1,200"`
	// The oldest that anyone becomes.
	LastDeath int32 `toml:"last_death" range:"1,200"`
	// The least age of an adult who arrives.
	YoungestSettler int32 `toml:"youngest_settler" range:"1,200"`
	// The greatest age of an adult who arrives.
	OldestSettler int32 `toml:"oldest_settler" range:"1,200"`
	// The greatest age at which someone has a child.
	OldestParent int32 `toml:"oldest_parent" range:"1,200"`
	// The most children in one home.
	Children int32 `toml:"children" range:"0,20"`
	// The chance of a birth for each couple, each second.
	BirthsPerMillion int32 `toml:"births_per_million" range:"0,1000000"`
	// The time from arriving to the first chance of a child.
	Settling protocol.Tick `toml:"settling" range:"0,1000000"`
	// People have partners, parents and a life story.
	Families bool `toml:"families"`
}

// Town is how lots develop and fill.
type Town struct {
	// A lot has road access if a road is so near, by Manhattan distance.
	RoadReach int32 `toml:"road_reach" range:"1,16"`
	// Power plants share a load in steps of this size.
	LoadStep protocol.Power `toml:"load_step" range:"1,1000"`
	// From so many people, a town step is spread over several ticks, and the game runs more evenly.
	SpreadFrom int32 `toml:"spread_from" range:"1,100000000"`
	// The chance that a served lot starts construction.
	BuildPercent int32 `toml:"build_percent" range:"0,100"`
	// The town steps from then until it is developed at level 1.
	BuildSteps int32 `toml:"build_steps" range:"1,10000"`
	// The chance that a served lot gains a level. It houses or employs 2 to the power of its level.
	LevelPercent int32 `toml:"level_percent" range:"0,100"`
	// A lot may be abandoned after more town steps than this in a row unserved.
	Neglect int32 `toml:"neglect" range:"0,10000"`
	// A time that is added to `neglect`, so that a lot is abandoned only after days of warnings.
	Grace protocol.Tick `toml:"grace" range:"0,1000000"`
	// Each town step for which a lot is served again makes up for so many unserved. With 0 the first makes up for all.
	Relief int32 `toml:"relief" range:"0,10000"`
	// The chance that a neglected lot is abandoned.
	AbandonPercent int32 `toml:"abandon_percent" range:"0,100"`
	// The chance that an abandoned lot recovers once it is served again.
	RecoverPercent int32 `toml:"recover_percent" range:"0,100"`
	// The chance that a free place in a lot gets a newcomer.
	VacancyPercent int32 `toml:"vacancy_percent" range:"0,100"`
	// The share of those newcomers who are children.
	ChildrenPercent int32 `toml:"children_percent" range:"0,50"`
	// The share of those newcomers who are retired.
	RetiredPercent int32 `toml:"retired_percent" range:"0,50"`
	// The people whom a shop serves at once, for each level.
	Customers int32 `toml:"customers" range:"1,1000"`
	// Outside a sandbox, housing grows only while there are fewer spare beds than this.
	SpareBeds int32 `toml:"spare_beds" range:"0,1000"`
	// The share of the population that counts in place of `spare_beds`, if it is more.
	SpareBedsPercent int32 `toml:"spare_beds_percent" range:"0,100"`
	// Outside a sandbox, shops grow only while they have places for less than this share of the population.
	CustomersPercent int32 `toml:"customers_percent" range:"0,100"`
}

// Patience returns for how many town steps, less those made up for, a lot can go unserved and not be abandoned.
func (t *Town) Patience() int32 { return t.Neglect + int32(t.Grace/protocol.TicksPerSecond) }

// Camp is what a new game starts with.
type Camp struct {
	// The goods in the first storage.
	NamedStock NamedAmounts `toml:"stock"`

	Stock protocol.Amounts `toml:"-"`
}

// NamedAmounts is goods by name, as a file lists them.
type NamedAmounts map[string]protocol.Amount

// Good is something that people carry.
type Good struct {
	// What rules, scenarios, reports and sprites call it.
	Name string `toml:"name"`
	// What the player sees it called, in up to 32 characters.
	Title string `toml:"title"`
	// The hunger that eating one unit lifts.
	Feeds protocol.Permille `toml:"feeds" range:"0,2000"`
	// The boredom that eating one unit lifts.
	Cheers protocol.Permille `toml:"cheers" range:"0,1000"`
	// Work on it stops at this stock, until the player sets another. With -1, which a new good has, it never stops.
	Target protocol.Amount `toml:"target" range:"-1,1000000000"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`

	// What a target above 0 grows by for each thousand people. Once a depot stands, such a target also grows by the
	// least of every store.
	TargetPerThousand protocol.Amount `toml:"target_per_thousand" range:"0,100000"`
	// The thousandths of a stock that are lost in a day.
	Spoils protocol.Permille `toml:"spoils" range:"0,1000"`
	// What one unit gives when it is burnt.
	Heat int32 `toml:"heat" range:"0,10000"`
	// What it is worth, in hundredths of a coin. With 0 it is not traded.
	Price protocol.Price `toml:"price" range:"0,1000000"`
	// The season in which its price is highest.
	DearInName string `toml:"dear_in"`
	// The thirst that drinking one unit lifts.
	Quenches protocol.Permille `toml:"quenches" range:"0,1000"`
	// Every store that keeps this other good keeps it too.
	KeptWithName string `toml:"kept_with"`

	DearIn SeasonID `toml:"-"` // set if DearInName is
}

// TargetFollows reports whether the good's target follows the town's size until the player sets one.
func (g *Good) TargetFollows() bool { return g.TargetPerThousand > 0 && g.Target > 0 }

// GoodCount returns the number of goods, to range over.
func (r *Rules) GoodCount() protocol.GoodID { return protocol.GoodID(len(r.Goods)) }

// GoodNamed looks up a good. The error offers the nearest name.
func (r *Rules) GoodNamed(name string) (protocol.GoodID, error) {
	i, err := tomlfile.Choose("good", name, r.goodNames)
	return protocol.GoodID(i), err
}

// GoodNames returns the goods' names by ID. It is the rules' own slice, and not to be changed.
func (r *Rules) GoodNames() []string { return r.goodNames }

// KindNames returns the names of the kinds of building by ID. It is the rules' own slice, and not to
// be changed.
func (r *Rules) KindNames() []string { return r.kindNames }

// KindNamed looks up a kind of building. The error offers the nearest name.
func (r *Rules) KindNamed(name string) (protocol.KindID, error) {
	i, err := tomlfile.Choose("kind", name, r.kindNames)
	return protocol.KindID(i), err
}
