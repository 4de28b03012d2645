package mayor

import (
	"cmp"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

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
	twoFields       = planning.Streets + "farmland 1,1 7,1\n"
	fieldAndGranary = planning.Streets + "farmland 1,1\ngranary 7,1\n"
	tenFields       = "size: 27x22\ngranary north 14,8\nwell 21,8\nbridge 0,7-26,7 13,0-13,21\n" +
		"farmland 1,1-12,6 14,1-25,6 1,8-12,13 1,15-12,20 14,15-25,20\n"
)

// weighFood keeps fields ahead of the people who come. If stocks stay low all the same, as on poor
// soil or under harsher rules, it goes on to as much as twice the usual number.
func weighFood(t *town) planning.Plan {
	if t.DaysOfFood < 0 {
		return planning.Plan{}
	}
	fields, fed := t.AllWhere(growsFood), t.fed()
	resting := planning.HowMany(fields, func(b protocol.Outline) bool {
		return !b.Site && b.Reason != protocol.OK && b.Reason != protocol.Dormant
	})
	most := 2*t.People + fedByFarm
	if t.inBulk() { // A city that grows as fast as it can eats up any surplus, so its stocks are low every spring.
		most = t.People + 2*t.People/3
	}
	canUseMore := fed < most && resting <= int32(len(fields))/8
	switch {
	case planning.HowMany(fields, func(b protocol.Outline) bool { return b.Site }) > t.People/200:
		return planning.Plan{}
	case fed < t.People+t.People/4+4 && (t.DaysOfFood < 2*leanDays || fed < t.People/2+1):
		return t.moreFields().Because("The fields feed about %d, and there are %d people, with more to come.", fed, t.People)
	case t.foodWillRunOut() && canUseMore:
		return t.moreFields().Because("The winter takes %d food, and there will be about %d.", t.Outlook.Food.Needed, t.Outlook.Food.Stock+t.Outlook.Food.Expected)
	case t.DaysOfFood < leanDays && canUseMore:
		return t.moreFields().Because("There is food for only %.1f days, which leaves little for newcomers.", t.DaysOfFood)
	case t.DaysOfFood < leanDays && t.choosy() && t.Calendar.Season != protocol.Winter:
		return t.fieldsForTheJobless().Because("There is food for only %.1f days, and the fields are too far from those who could work them.", t.DaysOfFood)
	}
	return planning.Plan{}
}

func growsFood(k *protocol.Kind) bool { return k.Feeds > 0 }

// fed returns about how many people the fields feed. One that a mod adds is taken to stand idle for half the time.
func (t *town) fed() (people int32) {
	for id := range t.Catalog.Kinds {
		switch k := &t.Catalog.Kinds[id]; k.Name {
		case "farm":
			people += t.CountOf(id) * fedByFarm
		case "farmland":
			people += t.CountOf(id) * fedByFarmland
		default:
			people += t.CountOf(id) * k.Feeds / 2
		}
	}
	return people
}

// oneField plans a farm, or under rules that hide it another field that grows food. Farmland, which takes tools, comes last.
func (t *town) oneField() planning.Plan {
	added := t.Orderable(func(k *protocol.Kind) bool { return growsFood(k) && k.Name != "farmland" })
	return t.BuildKind(cmp.Or(t.Unlocked("farm"), added, t.Unlocked("farmland")), t.onGoodSoil(t.Central()))
}

// fieldsForTheJobless plans farmland among people who are out of work and have none near that lacks hands.
func (t *town) fieldsForTheJobless() planning.Plan {
	jobless := planning.Uncovered(t.OutOfWork(), planning.Those(t.All("farmland"), isIdle), homeToField)
	if len(jobless) < aFewBlocks || t.inBulk() && !t.improving() {
		return planning.Plan{}
	}
	where := t.goodSoilAround(planning.MiddleOf(jobless, 2*homeToField).Centre(), homeToField)
	return t.Stamp(planning.Layout{Title: "Block of farmland", Text: twoFields, Where: where})
}

// foodWillRunOut reports whether the last harvests are on course to fall short of the winter.
func (t *town) foodWillRunOut() bool {
	return t.Calendar.Season == protocol.Autumn && t.Outlook.Food.Verdict == protocol.Short
}

func (t *town) moreFields() planning.Plan {
	if !t.established() || t.Unlocked("farmland") == nil {
		return t.oneField()
	}
	middle := t.Hub
	if distant := planning.Uncovered(t.Homes(), t.Placed("farm", "farmland"), homeToField); len(distant) >= aFewBlocks {
		middle = planning.MiddleOf(distant, homeToField).Centre()
	}
	if t.inBulk() {
		if p := t.StampEstate(planning.Estate{Title: "Fields and granary", Text: tenFields, LeastPercent: 70, Where: t.farmable()}); p.Acts() {
			return p
		}
	}
	p := t.Stamp(planning.Layout{Title: "Block of farmland", Text: twoFields, Least: 1, Where: t.goodSoilAround(middle, planning.Far)})
	if !p.Acts() {
		return t.oneField()
	}
	if planning.Within(t.Placed("granary"), fieldToStore, p.At) == 0 && t.People >= townFrom {
		if own := t.Stamp(planning.Layout{Title: "Field and granary", Text: fieldAndGranary, Where: t.goodSoilAround(p.At, fieldToStore)}); own.Acts() {
			return own
		}
	}
	return p
}

// farmable prefers good soil within a short walk of the homes.
func (t *town) farmable() planning.BlockJudge {
	commute := t.NearHomes()
	return func(area protocol.Rect) int32 {
		steps := commute.At(area.Centre())
		if steps > homeToWork {
			return planning.Far
		}
		return steps + soilWorth - t.richness(area)
	}
}

// soilWorth is how much further the mayor goes for rich soil, or to avoid poor, in tiles.
const soilWorth = 14

// richness is soilWorth for an area that is all rich, and its negative for one that is all poor.
func (t *town) richness(area protocol.Rect) (worth int32) {
	terrain, tiles := &t.Snapshot.Terrain, int32(0)
	for tile := range area.Intersect(terrain.Bounds()).Tiles() {
		if added := t.Catalog.AddedGround(terrain.FertilityAt(tile)); added != nil {
			worth += min(soilWorth*(added.YieldPercent-100)/50, 2*soilWorth)
		} else {
			worth += [...]int32{protocol.Rich: soilWorth, protocol.Poor: -soilWorth}[terrain.FertilityAt(tile)]
		}
		tiles++
	}
	return worth / max(tiles, 1)
}

func (t *town) onGoodSoil(otherwise planning.Judge) planning.Judge {
	return func(area protocol.Rect, doorstep protocol.Tile) int32 {
		return otherwise(area, doorstep) + soilWorth - t.richness(area)
	}
}

func (t *town) goodSoilAround(tile protocol.Tile, reach int32) planning.BlockJudge {
	distance := planning.Around(tile, reach)
	return func(inside protocol.Rect) int32 { return distance(inside) + soilWorth - t.richness(inside) }
}
