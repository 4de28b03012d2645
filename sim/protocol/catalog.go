package protocol

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// GoodID is an index into a Catalog's Goods.
type GoodID uint8

// KindID is an index into a Catalog's Kinds.
type KindID uint8

// GoodLimit is the most goods that a game can define.
const GoodLimit = 64

// Amounts is an amount of every good, indexed by GoodID.
//
// Each field of this type has a deprecated twin of type Goods. On the network it is sent under the
// twin's name, so it has no JSON name of its own.
type Amounts [GoodLimit]Amount

// MaxGoods is how many goods the type Goods has room for. GoodLimit is the limit of a game.
const MaxGoods = 16

// Goods is the first MaxGoods of some Amounts, for programs that were written when no game had more.
type Goods [MaxGoods]Amount

// Shape says how a kind of building occupies the map.
type Shape string

// The shapes.
const (
	ShapeRoom     Shape = "room"     // a ring of wall with one door, around a floor
	ShapeField    Shape = "field"    // can be walked over
	ShapeSolid    Shape = "solid"    // blocks, and is used from any open tile beside it
	ShapeTile     Shape = "tile"     // once finished it is only ground, not a building
	ShapeDistrict Shape = "district" // stands for a grid of roads and lots
)

// Catalog describes the goods, buildings, needs and overlays of one game. It never changes.
type Catalog struct {
	Seed     int64         `json:"seed"` // tells one colony from another
	Goods    []Good        `json:"goods"`
	Kinds    []Kind        `json:"kinds"`
	Needs    []NeedInfo    `json:"needs"`    // by Need
	Overlays []OverlayInfo `json:"overlays"` // by Overlay
	Night    Tick          `json:"night"`    // the length of the night, which ends each day

	RoadReach int32 `json:"road_reach"` // the Manhattan distance at which a road gives access

	Screens []ScreenInfo `json:"screens,omitempty"` // in the order of their tabs

	Story          Story         `json:"story,omitzero"`
	Ranks          []RankInfo    `json:"ranks,omitempty"` // by Rank
	Amenities      []AmenityInfo `json:"amenities,omitempty"`
	HappinessParts []string      `json:"happiness_parts,omitempty"` // their titles; those of the Amenities come last
	ClosingOrder   []KindID      `json:"closing_order,omitempty"`   // in which services close when the treasury is empty

	Seasons      []SeasonInfo `json:"seasons,omitempty"` // all of them in the order of the year, if the rules add any
	AddedHazards []HazardInfo `json:"added_hazards,omitempty"`
	AddedParts   []PartInfo   `json:"added_parts,omitempty"` // of happiness
	AddedGrounds []GroundInfo `json:"added_grounds,omitempty"`
}

// Good describes something that people carry.
type Good struct {
	Name string `json:"name"`
	Heat int32  `json:"heat,omitzero"` // what one unit gives when burnt, if it is a fuel

	Price Price `json:"price,omitzero"` // its usual worth, if caravans deal in it

	Title string   `json:"title,omitzero"` // for people to read, if the rules give one; see Label and Noun
	Feeds Permille `json:"feeds,omitzero"` // the hunger that one unit lifts
}

// Label returns the good as a heading or a table names it: its title, or else its name with a capital.
func (g Good) Label() string {
	if g.Title != "" {
		return g.Title
	}
	noun := g.Noun()
	first, size := utf8.DecodeRuneInString(noun)
	return string(unicode.ToUpper(first)) + noun[size:]
}

// Noun returns the good as it reads inside a sentence.
func (g Good) Noun() string {
	if g.Title != "" {
		return strings.ToLower(g.Title)
	}
	return strings.ReplaceAll(g.Name, "_", " ")
}

// Kind describes something that the player can order.
type Kind struct {
	Name      string  `json:"name"`     // in commands, and the name of its sprite
	Title     string  `json:"title"`    // for people to read
	About     string  `json:"about"`    // one sentence on what it is for
	Category  string  `json:"category"` // its page of the build bar
	Shape     Shape   `json:"shape"`
	Ground    Ground  `json:"ground,omitzero"` // what a tile becomes
	Drags     bool    `json:"drags,omitzero"`  // it is ordered by dragging
	Size      int32   `json:"size"`            // across its front, in tiles; see Footprint
	BuildCost Amounts `json:"-"`               // all zero in a sandbox
	Inputs    Amounts `json:"-"`               // used up by one batch of work
	Outputs   Amounts `json:"-"`               // made by one batch of work
	Holds     Amount  `json:"holds,omitzero"`
	Reach     int32   `json:"reach,omitzero"` // how far its workers go for trees, rock or stores, or its pipes run, in tiles
	Jobs      int32   `json:"jobs,omitzero"`
	CartLoad  Amount  `json:"cart_load,omitzero"` // what each carter of a depot takes at once

	Overlay string `json:"overlay,omitzero"` // the name of the overlay that shows where it does well

	Zone     Zone  `json:"zone,omitzero"`
	Supplies Power `json:"supplies,omitzero"`
	Draws    Power `json:"draws,omitzero"`

	Burns    int32 `json:"burns,omitzero"`    // the heat of the fuel that it uses in a day of winter, or a plant at full load
	Heating  Power `json:"heating,omitzero"`  // what a lot draws besides, in an ordinary winter
	Seasonal bool  `json:"seasonal,omitzero"` // It is a field whose yield follows the seasons.
	Douses   bool  `json:"douses,omitzero"`   // Its staff fight fires within its Reach.
	Wards    int32 `json:"wards,omitzero"`    // how many of the sick within its Reach it can nurse

	Rank        Rank                  `json:"rank,omitzero"`         // that unlocks it; zero in a sandbox
	TopLevel    Level                 `json:"-"`                     // of a lot
	ByLevel     [LevelLimit]LevelInfo `json:"-"`                     // from level 1; see Levels
	Upkeep      Money                 `json:"upkeep,omitzero"`       // for a day
	Amenity     string                `json:"amenity,omitzero"`      // the name of the one that it offers to those within its Reach
	Visitors    int32                 `json:"visitors,omitzero"`     // that each of its staff can serve at once
	Appeal      Points                `json:"appeal,omitzero"`       // what it adds to that of the places beside it,
	AppealReach int32                 `json:"appeal_reach,omitzero"` // which fades with distance and ends here
	Trades      bool                  `json:"trades,omitzero"`       // Caravans come to it.
	Stages      int32                 `json:"stages,omitzero"`       // of a monument, each of which takes the BuildCost
	StageMoney  Money                 `json:"stage_money,omitzero"`  // and this

	Pausable bool `json:"pausable,omitzero"` // once finished

	Depth   int32  `json:"depth,omitzero"`    // from front to back; zero if it is square
	Site    string `json:"site,omitzero"`     // where it has to stand, in words such as "beside water"
	Fuel    string `json:"fuel,omitzero"`     // what it Burns, in words such as "18 wood or 5 coal"
	Feeds   int32  `json:"feeds,omitzero"`    // how many a field would feed if work there never stopped
	Need    string `json:"need,omitzero"`     // the name of the need that its seats meet, unless that is fun
	Serving string `json:"serving,omitzero"`  // the name of the good that each guest is served
	Hidden  bool   `json:"hidden,omitzero"`   // It cannot be ordered.
	StandIn string `json:"stand_in,omitzero"` // the name of the kind to order instead of one that is Hidden, if any

	// Deprecated: It has only the first MaxGoods goods. Use BuildCost.
	Cost Goods `json:"cost,omitzero"`
	// Deprecated: It has only the first MaxGoods goods. Use Inputs.
	Takes Goods `json:"takes,omitzero"`
	// Deprecated: It has only the first MaxGoods goods. Use Outputs.
	Makes Goods `json:"makes,omitzero"`
	// Deprecated: It has only the first MaxGoods goods. Use Levels.
	Materials [TopLevel]Goods `json:"materials,omitzero"`
	// Deprecated: It has only the levels up to TopLevel. Use Levels.
	LevelCosts [TopLevel]Amounts `json:"-"`
}

// Footprint returns the tiles that one covers with its top-left corner on a tile.
func (k *Kind) Footprint(corner Tile, facing Facing) Rect {
	return Oblong(corner, k.Size, k.Depth, facing)
}

// Turns reports whether its facing matters: it has a door, or is not square.
func (k *Kind) Turns() bool { return k.Shape == ShapeRoom || k.Depth != 0 }

// Levels returns those that a lot can reach, from level 1.
func (k *Kind) Levels() []LevelInfo { return k.ByLevel[:k.TopLevel] }

// LevelInfo is what it takes for a lot to reach one level.
type LevelInfo struct {
	Cost   Amounts  `json:"cost"` // all zero in a sandbox
	Appeal Permille `json:"appeal,omitzero"`
	Rank   Rank     `json:"rank,omitzero"`
}
