// Package rules is the game's balance: rules.toml, its types and its checks.
// It imports sim/protocol and tomlfile.
package rules

import (
	"strings"

	"hearthgrid/sim/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Rules is a checked rules.toml, which explains each value. Treat it as read-only.
type Rules struct {
	People  People  `toml:"people"`
	Needs   Needs   `toml:"needs"`
	Comfort Comfort `toml:"comfort"`
	Choice  Choice  `toml:"choice"`
	Work    Work    `toml:"work"`
	Food    Food    `toml:"food"`
	Life    Life    `toml:"life"`
	Camp    Camp    `toml:"camp"`
	Goods   []Good  `toml:"good"`
	Kinds   []Kind  `toml:"building"`

	goodNames, kindNames []string
}

// People is how people move.
type People struct {
	Step            int32           `toml:"step" range:"1,100"`
	Carry           protocol.Amount `toml:"carry" range:"1,1000"`
	Handling        protocol.Tick   `toml:"handling" range:"1,7200"`
	NearHomePercent int32           `toml:"near_home_percent" range:"0,100"`
	NearHome        int32           `toml:"near_home" range:"1,200"`
	Explore         int32           `toml:"explore" range:"1,200"`
	ShortestRest    int32           `toml:"shortest_rest" range:"1,7200"`
	LongestRest     int32           `toml:"longest_rest" range:"1,7200"`
}

// Needs is the four needs.
type Needs struct {
	Hunger Need `toml:"hunger"`
	Thirst Need `toml:"thirst"`
	Sleep  Need `toml:"sleep"`
	Fun    Need `toml:"fun"`
}

// Need is how one need rises and is met.
type Need struct {
	Span   protocol.Tick     `toml:"span" range:"300,1000000"`
	Seek   protocol.Permille `toml:"seek" range:"1,1000"`
	Weight protocol.Score    `toml:"weight" range:"1,5000"`
	Takes  protocol.Tick     `toml:"takes" range:"1,7200"`
	Fatal  protocol.Tick     `toml:"fatal" range:"0,1000000"`
}

// Comfort is rest, company and misery.
type Comfort struct {
	Night       protocol.Tick     `toml:"night" range:"0,3600"`
	GroundSleep protocol.Permille `toml:"ground_sleep" range:"0,900"`
	Company     protocol.Permille `toml:"company" range:"1,1000"`
	Solitude    protocol.Permille `toml:"solitude" range:"1,1000"`
	Misery      protocol.Tick     `toml:"misery" range:"30,1000000"`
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
	FreeHandsPercent int32         `toml:"free_hands_percent" range:"0,100"`
	Builders         int32         `toml:"builders" range:"1,100"`
	Patience         protocol.Tick `toml:"patience" range:"0,1000000"`
	ToolName         string        `toml:"tool"`
	ToolSpeedPercent int32         `toml:"tool_speed_percent" range:"100,1000"`
	ToolLife         protocol.Tick `toml:"tool_life" range:"1,1000000"`
	ToolFetch        int32         `toml:"tool_fetch" range:"0,4096"`
	Regrow           protocol.Tick `toml:"regrow" range:"1,1000000"`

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
}

// Camp is what a new game starts with.
type Camp struct {
	NamedStock Amounts `toml:"stock"`

	Stock protocol.Goods `toml:"-"`
}

// Amounts is goods by name, as a file lists them.
type Amounts map[string]protocol.Amount

// Good is something that people carry.
type Good struct {
	Name   string            `toml:"name"`
	Feeds  protocol.Permille `toml:"feeds" range:"0,2000"`
	Cheers protocol.Permille `toml:"cheers" range:"0,1000"`
	Target protocol.Amount   `toml:"target" range:"-1,1000000000"`
}

// Kind is something that the player can order.
type Kind struct {
	Name        string          `toml:"name"`
	Title       string          `toml:"title"`
	About       string          `toml:"about"`
	Shape       protocol.Shape  `toml:"shape"`
	Size        int32           `toml:"size" range:"1,16"`
	GroundName  string          `toml:"ground"`
	NamedCost   Amounts         `toml:"cost,inline"`
	Labour      protocol.Tick   `toml:"labour" range:"1,1000000"`
	Beds        int32           `toml:"beds" range:"0,100"`
	Stores      bool            `toml:"stores"`
	Holds       protocol.Amount `toml:"holds" range:"0,1000000"`
	Water       bool            `toml:"water"`
	Seats       int32           `toml:"seats" range:"0,1000"`
	Jobs        int32           `toml:"jobs" range:"0,100"`
	Batch       protocol.Tick   `toml:"batch" range:"0,1000000"`
	NamedTakes  Amounts         `toml:"takes,inline"`
	NamedMakes  Amounts         `toml:"makes,inline"`
	GathersName string          `toml:"gathers"`
	Reach       int32           `toml:"reach" range:"0,200"`

	Cost    protocol.Goods  `toml:"-"`
	Takes   protocol.Goods  `toml:"-"`
	Makes   protocol.Goods  `toml:"-"`
	Product protocol.GoodID `toml:"-"` // the one good in Makes
	Ground  protocol.Ground `toml:"-"`
	Gathers protocol.Ground `toml:"-"` // Grass if it does not
	Feeding Feeding         `toml:"-"`
}

// Feeding is how directly a workplace feeds people.
type Feeding int32

// The degrees of Feeding, in rising order.
const (
	MakesNoFood Feeding = iota
	MakesIngredient
	MakesFood
)

// Need returns the rules of one need.
func (r *Rules) Need(n protocol.Need) *Need {
	return [...]*Need{&r.Needs.Hunger, &r.Needs.Thirst, &r.Needs.Sleep, &r.Needs.Fun}[n]
}

// GoodCount returns the number of goods, to range over.
func (r *Rules) GoodCount() protocol.GoodID { return protocol.GoodID(len(r.Goods)) }

// GoodNamed looks up a good. The error offers the nearest name.
func (r *Rules) GoodNamed(name string) (protocol.GoodID, error) {
	i, err := tomlfile.Choose("good", name, r.goodNames)
	return protocol.GoodID(i), err
}

// KindNamed looks up a kind of building. The error offers the nearest name.
func (r *Rules) KindNamed(name string) (protocol.KindID, error) {
	i, err := tomlfile.Choose("kind", name, r.kindNames)
	return protocol.KindID(i), err
}

// Capacity returns how much of a good a finished building of this kind can hold.
func (k *Kind) Capacity(g protocol.GoodID) protocol.Amount {
	if k.Stores || k.Takes[g] > 0 || k.Makes[g] > 0 {
		return k.Holds
	}
	return 0
}

// Pausable reports whether a finished building can be paused. Water is never shut off.
func (k *Kind) Pausable() bool { return !k.Water }

// Noun returns the kind's title as it reads inside a sentence.
func (k *Kind) Noun() string { return strings.ToLower(k.Title) }
