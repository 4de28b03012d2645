package rules

import (
	"strings"

	"hearthgrid/sim/protocol"
)

// Kind is something that the player can order.
type Kind struct {
	// What rules, scenarios, reports and sprites call it.
	Name string `toml:"name"`
	// What the player sees it called.
	Title string `toml:"title"`
	// Its description in the build bar.
	About string `toml:"about"`
	// Its page of the build bar.
	Category string `toml:"category"`
	// One drag orders many.
	Drags bool `toml:"drags"`
	// One of "room" (walls and a door), "field" (walked over), "solid" (used from beside it), "tile" (becomes its
	// `ground`) and "district" (blocks of `lots`).
	Shape protocol.Shape `toml:"shape"`
	// The tiles across its front.
	Size int32 `toml:"size" range:"1,16"`
	// What a tile becomes: "floor", "wall", "door", "road", "power_line", "bridge" or "avenue".
	GroundName string `toml:"ground"`
	// How wide a road, a bridge or an avenue is dragged out.
	Width int32 `toml:"width" range:"0,4"`
	// The goods that are brought to its site.
	NamedCost NamedAmounts `toml:"cost,inline"`
	// The building time after that.
	Labour protocol.Tick `toml:"labour" range:"0,1000000"`
	// The people who can live in a room.
	Beds int32 `toml:"beds" range:"0,100"`
	// It is a storage, which has to be a room.
	Stores bool `toml:"stores"`
	// How much it holds of each good that it deals in.
	Holds protocol.Amount `toml:"holds" range:"0,1000000"`
	// What carters keep in a store, until the player sets another.
	NamedLeast NamedAmounts `toml:"least,inline"`
	// It is a depot, whose workers cart so much at once to stores within `reach`.
	CartLoad protocol.Amount `toml:"cart_load" range:"0,10000"`
	// People drink here.
	Water bool `toml:"water"`
	// How many can relax here at once, or see to the need that it `serves`.
	Seats int32 `toml:"seats" range:"0,1000"`
	// The need that its seats meet.
	ServesName string `toml:"serves"`
	// The people who work here.
	Jobs int32 `toml:"jobs" range:"0,100"`
	// The time in which each worker turns `takes` into `makes`.
	Batch protocol.Tick `toml:"batch" range:"0,1000000"`
	// The goods that a batch uses up.
	NamedTakes NamedAmounts `toml:"takes,inline"`
	// The goods that a batch gives. Work goes on while any of them is wanted.
	NamedMakes NamedAmounts `toml:"makes,inline"`
	// Where its workers go for a batch, within `reach`: "tree", "rock", "fish", "coal" or "ruin".
	GathersName string `toml:"gathers"`
	// It works at the mean fertility of its tiles.
	Soil bool `toml:"soil"`
	// How far it gathers, carts or gives its service.
	Reach int32 `toml:"reach" range:"0,200"`
	// The goods that a storage takes. With none it takes all.
	KeepsNames []string `toml:"keeps"`
	// With power, it brings water to every home and job within this distance.
	Pipes int32 `toml:"pipes" range:"0,200"`
	// The power that it gives while it has road access.
	Supplies protocol.Power `toml:"supplies" range:"0,20000"`
	// The power that it uses. What draws power also conducts it.
	Draws protocol.Power `toml:"draws" range:"0,1000"`
	// It is a lot: "residential", "commercial" or "industrial".
	ZoneName string `toml:"zone"`
	// What a lot takes for each of its three to five levels, outside a sandbox.
	NamedMaterials []NamedAmounts `toml:"materials,inline"`
	// The building that a district lays around its blocks, or that a bridge lays over land.
	RoadName string `toml:"road" names:"building"`
	// The buildings of a district's block, in two equal rows.
	LotNames []string `toml:"lots" names:"building"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`

	// It works at the season's `growth_percent`.
	Seasonal bool `toml:"seasonal"`
	// The share of spoilage that a store prevents.
	PreservesPercent int32 `toml:"preserves_percent" range:"0,100"`
	// The goods that it burns. It uses the first of them that it holds.
	FuelNames []string `toml:"fuels"`
	// The heat that it uses in a day: a hearth at a cold of 100, a power plant at full load, or a workplace at work.
	Burns int32 `toml:"burns" range:"0,500000"`
	// The power that a developed lot draws besides, at a cold of 100.
	Heating protocol.Power `toml:"heating" range:"0,1000"`
	// How far it fouls the air while it works.
	Smoke int32 `toml:"smoke" range:"0,32"`
	// Its own risk of fire while it is in use. With 0 it cannot burn.
	FireRisk protocol.Permille `toml:"fire_risk" range:"0,1000"`
	// It is a fire station, and each load of its crew puts out so many flames within `reach`.
	Douses protocol.Permille `toml:"douses" range:"0,1000"`
	// It is a clinic, with beds for so many of the sick within `reach`.
	Wards int32 `toml:"wards" range:"0,1000"`

	// The rank that unlocks it.
	RankName string `toml:"rank"`
	// The coins that it costs in a day, unless it is paused or closed.
	Upkeep protocol.Money `toml:"upkeep" range:"0,1000000"`
	// The amenity that people come for, from within `reach`.
	OffersName string `toml:"offers"`
	// How many it serves at once, for each of its staff.
	Visitors int32 `toml:"visitors" range:"0,1000"`
	// What it adds to the appeal of the places around it.
	Appeal Influence `toml:"appeal,inline"`
	// The name of the part of appeal that it counts in.
	AppealAs string `toml:"appeal_as"`
	// The appeal that a lot needs for each level.
	AppealNeeded []protocol.Permille `toml:"appeal_needed"`
	// What it `takes` does for so many batches.
	InputsLast int32 `toml:"inputs_last" range:"0,1000"`
	// What those inputs then leave, if that is below its target.
	NamedSideline NamedAmounts `toml:"sideline,inline"`
	// It is a trading post, which `holds` so much of each good for caravans.
	Trades bool `toml:"trades"`
	// It is built so many times over, each time for its cost and `stage_money`.
	Stages int32 `toml:"stages" range:"0,100"`
	// The coins that each stage costs.
	StageMoney protocol.Money `toml:"stage_money" range:"0,1000000000"`
	// The rank that its last stage waits for.
	FinishesAtName string `toml:"finishes_at"`
	// Finishing it wins the game.
	Wins bool `toml:"wins"`

	// The tiles from its front to its back. With 0 it is square.
	Depth int32 `toml:"depth" range:"0,16"`
	// Every tile under it has to be one of these grounds.
	StandsOnNames []string `toml:"stands_on"`
	// A tile along one of its sides has to be one of these grounds.
	BesideNames []string `toml:"beside"`
	// The good of which each guest uses up one unit.
	ServesGoodName string `toml:"serves_good"`
	// It cannot be ordered.
	Hidden bool `toml:"hidden"`
	// What the guide and the mayor order in place of a hidden building.
	StandInName string `toml:"stand_in" names:"building"`

	Cost      protocol.Amounts                          `toml:"-"`
	Takes     protocol.Amounts                          `toml:"-"`
	Makes     protocol.Amounts                          `toml:"-"`
	Least     protocol.Amounts                          `toml:"-"` // of a store, until the player sets another
	Product   protocol.GoodID                           `toml:"-"` // the first good in Makes
	Products  []protocol.GoodID                         `toml:"-"` // all of them
	Inputs    []protocol.GoodID                         `toml:"-"` // the goods in Takes
	LotGoods  []protocol.GoodID                         `toml:"-"` // the goods in the Materials of any level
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
