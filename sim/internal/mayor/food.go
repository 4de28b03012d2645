package mayor

import "hearthgrid/sim/protocol"

func init() { register(concern{name: "food", urgency: vital, weigh: weighFood}) }

const (
	// A farm and a field of farmland feed about so many, as the build bar says.
	fedByFarm     = 12
	fedByFarmland = 60
	// leanDays is a little above the days of food below which newcomers stay away.
	leanDays = 2.5
	// fieldToStore is the furthest that farmers should carry their harvest, in tiles.
	fieldToStore = 20
	// homeToField is how far a quarter may lie from any field before it gets the next, in tiles.
	homeToField = 26
)

const (
	twoFields       = streets + "farmland 1,1 7,1\n"
	fieldAndGranary = streets + "farmland 1,1\ngranary 7,1\n"
)

// weighFood keeps fields ahead of the people who come. If stocks stay low all the same, as on poor
// soil or under harsher rules, it goes on to as much as twice the usual number.
func weighFood(t *town) plan {
	if t.DaysOfFood < 0 {
		return plan{}
	}
	fields := t.all("farm", "farmland")
	fed := fedByFarm*t.count("farm") + fedByFarmland*t.count("farmland")
	resting := howMany(fields, func(b protocol.Outline) bool { return !b.Site && b.Reason != protocol.OK })
	switch {
	case t.coming("farm", "farmland") > t.People/200:
		return plan{}
	case fed < t.People+t.People/4+4 && (t.DaysOfFood < 2*leanDays || fed < t.People/2+1):
		return t.moreFields().because("The fields feed about %d, and there are %d people, with more to come.", fed, t.People)
	case t.DaysOfFood < leanDays && fed < 2*t.People+fedByFarm && resting <= int32(len(fields))/8:
		return t.moreFields().because("There is food for only %.1f days, and newcomers wait for more.", t.DaysOfFood)
	}
	return plan{}
}

func (t *town) moreFields() plan {
	if !t.zoning() {
		return t.build("farm", t.onGoodSoil(t.central()))
	}
	middle := t.Hub
	if distant := uncovered(t.homes(), t.placed("farm", "farmland"), homeToField); len(distant) >= aFewBlocks {
		middle = middleOf(distant, homeToField).Centre()
	}
	p := t.stamp(layout{title: "Block of farmland", text: twoFields, least: 1, where: t.goodSoilAround(middle, far)})
	if !p.acts() {
		return t.build("farm", t.onGoodSoil(t.central()))
	}
	if within(t.placed("granary"), fieldToStore, p.at) == 0 && t.People >= townFrom {
		if own := t.stamp(layout{title: "Field and granary", text: fieldAndGranary, where: t.goodSoilAround(p.at, fieldToStore)}); own.acts() {
			return own
		}
	}
	return p
}

// soilWorth is how much further the mayor goes for rich soil, or to avoid poor, in tiles.
const soilWorth = 14

// richness is soilWorth for an area that is all rich, and its negative for one that is all poor.
func (t *town) richness(area protocol.Rect) (worth int32) {
	terrain, tiles := &t.snapshot.Terrain, int32(0)
	for tile := range area.Intersect(terrain.Bounds()).Tiles() {
		worth += [...]int32{protocol.Rich: soilWorth, protocol.Poor: -soilWorth}[terrain.FertilityAt(tile)]
		tiles++
	}
	return worth / max(tiles, 1)
}

func (t *town) onGoodSoil(otherwise judge) judge {
	return func(area protocol.Rect, doorstep protocol.Tile) int32 {
		return otherwise(area, doorstep) + soilWorth - t.richness(area)
	}
}

func (t *town) goodSoilAround(tile protocol.Tile, reach int32) func(block) int32 {
	distance := around(tile, reach)
	return func(b block) int32 { return distance(b) + soilWorth - t.richness(b.inside()) }
}
