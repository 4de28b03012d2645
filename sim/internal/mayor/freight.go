package mayor

import "hearthgrid/sim/internal/mayor/planning"

func init() { register(concern{name: "freight", urgency: supporting, weigh: weighFreight}) }

const (
	// freightFrom is the population at which the walks for materials grow long.
	freightFrom    = 400
	peoplePerDepot = 1500
	// homeToStore is the furthest that a lot's materials should be carried by hand, in tiles.
	homeToStore = 36
)

// carting reports whether the town is to have carts, so that its stores need roads.
func (t *town) carting() bool {
	return t.Unlocked("depot") != nil && t.People >= freightFrom && !t.free()
}

// weighFreight gives a large town depots, and each quarter a store for them to fill.
func weighFreight(t *town) planning.Plan {
	if !t.carting() || t.Coming("depot", "storage", "warehouse") > t.People/2000 {
		return planning.Plan{}
	}
	depots, stores := t.All("depot"), t.Placed(materialStores...)
	resting := planning.HowMany(depots, isIdle)
	if t.Ordered("depot") <= t.People/peoplePerDepot && resting == 0 && len(stores) > 0 {
		const quarter = 60
		unserved := planning.Uncovered(stores, depots, quarter)
		if len(unserved) == 0 {
			unserved = stores
		}
		if p := t.BuildOnStreet("depot", t.NearArea(planning.MiddleOf(unserved, 2*quarter), quarter)); p.Acts() {
			return p.Because("Carters take far larger loads than people do, and there are %s to keep stocked.", counted(int32(len(stores)), "store"))
		}
	}
	if distant := planning.Uncovered(t.Homes(), stores, homeToStore); len(distant) >= aFewBlocks && !t.inBulk() {
		if p := t.buildStore("storage", t.Serving(distant, homeToStore)); p.Acts() {
			return p.Because("There is no store of materials near %s.", counted(int32(len(distant)), "home"))
		}
	}
	return planning.Plan{}
}
