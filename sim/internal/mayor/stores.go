package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "stores", urgency: supporting, weigh: weighStores}) }

var materialStores = []string{"storage", "warehouse"}

const (
	// foodEach is the food to have room for, for each person: three days of it.
	foodEach = 6
	// workshopToStore is the furthest that a workshop's goods should be carried, in tiles.
	workshopToStore = 22
	homeToGranary   = 36
)

// weighStores keeps room for food, a winter's worth if there is one, and a store near the workshops.
func weighStores(t *town) planning.Plan {
	if t.Coming("storage", "granary", "warehouse") > t.People/1000 {
		return planning.Plan{}
	}
	if t.DaysOfFood >= 0 && t.FoodCapacity < max(protocol.Amount(foodEach*t.People), t.Outlook.Food.Needed*5/4) && t.Coming("granary") == 0 {
		name := "storage"
		if t.Standing("sawmill") > 0 && t.Standing("quarry") > 0 && t.Unlocked("granary") != nil {
			name = "granary"
		}
		return t.buildStore(name, t.Central()).Because("The stores have room for %d food, too little for %d people and newcomers.", t.FoodCapacity, t.People)
	}
	if !t.established() {
		return planning.Plan{}
	}
	if distant := planning.Uncovered(t.Homes(), t.Placed("granary"), homeToGranary); len(distant) >= 2*aFewBlocks && t.DaysOfFood >= 0 {
		if p := t.buildStore("granary", t.Serving(distant, homeToGranary)); p.Acts() {
			return p.Because("There is no granary near %s, so their shops are hard to stock.", counted(int32(len(distant)), "home"))
		}
	}
	name := "storage"
	if t.carting() {
		name = "warehouse"
	}
	worthAStore := int32(2)
	if t.inBulk() {
		worthAStore = 8
	}
	distant := planning.Uncovered(t.All("woodcutter", "quarry", "sawmill"), t.Placed(materialStores...), workshopToStore)
	for _, b := range distant {
		if n := planning.Within(distant, workshopToStore, b.Area.Centre()); n >= worthAStore {
			if p := t.buildStore(name, t.NearArea(b.Area, workshopToStore*2/3)); p.Acts() {
				return p.Because("There is no store near %s.", counted(n, "workshop"))
			}
		}
	}
	return planning.Plan{}
}

// buildStore puts a store on a street if carts are to call there.
func (t *town) buildStore(name string, where planning.Judge) planning.Plan {
	if t.carting() {
		return t.BuildOnStreet(name, where)
	}
	return t.Build(name, where)
}
