package mayor

func init() { register(concern{name: "freight", urgency: supporting, weigh: weighFreight}) }

const (
	// freightFrom is the population at which the walks for materials grow long.
	freightFrom    = 400
	peoplePerDepot = 1500
	// homeToStore is the furthest that a lot's materials should be carried by hand, in tiles.
	homeToStore = 36
)

// carting reports whether the town is to have carts, so that its stores need roads.
func (t *town) carting() bool { return t.kind("depot") != nil && t.People >= freightFrom && !t.free() }

// weighFreight gives a large town depots, and each quarter a store for them to fill.
func weighFreight(t *town) plan {
	if !t.carting() || t.coming("depot", "storage", "warehouse") > t.People/2000 {
		return plan{}
	}
	depots, stores := t.all("depot"), t.placed(materialStores...)
	resting := howMany(depots, isIdle)
	if t.ordered("depot") <= t.People/peoplePerDepot && resting == 0 && len(stores) > 0 {
		const quarter = 60
		unserved := uncovered(stores, depots, quarter)
		if len(unserved) == 0 {
			unserved = stores
		}
		if p := t.build("depot", t.nearArea(middleOf(unserved, 2*quarter), quarter)); p.acts() {
			return p.because("Carters take far larger loads than people do, and there are %s to keep stocked.", counted(int32(len(stores)), "store"))
		}
	}
	if distant := uncovered(t.homes(), stores, homeToStore); len(distant) >= aFewBlocks {
		if p := t.build("storage", t.nearArea(middleOf(distant, homeToStore), homeToStore*2/3)); p.acts() {
			return p.because("There is no store of materials near %s.", counted(int32(len(distant)), "home"))
		}
	}
	return plan{}
}
