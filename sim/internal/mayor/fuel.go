package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() {
	register(concern{name: "fuel", urgency: vital, weigh: weighFuel})
	register(concern{name: "coal", urgency: supporting, weigh: weighCoal})
}

const (
	// A woodcutter and a mine give about so much heat in a day.
	heatOfWoodcutter = 6000
	heatOfMine       = 40000
	// minesFrom is the heat burnt in a day of winter that makes a mine worth its cost.
	minesFrom = 2 * heatOfWoodcutter
)

// winterHeat returns about how much heat the hearths and plants burn in a day of winter.
func (t *town) winterHeat() int64 {
	fuel := &t.Outlook.Fuel
	if fuel.Verdict == protocol.NotNeeded {
		return 0
	}
	left := t.Calendar.LengthOf(protocol.Winter)
	if t.Calendar.Season == protocol.Winter {
		left = max(left-t.Calendar.Into, 1)
	}
	return int64(fuel.Needed) * int64(t.Catalog.Goods[fuel.Good].Heat) * int64(protocol.TicksPerDay) / int64(left)
}

// mines returns those that have coal left to dig.
func (t *town) mines() []protocol.Outline {
	return planning.Those(t.All("mine"), func(b protocol.Outline) bool { return b.Reason != protocol.NoCoal })
}

// firewoodCutters returns how many woodcutters it takes to supply the heat that the mines do not.
func (t *town) firewoodCutters() int32 {
	rest := max(t.winterHeat()-heatOfMine*int64(len(t.mines())), 0)
	return int32((rest + heatOfWoodcutter - 1) / heatOfWoodcutter)
}

// inGrates returns the most wood that the hearths and plants hold. It counts as stock, but nobody can build with it.
func (t *town) inGrates() (held protocol.Amount) {
	for id := range t.Catalog.Kinds {
		k := &t.Catalog.Kinds[id]
		if k.Burns > 0 && (k.Supplies > 0 || t.Weather.ColdPercent > 0) {
			held += protocol.Amount(t.Kinds[id].Standing) * k.Holds
		}
	}
	return held
}

// weighFuel keeps enough woodcutters for the winter's fires, and more if the outlook says that fuel will
// run out although they are all at work.
func weighFuel(t *town) planning.Plan {
	if t.inBulk() && t.Snapshot.Tick%turnEvery != 0 { // The outlook is slow to show new woodcutters.
		return planning.Plan{}
	}
	cutters := t.makers(wood)
	n, needed := int32(len(cutters)), t.firewoodCutters()
	short := t.Outlook.Fuel.Verdict == protocol.Short && t.Calendar.Season >= protocol.Autumn
	if planning.HowMany(cutters, isIdle) > n/5 || n >= needed && (!short || n > 2*needed) {
		return planning.Plan{}
	}
	return t.moreMakers(wood).
		Because("The winter takes %d %s, and there is %d in stock.", t.Outlook.Fuel.Needed, t.Catalog.Goods[t.Outlook.Fuel.Good].Noun(), t.Outlook.Fuel.Stock)
}

// weighCoal puts mines on the seams that the town has grown near, to spare its woods.
func weighCoal(t *town) planning.Plan {
	mine, mines := t.Unlocked("mine"), t.mines()
	if mine == nil || t.winterHeat()-heatOfMine*int64(len(mines)) < minesFrom || planning.HowMany(mines, isIdle) > 0 {
		return planning.Plan{}
	}
	if p := t.Build("mine", t.byFace(protocol.Coal, mine.Reach/2)); p.Acts() {
		return p.Because("The plants would burn the wood of %s, and coal goes much further.", counted(t.firewoodCutters(), "woodcutter"))
	}
	return planning.Plan{}
}
