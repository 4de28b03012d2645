package mayor

import (
	"fmt"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() {
	register(concern{name: "suppliers", urgency: unblocking, weigh: weighSuppliers})
	register(concern{name: "targets", urgency: unblocking, weigh: weighTargets})
	register(concern{name: "materials", urgency: supporting, weigh: weighMaterials})
}

// material is a good that building takes, and the workshop that makes it.
type material struct {
	good, maker string
	firstAt     int32 // the population at which the first workshop is due
	peopleEach  int32 // the fewest people for each further one
	stockPer100 int32 // what is worth keeping for each hundred people
	where       func(*town) planning.Judge
}

var wood = material{good: "wood", maker: "woodcutter", peopleEach: 14, stockPer100: 30, where: (*town).byWoods}

// materials has each good before those that are made of it.
var materials = []material{
	wood,
	{good: "stone", maker: "quarry", firstAt: 8, peopleEach: 22, stockPer100: 20, where: (*town).byRock},
	{good: "planks", maker: "sawmill", firstAt: craftsFrom, peopleEach: 32, stockPer100: 12, where: (*town).byWoodcutters},
	{good: "tools", maker: "toolmaker", firstAt: craftsFrom + 6, peopleEach: 120, stockPer100: 2, where: (*town).Central},
}

// makers returns the workshops for a material that have something to work.
func (t *town) makers(m material) []protocol.Outline {
	return planning.Those(t.All(m.maker), func(b protocol.Outline) bool { return b.Reason != protocol.NoTrees && b.Reason != protocol.NoRock })
}

// weighSuppliers sees that everything that is needed is made somewhere.
func weighSuppliers(t *town) planning.Plan {
	for _, m := range materials {
		g, exists := t.Good(m.good)
		if !exists || t.Unlocked(m.maker) == nil || len(t.makers(m)) > 0 || t.free() {
			continue
		}
		if short := t.ByGood[g].Owed > t.ByGood[g].Stock; short || t.People >= m.firstAt {
			return t.Build(m.maker, m.where(t)).Because("Building takes %s, and there is no working %s.", t.GoodNoun(m.good), t.Kind(m.maker).Noun())
		}
	}
	return planning.Plan{}
}

func (t *town) stockWanted(m material) protocol.Amount {
	const least = 24
	if t.inBulk() { // Its goods flow through many stores, so less has to lie in each.
		return protocol.Amount(t.People * m.stockPer100 / 200)
	}
	return protocol.Amount(max(t.People*m.stockPer100/100, min(least, m.stockPer100)))
}

// weighTargets raises a stock target that the town has outgrown.
func weighTargets(t *town) planning.Plan {
	for _, m := range materials {
		g, exists := t.Good(m.good)
		if target := t.ByGood[g].Target; exists && target != protocol.NoTarget && target < t.stockWanted(m) && !t.free() {
			amount := 2 * t.stockWanted(m)
			order := protocol.Command{Do: protocol.SetStockTarget, Good: m.good, Amount: amount}
			return planning.Plan{What: fmt.Sprintf("Keep %d %s", amount, t.GoodNoun(m.good)), At: t.Hub, Orders: []protocol.Command{order}}.
				Because("A stock of %d is too little for %d people.", target, t.People)
		}
	}
	return planning.Plan{}
}

// weighMaterials adds a workshop for a good that runs short although those that make it are at work.
func weighMaterials(t *town) (waiting planning.Plan) {
	for i, m := range materials {
		// A large town takes the goods in turn, as a row of workshops needs hours to show in the stock.
		if t.inBulk() && t.Snapshot.Tick%(turnEvery*protocol.Tick(len(materials))) != turnEvery*protocol.Tick(i) {
			continue
		}
		g, exists := t.Good(m.good)
		makers, stats := t.makers(m), t.ByGood[g]
		n := int32(len(makers))
		idle := planning.HowMany(makers, isIdle)
		most := t.affordable(m)
		if m.good == wood.good {
			most, stats.Stock = most+t.firewoodCutters(), max(stats.Stock-t.inGrates(), 0)
		}
		if t.inBulk() { // Much of the stock lies in its industry, which gives none of it up.
			stats.Stock = t.Held(g, materialStores...)
		}
		if !exists || n == 0 || idle > n/5 || n > most || stats.Stock-stats.Owed >= t.stockWanted(m)/2 {
			continue
		}
		p := t.moreMakers(m)
		if p.Acts() {
			return p.Because("The stock of %s is %d, and building needs %d with some to spare.", t.GoodNoun(m.good), stats.Stock, stats.Owed+t.stockWanted(m)/2)
		}
		waiting = p
	}
	return waiting
}

// moreMakers plans another workshop for a material, or in a large town a row of them, with a warehouse if none is near.
func (t *town) moreMakers(m material) planning.Plan {
	if !t.inBulk() {
		return t.Build(m.maker, m.where(t))
	}
	const least = 3
	row := planning.Streets + m.maker + " 1,1-12,6\n"
	if m.good == wood.good { // More would run out of trees.
		row = planning.Streets + m.maker + " 1,1-12,3\n"
	}
	where := m.where(t).ByBlock()
	p := t.Stamp(planning.Layout{Title: "Row of workshops for " + t.GoodNoun(m.good), Text: row, Least: least, Where: where})
	if p.Acts() && planning.Within(t.Placed(materialStores...), workshopToStore, p.At) == 0 {
		yard := planning.Streets + m.maker + " 1,1-6,6\nwarehouse 7,1\n"
		if own := t.Stamp(planning.Layout{Title: "Yard for " + t.GoodNoun(m.good), Text: yard, Where: where}); own.Acts() {
			return own
		}
	}
	return p
}

// affordable returns how many workshops beyond the first the town has hands for. A larger town grows
// more slowly for its size, so from townFrom on it takes several times the people for each.
func (t *town) affordable(m material) int32 {
	const slower = 4
	return (min(t.People, townFrom) + max(t.People-townFrom, 0)/slower) / m.peopleEach
}
