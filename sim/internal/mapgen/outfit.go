package mapgen

import (
	"slices"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// outfit is what the rules and the season call for in each ward of a generated town, beyond the plain one.
type outfit struct {
	followsLand bool          // The rules have bridges, and the largest map has room for the town to go round its water.
	heated      bool          // Lots draw power for heat, so a station cannot serve two wards.
	colliery    bool          // The station burns what a mine digs.
	store       string        // keeps the materials
	services    []string      // that answer a hazard which threatens a town of this size
	barren      protocol.Tick // the time until the fields yield, if they do not at the start
	comforts    []string      // those that the town's rank has unlocked, of the buildings that make people happy or bring money
	plants      int32         // that stand instead of a station, in a town too small to pay for one
	halves      int32         // 2 if a ward has works, fields and stores on two sides of its homes, and otherwise 1
	parks       int           // in each ward
}

func newOutfit(r *rules.Rules, people int32, season rules.SeasonID) *outfit {
	kind := func(name string) *rules.Kind {
		if id, err := builtInKind(r, name); err == nil {
			return &r.Kinds[id]
		}
		return &rules.Kind{}
	}
	threatens := func(h protocol.Hazard) bool { return r.Hazards.Has(h) && people >= r.Hazards.OnsetOf(h).People }
	unlocked := func(name string) bool { return len(r.Ranks) == 0 || people >= r.Ranks[kind(name).Rank].People }
	o := &outfit{
		parks:       int(min(people, wardPeople)+peoplePerPark-1) / peoplePerPark,
		store:       storage,
		followsLand: kind(bridge).Ground == protocol.Bridge && sideFor(radiusFor(people)) <= world.LargestSide,
		heated:      kind(residential).Heating > 0,
		colliery:    kind(mine).Gathers == protocol.Coal && kind(station).BurnsGood(kind(mine).Product),
	}
	o.halves = 1
	if o.followsLand && people > wardPeople/2 {
		o.halves = 2
	}
	// A storage would be full of what the targets call for, and people would cross the town to find room.
	if kind(warehouse).Stores && kind(warehouse).Size <= kind(storage).Size && slices.ContainsFunc(r.Goods, func(g rules.Good) bool { return g.TargetFollows() }) {
		o.store = warehouse
	}
	if kind(fireStation).Douses > 0 && threatens(protocol.Fire) && unlocked(fireStation) {
		o.services = append(o.services, fireStation)
	}
	if kind(waterworks).Pipes > 0 && threatens(protocol.Drought) && unlocked(waterworks) {
		o.services = append(o.services, waterworks)
	}
	if kind(clinic).Wards > 0 && threatens(protocol.Sickness) {
		o.services = append(o.services, clinic)
	}
	for _, name := range [...]string{brewery, tradingPost, park, school, townHall, monument, depot, avenue} {
		if kind(name).Rank > 0 && unlocked(name) {
			o.comforts = append(o.comforts, name)
		}
	}
	if supplies := int32(kind(plant).Supplies); !unlocked(station) && people <= wardPeople/2 && supplies > 0 {
		// In winter each person's share of the lots draws about three units, and the workshops some more.
		if plants := (3*people+150)/supplies + 1; plants <= mostPlants {
			o.plants = plants
		}
	}
	if first := &r.Year.Seasons[season]; first.GrowthPercent == 0 {
		o.barren = first.Length
	}
	return o
}

// builtInKind finds one of the game's own buildings, even if a mod's has taken its name.
func builtInKind(r *rules.Rules, name string) (protocol.KindID, error) {
	if id := ruleset.IndexOfBuiltIn(r.Kinds, func(k *rules.Kind) string { return k.Name }, name); id >= 0 {
		return protocol.KindID(id), nil
	}
	return r.KindNamed(name)
}

// blocks returns how many a ward has, across and down.
func (o *outfit) blocks() protocol.Tile {
	if o.colliery || len(o.services) > 0 {
		return protocol.Tile{X: plainColumns, Y: plainRows + 1}
	}
	return protocol.Tile{X: plainColumns, Y: plainRows}
}

// pitch returns the distance from one ward to the next.
func (o *outfit) pitch() protocol.Tile {
	return protocol.Tile{X: o.blocks().X * blockPitch.X, Y: o.blocks().Y * blockPitch.Y}
}

// area returns that of a ward, with the roads on all four sides, which neighbours share.
func (o *outfit) area(corner protocol.Tile) protocol.Rect {
	return protocol.Span(corner, corner.Add(o.pitch()))
}

// block returns the block that a letter of a ward's plan stands for. Services take a block of homes in
// the middle, and those homes take a block of industry, for which the annex makes up.
func (o *outfit) block(letter byte) byte {
	either := func(needed bool, then, otherwise byte) byte {
		if needed {
			return then
		}
		return otherwise
	}
	switch letter {
	case 's':
		return either(len(o.services) > 0, 'S', 'R')
	case 'r':
		return either(len(o.services) > 0, 'R', 'I')
	case 'i': // Comforts take some beds, and a town with them has fewer people of working age.
		return either(o.has(park), 'R', 'I')
	case 'b':
		return either(o.has(brewery), 'B', 'I')
	case 'c':
		return either(o.colliery, 'C', 'F')
	default:
		return letter
	}
}

func (o *outfit) has(comfort string) bool { return slices.Contains(o.comforts, comfort) }

const (
	wardsPerHall  = 10
	peoplePerPark = 250
	mostPlants    = 10 // A half-empty ward has room for so many in place of fields.
)

// inPlaceOf returns what stands instead of a piece of a ward's nth block with some letter, if anything does.
// Parks and the school go among the shops, and the larger buildings take a field.
func (o *outfit) inPlaceOf(p piece, letter byte, nth, ward int) (comfort string, found bool) {
	switch {
	case letter == 'M' && p == piece{residential, 3, 0} && nth <= o.parks:
		comfort = park
	case letter == 'M' && p == piece{residential, 6, 0} && nth == 1:
		comfort = school
	case letter == 'F' && p.x == 0 && nth == 1 && ward == 0:
		comfort = tradingPost
	case letter == 'F' && p.x == 0 && nth == 2 && ward%wardsPerHall == 0:
		comfort = townHall
	}
	return comfort, o.has(comfort)
}

// swapped returns a piece as it stands in a town with a brewery, whose tavern has to be within everyone's reach.
// That changes places with the field beside the power station.
func (o *outfit) swapped(p piece, letter byte) piece {
	switch {
	case !o.has(brewery) || !o.colliery:
		return p
	case letter == 'P' && p.kind == wheatField:
		return piece{tavern, 7, 1}
	case letter == 'C' && p.kind == tavern:
		return piece{wheatField, 8, 0}
	default:
		return p
	}
}

// stockedGoods is how much a store starts with of each good that an amenity uses up.
const stockedGoods = 800

// stockedFor is how long the food in stocks lasts.
const stockedFor = 3 * protocol.TicksPerDay

// provision adds to a building's usual stock. One that burns fuel or sells something starts full, and a store has food until
// the fields yield.
func (o *outfit) provision(r *rules.Rules, kind *rules.Kind, stock *protocol.Amounts) {
	for g := range r.GoodCount() {
		if kind.Burns > 0 && slices.Index(kind.Fuels, g) == 0 || kind.Sells(g) {
			stock[g] = kind.Holds
		}
		if kind.Stores && slices.ContainsFunc(r.Amenities, func(a rules.Amenity) bool { return a.Amount > 0 && a.Good == g }) {
			stock[g] = min(stockedGoods/protocol.Amount(o.halves), kind.Capacity(g))
		}
		if kind.Stores && r.Goods[g].Feeds > 0 && o.barren > 0 {
			more := protocol.Amount(int64(stock[g]) * int64(o.barren) / int64(stockedFor))
			stock[g] = min(stock[g]+more, kind.Capacity(g))
		}
	}
}
