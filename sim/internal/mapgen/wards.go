package mapgen

import "hearthgrid/sim/protocol"

// A town is made of wards, a ward of blocks, and a block of pieces with a road all round.
var blockPitch = protocol.Tile{X: 13, Y: 7}

// wardPeople is the most people that a ward is laid out for. Each ward has enough food, water and jobs
// for its own people, but they are free to leave it.
const wardPeople = 1000

// wardPlans lays out a ward's blocks, each as its letter in blocks. The plans have the same blocks in
// different arrangements. A small letter stands for one of two blocks, as the town's outfit decides.
// The last row is an annex, which only a ward with services or a colliery has.
var wardPlans = [...][plainRows + 1]string{
	{"FFFWI", "FFGFb", "RMRRr", "RRHMi", "RRsRI", "QRMRI", "FRRPI", "FFMRI", "WFFcI"},
	{"IirbW", "IRMRF", "RRRRF", "RMPGF", "RRsFF", "HRMFF", "RRMRF", "IIIQF", "WIcFF"},
	{"RRMRi", "RHRRr", "RMRPb", "RRsMI", "FFGRI", "FFFRI", "WFFMI", "FFQRI", "WFFcI"},
}

// A ward without its annex has so many blocks.
const plainColumns, plainRows = 5, 8

// piece is a building at its place in a block.
type piece struct {
	kind string
	x, y int32
}

const (
	residential = "residential"
	commercial  = "commercial"
	industrial  = "industrial"
	farmland    = "farmland"
	station     = "power_station"
	plant       = "power_plant"
	storage     = "storage"
	warehouse   = "warehouse"
	wheatField  = "wheat_field"
	tavern      = "tavern"
	mine        = "mine"
	fireStation = "fire_station"
	waterworks  = "waterworks"
	clinic      = "clinic"
	park        = "park"
	school      = "school"
	brewery     = "brewery"
	tradingPost = "trading_post"
	townHall    = "town_hall"
	monument    = "monument"
	depot       = "depot"
	avenue      = "avenue"
	bridge      = "bridge"
	home        = "home"
	well        = "well"
	granary     = "granary"
	woodcutter  = "woodcutter"
	quarry      = "quarry"
	sawmill     = "sawmill"
	mill        = "mill"
	bakery      = "bakery"
)

func lots(north, south string) (pieces []piece) {
	for x := int32(0); x < blockPitch.X-1; x += 3 {
		pieces = append(pieces, piece{north, x, 0}, piece{south, x, 3})
	}
	return pieces
}

var blocks = map[byte][]piece{
	'R': lots(residential, residential),
	'M': lots(residential, commercial),
	'I': lots(industrial, industrial),
	'F': {{farmland, 0, 0}, {farmland, 6, 0}},
	'G': {{granary, 0, 0}, {storage, 6, 0}},
	'H': {{home, 0, 2}, {home, 4, 2}, {home, 8, 2}, {well, 6, 0}},
	'P': {{station, 0, 0}, {wheatField, 8, 2}, {well, 7, 0}},
	'W': {{woodcutter, 0, 0}, {well, 1, 4}},
	'Q': {{quarry, 5, 0}, {sawmill, 5, 3}, {mill, 9, 0}, {bakery, 9, 3}, {well, 0, 0}},
	'C': {{mine, 4, 0}, {tavern, 7, 0}},
	'B': {{brewery, 0, 0}, {wheatField, 4, 1}, {wheatField, 8, 1}},
	'S': {{fireStation, 0, 0}, {waterworks, 4, 0}, {clinic, 8, 2}},
}

// blockTerrain draws the trees, rock and coal of the blocks that have some. It leaves paths between
// the trees.
var blockTerrain = map[byte][6]string{
	'W': {"....TT.TT.TT", "....TT.TT.TT", "....T..TT..T", "....TT..T.TT", "....TT.TT.TT", "...TT..TT.TT"},
	'Q': {"", "..^^", ".^^^", "^^^^", ".^^", ""},
	'C': {"ccc", "ccc", "cccc", "cccc", "cccccc", "cccccc"},
}

var groundOfMark = map[rune]protocol.Ground{'T': protocol.Tree, '^': protocol.Rock, 'c': protocol.Coal}

// stocks is the goods that the buildings start with in any season: three days' food, and some materials
// to work with.
var stocks = map[string]map[string]protocol.Amount{
	granary:    {"food": 6000, "grain": 12, "flour": 12},
	storage:    {"food": 100, "wood": 60, "stone": 50, "planks": 30, "tools": 40},
	warehouse:  {"wood": 300, "stone": 300, "planks": 200, "tools": 100},
	commercial: {"food": 18},
	industrial: {"planks": 4, "stone": 4},
	brewery:    {"grain": 12},
}
