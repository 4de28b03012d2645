// Package rules is the game's balance: rules.toml, its types and its checks.
// It imports sim/protocol, words and tomlfile.
package rules

import (
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Rules is a checked rules.toml, which explains each value. Treat it as read-only.
type Rules struct {
	People  People           `toml:"people"`
	Needs   map[string]*Need `toml:"needs"`
	Comfort Comfort          `toml:"comfort"`
	Choice  Choice           `toml:"choice"`
	Work    Work             `toml:"work"`
	Food    Food             `toml:"food"`
	Life    Life             `toml:"life"`
	Town    Town             `toml:"town"`
	Land    Land             `toml:"land"`
	Year    Year             `toml:"year"`
	Hazards Hazards          `toml:"hazards"`

	Happiness Happiness `toml:"happiness"`
	Migration Migration `toml:"migration"`
	Skill     Skill     `toml:"skill"`
	Appeal    Appeal    `toml:"appeal"`
	Money     Money     `toml:"money"`
	Trade     Trade     `toml:"trade"`

	Camp      Camp      `toml:"camp"`
	Goods     []Good    `toml:"good"`
	Kinds     []Kind    `toml:"building"`
	Amenities []Amenity `toml:"amenity"`
	Ranks     []Rank    `toml:"rank"`

	AddedSeasons []AddedSeason `toml:"season"`
	AddedHazards []Weather     `toml:"hazard"` // as they are written; Hazards.Added has them resolved
	AddedParts   []Part        `toml:"happiness_part"`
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
	Step            int32           `toml:"step" range:"1,100"`
	Carry           protocol.Amount `toml:"carry" range:"1,1000"`
	RoadStep        int32           `toml:"road_step" range:"1,100"`
	AvenueStep      int32           `toml:"avenue_step" range:"0,100"`
	ExpectsRoads    bool            `toml:"expects_roads"`
	Handling        protocol.Tick   `toml:"handling" range:"1,7200"`
	NearHomePercent int32           `toml:"near_home_percent" range:"0,100"`
	NearHome        int32           `toml:"near_home" range:"1,200"`
	Explore         int32           `toml:"explore" range:"1,200"`
	ShortestRest    int32           `toml:"shortest_rest" range:"1,7200"`
	LongestRest     int32           `toml:"longest_rest" range:"1,7200"`
}

// Comfort is rest, company and misery.
type Comfort struct {
	Night       protocol.Tick     `toml:"night" range:"0,3600"`
	EarlyRisers protocol.Tick     `toml:"early_risers" range:"0,3600"`
	GroundSleep protocol.Permille `toml:"ground_sleep" range:"0,900"`
	Company     protocol.Permille `toml:"company" range:"1,1000"`
	Solitude    protocol.Permille `toml:"solitude" range:"1,1000"`
	Misery      protocol.Tick     `toml:"misery" range:"30,1000000"`
	Homeless    protocol.Tick     `toml:"homeless" range:"30,1000000"`
	Shopping    protocol.Permille `toml:"shopping" range:"0,1000"`
	FirstNeeds  protocol.Permille `toml:"first_needs" range:"1,1000"`
}

// Choice is the scores of what people can do.
type Choice struct {
	Deliver    protocol.Score `toml:"deliver" range:"1,5000"`
	Work       protocol.Score `toml:"work" range:"1,5000"`
	Build      protocol.Score `toml:"build" range:"1,5000"`
	Haul       protocol.Score `toml:"haul" range:"1,5000"`
	Wander     protocol.Score `toml:"wander" range:"1,5000"`
	Night      protocol.Score `toml:"night" range:"0,5000"`
	Urgent     protocol.Score `toml:"urgent" range:"0,5000"`
	PerTile    protocol.Score `toml:"per_tile" range:"0,100"`
	Farthest   protocol.Score `toml:"farthest" range:"0,5000"`
	BetterFood int32          `toml:"better_food" range:"0,4096"`
	Tavern     int32          `toml:"tavern" range:"0,4096"`
	Commitment protocol.Score `toml:"commitment" range:"0,5000"`
}

// Work is jobs, tools and trees.
type Work struct {
	FreeHandsPercent  int32         `toml:"free_hands_percent" range:"0,100"`
	TownHands         int32         `toml:"town_hands" range:"0,1000"`
	TownHandsPercent  int32         `toml:"town_hands_percent" range:"0,100"`
	Commute           int32         `toml:"commute" range:"1,4096"`
	Errand            int32         `toml:"errand" range:"1,4096"`
	FarLookers        int32         `toml:"far_lookers" range:"1,10000000"`
	LocalsFirst       protocol.Tick `toml:"locals_first" range:"0,7200"`
	PowerSpeedPercent int32         `toml:"power_speed_percent" range:"100,1000"`
	Builders          int32         `toml:"builders" range:"1,100"`
	Patience          protocol.Tick `toml:"patience" range:"0,1000000"`
	ToolName          string        `toml:"tool"`
	ToolSpeedPercent  int32         `toml:"tool_speed_percent" range:"100,1000"`
	ToolLife          protocol.Tick `toml:"tool_life" range:"1,1000000"`
	ToolFetch         int32         `toml:"tool_fetch" range:"0,4096"`
	Regrow            protocol.Tick `toml:"regrow" range:"1,1000000"`
	OrdersFell        bool          `toml:"orders_fell"`
	Thicket           int32         `toml:"thicket" range:"0,49"`

	Tool protocol.GoodID `toml:"-"`
}

// Food is how much counts as too little and as plenty.
type Food struct {
	Short protocol.Tick `toml:"short" range:"0,1000000"`
	Spare protocol.Tick `toml:"spare" range:"0,1000000"`
}

// Life is ageing and births.
type Life struct {
	Year             protocol.Tick `toml:"year" range:"30,1000000"`
	Adult            int32         `toml:"adult" range:"1,200"`
	Retire           int32         `toml:"retire" range:"1,200"`
	FirstDeath       int32         `toml:"first_death" range:"1,200"`
	LastDeath        int32         `toml:"last_death" range:"1,200"`
	YoungestSettler  int32         `toml:"youngest_settler" range:"1,200"`
	OldestSettler    int32         `toml:"oldest_settler" range:"1,200"`
	OldestParent     int32         `toml:"oldest_parent" range:"1,200"`
	Children         int32         `toml:"children" range:"0,20"`
	BirthsPerMillion int32         `toml:"births_per_million" range:"0,1000000"`
	Settling         protocol.Tick `toml:"settling" range:"0,1000000"`
	Families         bool          `toml:"families"`
}

// Town is how lots develop and fill.
type Town struct {
	RoadReach        int32          `toml:"road_reach" range:"1,16"`
	LoadStep         protocol.Power `toml:"load_step" range:"1,1000"`
	BuildPercent     int32          `toml:"build_percent" range:"0,100"`
	BuildSteps       int32          `toml:"build_steps" range:"1,10000"`
	LevelPercent     int32          `toml:"level_percent" range:"0,100"`
	Neglect          int32          `toml:"neglect" range:"0,10000"`
	Grace            protocol.Tick  `toml:"grace" range:"0,1000000"`
	AbandonPercent   int32          `toml:"abandon_percent" range:"0,100"`
	RecoverPercent   int32          `toml:"recover_percent" range:"0,100"`
	VacancyPercent   int32          `toml:"vacancy_percent" range:"0,100"`
	ChildrenPercent  int32          `toml:"children_percent" range:"0,50"`
	RetiredPercent   int32          `toml:"retired_percent" range:"0,50"`
	Customers        int32          `toml:"customers" range:"1,1000"`
	SpareBeds        int32          `toml:"spare_beds" range:"0,1000"`
	SpareBedsPercent int32          `toml:"spare_beds_percent" range:"0,100"`
	CustomersPercent int32          `toml:"customers_percent" range:"0,100"`
}

// Patience returns for how many town steps in a row a lot can go unserved and not be abandoned.
func (t *Town) Patience() int32 { return t.Neglect + int32(t.Grace/protocol.TicksPerSecond) }

// Camp is what a new game starts with.
type Camp struct {
	NamedStock NamedAmounts `toml:"stock"`

	Stock protocol.Amounts `toml:"-"`
}

// NamedAmounts is goods by name, as a file lists them.
type NamedAmounts map[string]protocol.Amount

// Good is something that people carry.
type Good struct {
	Name   string            `toml:"name"`
	Title  string            `toml:"title"`
	Feeds  protocol.Permille `toml:"feeds" range:"0,2000"`
	Cheers protocol.Permille `toml:"cheers" range:"0,1000"`
	Target protocol.Amount   `toml:"target" range:"-1,1000000000"`

	Replace bool `toml:"replace,omitempty"` // See replaceKey.

	TargetPerThousand protocol.Amount   `toml:"target_per_thousand" range:"0,100000"`
	Spoils            protocol.Permille `toml:"spoils" range:"0,1000"`
	Heat              int32             `toml:"heat" range:"0,10000"`
	Price             protocol.Price    `toml:"price" range:"0,1000000"`
	DearInName        string            `toml:"dear_in"`
	Quenches          protocol.Permille `toml:"quenches" range:"0,1000"`
	KeptWithName      string            `toml:"kept_with"`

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
