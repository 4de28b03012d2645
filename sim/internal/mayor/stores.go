package mayor

import "hearthgrid/sim/protocol"

func init() { register(concern{name: "stores", urgency: supporting, weigh: weighStores}) }

var materialStores = []string{"storage", "warehouse"}

const (
	// foodEach is the food to have room for, for each person: three days of it.
	foodEach = 6
	// workshopToStore is the furthest that a workshop's goods should be carried, in tiles.
	workshopToStore = 22
	homeToGranary   = 36
)

// weighStores keeps room for food, and a store near the workshops.
func weighStores(t *town) plan {
	if t.coming("storage", "granary", "warehouse") > t.People/1000 {
		return plan{}
	}
	if t.DaysOfFood >= 0 && t.FoodCapacity < protocol.Amount(foodEach*t.People) && t.coming("granary") == 0 {
		name := "storage"
		if t.standing("sawmill") > 0 && t.standing("quarry") > 0 {
			name = "granary"
		}
		return t.build(name, t.central()).because("The stores have room for %d food, too little for %d people and newcomers.", t.FoodCapacity, t.People)
	}
	if !t.zoning() {
		return plan{}
	}
	if distant := uncovered(t.homes(), t.placed("granary"), homeToGranary); len(distant) >= 2*aFewBlocks && t.DaysOfFood >= 0 {
		if p := t.build("granary", t.nearArea(middleOf(distant, homeToGranary), homeToGranary*2/3)); p.acts() {
			return p.because("There is no granary near %s, so their shops are hard to stock.", counted(int32(len(distant)), "home"))
		}
	}
	name := "storage"
	if t.carting() {
		name = "warehouse"
	}
	distant := uncovered(t.all("woodcutter", "quarry", "sawmill"), t.placed(materialStores...), workshopToStore)
	for _, b := range distant {
		if n := within(distant, workshopToStore, b.Area.Centre()); n >= 2 {
			if p := t.build(name, t.nearArea(b.Area, workshopToStore*2/3)); p.acts() {
				return p.because("There is no store near %s.", counted(n, "workshop"))
			}
		}
	}
	return plan{}
}
