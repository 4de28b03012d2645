package rules

import (
	"strings"

	"hearthgrid/sim/protocol"
)

// Kind is something that the player can order.
type Kind struct {
	Name           string          `toml:"name"`
	Title          string          `toml:"title"`
	About          string          `toml:"about"`
	Category       string          `toml:"category"`
	Drags          bool            `toml:"drags"`
	Shape          protocol.Shape  `toml:"shape"`
	Size           int32           `toml:"size" range:"1,16"`
	GroundName     string          `toml:"ground"`
	Width          int32           `toml:"width" range:"0,4"`
	NamedCost      NamedAmounts    `toml:"cost,inline"`
	Labour         protocol.Tick   `toml:"labour" range:"0,1000000"`
	Beds           int32           `toml:"beds" range:"0,100"`
	Stores         bool            `toml:"stores"`
	Holds          protocol.Amount `toml:"holds" range:"0,1000000"`
	NamedLeast     NamedAmounts    `toml:"least,inline"`
	CartLoad       protocol.Amount `toml:"cart_load" range:"0,10000"`
	Water          bool            `toml:"water"`
	Seats          int32           `toml:"seats" range:"0,1000"`
	ServesName     string          `toml:"serves"`
	Jobs           int32           `toml:"jobs" range:"0,100"`
	Batch          protocol.Tick   `toml:"batch" range:"0,1000000"`
	NamedTakes     NamedAmounts    `toml:"takes,inline"`
	NamedMakes     NamedAmounts    `toml:"makes,inline"`
	GathersName    string          `toml:"gathers"`
	Soil           bool            `toml:"soil"`
	Reach          int32           `toml:"reach" range:"0,200"`
	KeepsNames     []string        `toml:"keeps"`
	Pipes          int32           `toml:"pipes" range:"0,200"`
	Supplies       protocol.Power  `toml:"supplies" range:"0,20000"`
	Draws          protocol.Power  `toml:"draws" range:"0,1000"`
	ZoneName       string          `toml:"zone"`
	NamedMaterials []NamedAmounts  `toml:"materials,inline"`
	RoadName       string          `toml:"road" names:"building"`
	LotNames       []string        `toml:"lots" names:"building"`

	Replace bool `toml:"replace,omitempty"` // See replaceKey.

	Seasonal         bool              `toml:"seasonal"`
	PreservesPercent int32             `toml:"preserves_percent" range:"0,100"`
	FuelNames        []string          `toml:"fuels"`
	Burns            int32             `toml:"burns" range:"0,500000"`
	Heating          protocol.Power    `toml:"heating" range:"0,1000"`
	Smoke            int32             `toml:"smoke" range:"0,32"`
	FireRisk         protocol.Permille `toml:"fire_risk" range:"0,1000"`
	Douses           protocol.Permille `toml:"douses" range:"0,1000"`
	Wards            int32             `toml:"wards" range:"0,1000"`

	RankName       string              `toml:"rank"`
	Upkeep         protocol.Money      `toml:"upkeep" range:"0,1000000"`
	OffersName     string              `toml:"offers"`
	Visitors       int32               `toml:"visitors" range:"0,1000"`
	Appeal         Influence           `toml:"appeal,inline"`
	AppealAs       string              `toml:"appeal_as"`
	AppealNeeded   []protocol.Permille `toml:"appeal_needed"`
	InputsLast     int32               `toml:"inputs_last" range:"0,1000"`
	NamedSideline  NamedAmounts        `toml:"sideline,inline"`
	Trades         bool                `toml:"trades"`
	Stages         int32               `toml:"stages" range:"0,100"`
	StageMoney     protocol.Money      `toml:"stage_money" range:"0,1000000000"`
	FinishesAtName string              `toml:"finishes_at"`
	Wins           bool                `toml:"wins"`

	Depth          int32    `toml:"depth" range:"0,16"`
	StandsOnNames  []string `toml:"stands_on"`
	BesideNames    []string `toml:"beside"`
	ServesGoodName string   `toml:"serves_good"`
	Hidden         bool     `toml:"hidden"`
	StandInName    string   `toml:"stand_in" names:"building"`

	Cost      protocol.Amounts                          `toml:"-"`
	Takes     protocol.Amounts                          `toml:"-"`
	Makes     protocol.Amounts                          `toml:"-"`
	Least     protocol.Amounts                          `toml:"-"` // of a store, until the player sets another
	Product   protocol.GoodID                           `toml:"-"` // the first good in Makes
	Products  []protocol.GoodID                         `toml:"-"` // all of them
	Ground    protocol.Ground                           `toml:"-"`
	Gathers   protocol.Ground                           `toml:"-"` // Grass if it gathers nothing, and Water for fish
	Keeps     [protocol.GoodLimit]bool                  `toml:"-"` // the goods that a storage or a shop takes
	Zone      protocol.Zone                             `toml:"-"`
	Materials [protocol.LevelLimit + 1]protocol.Amounts `toml:"-"` // by the level that a lot has
	Road      protocol.KindID                           `toml:"-"`
	Lots      []protocol.KindID                         `toml:"-"`
	Fuels     []protocol.GoodID                         `toml:"-"` // the preferred one first
	Feeding   Feeding                                   `toml:"-"`
	Serves    protocol.Need                             `toml:"-"` // the need that its seats meet

	TopLevel     protocol.Level   `toml:"-"` // of a lot
	Rank         protocol.Rank    `toml:"-"` // that unlocks it
	FinishesAt   protocol.Rank    `toml:"-"` // that its last stage waits for
	Offers       *Amenity         `toml:"-"` // nil if it offers none
	AppealSource int              `toml:"-"` // an index into the Sources of the rules' Appeal
	Sideline     protocol.Amounts `toml:"-"`

	StandsOn   []SiteGround    `toml:"-"` // Each of its tiles has to be one of these, if there are any.
	Beside     []SiteGround    `toml:"-"` // A tile along one of its sides has to be one of these, if there are any.
	ServesGood protocol.GoodID `toml:"-"` // set if ServesGuests
	StandIn    protocol.KindID `toml:"-"` // set if StandInName is
}

// Feeding is how directly a workplace feeds people.
type Feeding int32

// The degrees of Feeding, in rising order.
const (
	MakesNoFood Feeding = iota
	MakesIngredient
	MakesFood
)

// Capacity returns how much of a good a finished building of this kind can hold.
func (k *Kind) Capacity(g protocol.GoodID) protocol.Amount {
	if k.Keeps[g] || k.Takes[g] > 0 || k.Makes[g] > 0 || k.Sideline[g] > 0 || k.BurnsGood(g) {
		return k.Holds
	}
	return 0
}

// Pausable reports whether a finished building can be paused. Water is never shut
// off, and lots run themselves.
func (k *Kind) Pausable() bool { return !k.Water && k.Zone == protocol.NoZone }

// Noun returns the kind's title as it reads inside a sentence.
func (k *Kind) Noun() string {
	if k.Zone != protocol.NoZone {
		return strings.ToLower(k.Title) + " lot"
	}
	return strings.ToLower(k.Title)
}

// IsOblong reports whether it is not square.
func (k *Kind) IsOblong() bool { return k.Depth != 0 && k.Depth != k.Size }

// LongerSide returns the greater of its size and its depth.
func (k *Kind) LongerSide() int32 { return max(k.Size, k.Depth) }

// Footprint returns the tiles that one covers with its top-left corner on a tile.
func (k *Kind) Footprint(corner protocol.Tile, facing protocol.Facing) protocol.Rect {
	return protocol.Oblong(corner, k.Size, k.Depth, facing)
}

// ServesGuests reports whether each guest who takes a seat uses up one unit of a good.
func (k *Kind) ServesGuests() bool { return k.ServesGoodName != "" }

// Produces reports whether work there makes a good.
func (k *Kind) Produces() bool { return k.Batch > 0 }

// IsDepot reports whether its workers are carters.
func (k *Kind) IsDepot() bool { return k.CartLoad > 0 }

// ClaimsSource reports whether each worker keeps to themselves the tile that they gather from, because
// their batch may be the end of it.
func (k *Kind) ClaimsSource() bool {
	return k.Gathers == protocol.Tree || k.Gathers == protocol.Coal || k.Gathers == protocol.Ruin
}

// Conducts reports whether power passes through it: it makes or uses some.
func (k *Kind) Conducts() bool { return k.Supplies > 0 || k.Draws > 0 }
