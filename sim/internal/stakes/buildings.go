package stakes

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// manyPeople is how many must lose their homes or their jobs for the player to be asked. A quarter of the town
// is always enough.
const manyPeople = 8

func (l *loss) weighPeople() {
	var inside dependants
	for _, building := range l.buildings {
		inside.add(l.w, building)
	}
	many := func(n int) bool { return n >= manyPeople || 4*n >= l.w.Identities.Len() }
	if n := inside.residents; n > 0 {
		l.say(many(n), words.Counted(n, "person would lose their home", "people would lose their homes"))
	}
	if n := inside.workers; n > 0 {
		l.say(many(n), words.Counted(n, "person would lose their job", "people would lose their jobs"))
	}
}

// fullStore is how many goods in stores that go are enough to ask the player. So is half of what one holds of a good.
const fullStore = 200

// weighStores tells of the goods that would be left on the ground, and of the last store for food.
func (l *loss) weighStores() {
	w := l.w
	var held protocol.Amounts
	stored, full, larder := protocol.Amount(0), false, false
	for _, place := range l.places {
		for g := range w.Rules.GoodCount() {
			n := w.Held(place, g)
			held[g] += n
			if w.Stores(place) {
				stored, full = stored+n, full || 2*n >= w.KindOf(place).Holds && n > 0
			}
		}
		larder = larder || w.Stores(place) && w.Offers(place, world.Larder)
	}
	if larder && w.Identities.Len() > 0 && !l.keepsAFoodStore() {
		l.say(true, "No other store would keep food for "+people(w.Identities.Len()))
	}
	if list := listGoods(w.Rules, &held); list != "" {
		l.say(full || stored >= fullStore, list+" would be left on the ground")
	}
}

func (l *loss) keepsAFoodStore() bool {
	for store := range l.staying(world.Meeting) {
		if l.w.Offers(store, world.Larder) {
			return true
		}
	}
	return false
}

// mostNamed is how many goods, or kinds of building, are named one by one.
const mostNamed = 3

// listGoods names the largest amounts, as in "80 food, 40 wood, 9 stone and 5 other goods".
func listGoods(r *rules.Rules, held *protocol.Amounts) string {
	var goods []protocol.GoodID
	for g := range r.GoodCount() {
		if held[g] > 0 {
			goods = append(goods, g)
		}
	}
	slices.SortStableFunc(goods, func(a, b protocol.GoodID) int { return cmp.Compare(held[b], held[a]) })
	var parts []string
	rest := protocol.Amount(0)
	for i, g := range goods {
		if i < mostNamed || len(goods) == mostNamed+1 {
			parts = append(parts, words.Number(held[g])+" "+r.Goods[g].Noun())
		} else {
			rest += held[g]
		}
	}
	if rest > 0 {
		parts = append(parts, words.Number(rest)+" other goods")
	}
	return words.List(parts)
}

// weighLastOfKind tells of the kinds that do something for the whole town, and of which none would be left.
func (l *loss) weighLastOfKind() {
	w := l.w
	var last []*rules.Kind
	for _, building := range l.buildings {
		if kind := w.KindOf(building); servesTown(kind) && !slices.Contains(last, kind) {
			last = append(last, kind)
		}
	}
	for place := range ecs.Query(w.Buildings) {
		if len(last) == 0 || w.Identities.Len() == 0 {
			return
		}
		if i := slices.Index(last, w.KindOf(place)); i >= 0 && w.Finished(place) && l.stays(place) {
			last = slices.Delete(last, i, i+1)
		}
	}
	var names []string
	for _, kind := range last[:min(len(last), mostNamed)] {
		names = append(names, "no "+kind.Noun())
	}
	if more := len(last) - mostNamed; more > 0 {
		names = append(names, "none of "+words.Counted(more, "other kind", "other kinds"))
	}
	if len(names) > 0 {
		l.say(true, fmt.Sprintf("The town of %s would have %s", people(w.Identities.Len()), words.List(names)))
	}
}

// servesTown leaves out lots, homes, wells and stores, whose loss is told in other ways.
func servesTown(kind *rules.Kind) bool {
	return kind.Zone == protocol.NoZone && (kind.Jobs > 0 || kind.Seats > 0 || kind.Supplies > 0 || kind.Pipes > 0 || kind.Offers != nil || kind.Trades)
}

// weighMonuments tells of the stages that are finished, of anything that is built in stages.
func (l *loss) weighMonuments() {
	for _, place := range l.places {
		kind := l.w.KindOf(place)
		done := kind.Stages
		if site := l.w.Sites.Get(place); site != nil {
			done = site.Stage
		}
		if done == 0 {
			continue
		}
		text := fmt.Sprintf("The %s would be lost, with %d of its %d stages built", kind.Noun(), done, kind.Stages)
		if kind.StageMoney > 0 {
			text += ", which cost " + words.Number(kind.StageMoney*protocol.Money(done)) + " coins"
		}
		l.say(true, text)
		return
	}
}
