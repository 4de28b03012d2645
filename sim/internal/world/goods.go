package world

import (
	"cmp"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/protocol"
)

// Load is what a person carries.
type Load struct {
	Good     protocol.GoodID
	Amount   protocol.Amount
	For      Place // where it was fetched for, if anywhere
	ForSites bool  // What is left over is for other sites.
	Carted   bool  // It is in a depot's cart.
}

var loadComponent = Component[Person, Load]{
	Name: "load", Everyone: true,
	Check: func(w *World, _ Person, load *Load) error {
		return cmp.Or(
			Unless(w.AliveOrNone(load.For), "holds a stale handle"),
			Unless(load.Good < w.Rules.GoodCount() && Within(0, LargestAmount, load.Amount), "has impossible goods"),
			Unless(w.buildingOrNone(load.For), "is tied to something that is no building"),
		)
	},
}

// Gives reports whether a good may be taken from a place. Sites and lots keep
// their materials, shops their wares, and workplaces their inputs and fuel while they run.
func (w *World) Gives(place Place, g protocol.GoodID) bool {
	switch kind := w.KindOf(place); {
	case w.OnFire(place):
		return false
	case kind == nil, kind.Takes[g] > 0 && w.Buildings.At(place).Stopped:
		return true
	case !w.Finished(place):
		return false
	case kind.BurnsGood(g):
		return w.Buildings.At(place).Stopped
	case kind.Zone != protocol.NoZone:
		return kind.Makes[g] > 0 || kind.Sideline[g] > 0 || kind.Keeps[g] && !w.Lots.At(place).Trading
	case kind.Trades:
		return w.Held(place, g) > w.ExportQuota(place, g)
	case kind.Sells(g):
		return w.Buildings.At(place).Paused
	default:
		return kind.Takes[g] == 0
	}
}

// Spare returns how much of a good can be reserved and taken from a place.
func (w *World) Spare(place Place, g protocol.GoodID) protocol.Amount {
	if n := w.Unclaimed(place, g); n > 0 && w.Gives(place, g) {
		return n
	}
	return 0
}

// Room returns how much more of a good can be promised to a place.
func (w *World) Room(place Place, g protocol.GoodID) protocol.Amount {
	if b := w.Buildings.Get(place); b == nil || w.refusesGoods(place) || b.Stopped && w.KindOf(place).BurnsGood(g) {
		return 0
	}
	if lot := w.Lots.Get(place); lot != nil && (w.KindOf(place).Keeps[g] && !lot.Trading || w.NextMaterials(place)[g] > 0 && !lot.Wants) {
		return 0
	}
	if w.KindOf(place).Trades && w.Finished(place) {
		return max(w.ExportQuota(place, g)-w.Held(place, g)-w.Coming(place, g), 0)
	}
	if w.Stores(place) {
		return max(w.LimitOf(place, g).Most-w.Held(place, g)-w.Coming(place, g), 0)
	}
	return w.Capacity(place, g) - w.Held(place, g) - w.Coming(place, g)
}

// refusesGoods reports whether a building or site takes no deliveries. A paused home only turns newcomers
// away, and goes on taking firewood.
func (w *World) refusesGoods(place Place) bool {
	b := w.Buildings.At(place)
	return b.Flames > 0 || b.Paused && (w.KindOf(place).Beds == 0 || !w.Finished(place))
}

// Capacity returns how much of a good can be brought to a place: none to a pile.
func (w *World) Capacity(place Place, g protocol.GoodID) protocol.Amount {
	switch {
	case w.Buildings.Get(place) == nil:
		return 0
	case w.Sites.Get(place) != nil:
		return w.KindOf(place).Cost[g]
	case w.Lots.Get(place) != nil && !w.Settings.Sandbox:
		return w.KindOf(place).Capacity(g) + w.NextMaterials(place)[g]
	default:
		return w.KindOf(place).Capacity(g)
	}
}

// AddStartingGoods puts goods in a place as part of what the game starts with.
func (w *World) AddStartingGoods(place Place, goods protocol.Amounts) {
	for g := range w.Rules.GoodCount() {
		w.Ledger.Started[g] += int64(goods[g])
		w.adjust(place, g, goods[g])
	}
}

// PickUp moves goods from a place into someone's empty hands.
func (w *World) PickUp(p Person, from Place, load Load) {
	*w.Loads.At(p) = load
	w.adjust(from, load.Good, -load.Amount)
}

// PutDown moves some of someone's load into a place.
func (w *World) PutDown(p Person, to Place, n protocol.Amount) {
	w.adjust(to, w.Loads.At(p).Good, n)
	w.reduceLoad(p, n)
}

// DropLoad leaves someone's load on the ground where they stand.
func (w *World) DropLoad(p Person) {
	if n := w.Loads.At(p).Amount; n > 0 {
		w.PutDown(p, w.pileOn(w.Positions.At(p).Tile), n)
	}
}

// Produce puts goods that someone has just made for a workplace into their empty hands.
func (w *World) Produce(p Person, workplace Place, g protocol.GoodID, n protocol.Amount) {
	w.accountAt(workplace, annals.Made, g, n)
	w.Ledger.Produced[g] += int64(n)
	*w.Loads.At(p) = Load{Good: g, Amount: n}
}

// ProduceBeside leaves goods that someone has just made for a workplace in a pile where they stand.
func (w *World) ProduceBeside(p Person, workplace Place, g protocol.GoodID, n protocol.Amount) {
	w.accountAt(workplace, annals.Made, g, n)
	w.Ledger.Produced[g] += int64(n)
	w.adjust(w.pileOn(w.Positions.At(p).Tile), g, n)
}

// ProduceOn leaves newly made goods in a pile on an open tile.
func (w *World) ProduceOn(t protocol.Tile, g protocol.GoodID, n protocol.Amount) {
	w.account(annals.Key{Flow: annals.Salvaged, Of: uint8(g), By: annals.Nobody}, n, t)
	w.Ledger.Produced[g] += int64(n)
	w.adjust(w.pileOn(t), g, n)
}

// ProduceAt puts new goods straight into a building, which must have the capacity.
func (w *World) ProduceAt(place Place, how annals.Flow, g protocol.GoodID, n protocol.Amount) {
	w.accountAt(place, how, g, n)
	w.Ledger.Produced[g] += int64(n)
	w.adjust(place, g, n)
}

// Consume uses up building materials at a site or a lot.
func (w *World) Consume(place Place, g protocol.GoodID, n protocol.Amount) {
	w.ConsumeAs(place, annals.Built, g, n)
}

// ConsumeAs uses up goods at a place in some other way.
func (w *World) ConsumeAs(place Place, how annals.Flow, g protocol.GoodID, n protocol.Amount) {
	w.accountAt(place, how, g, n)
	w.useUp(place, g, n)
}

// ConsumeFor uses up one unit at a place to meet a need other than hunger.
func (w *World) ConsumeFor(place Place, need protocol.Need, g protocol.GoodID) {
	w.account(annals.Key{Flow: annals.Needed, Of: uint8(g), By: int16(need)}, 1, w.Centre(place))
	w.useUp(place, g, 1)
}

func (w *World) useUp(place Place, g protocol.GoodID, n protocol.Amount) {
	w.Ledger.Consumed[g] += int64(n)
	w.adjust(place, g, -n)
}

// ConsumeCarried has someone eat one unit of their load.
func (w *World) ConsumeCarried(p Person) {
	w.account(annals.Key{Flow: annals.Eaten, Of: uint8(w.Loads.At(p).Good), By: annals.Nobody}, 1, w.Positions.At(p).Tile)
	w.Ledger.Consumed[w.Loads.At(p).Good]++
	w.reduceLoad(p, 1)
}

func (w *World) reduceLoad(p Person, n protocol.Amount) {
	load := w.Loads.At(p)
	load.Amount -= n
	if load.Amount == 0 {
		*load = Load{}
	}
}

// adjust changes a place's stock. The caller must keep the Ledger in step. A pile is removed when its
// last unit is taken.
func (w *World) adjust(place Place, g protocol.GoodID, by protocol.Amount) {
	w.holding(place, g).held += by
	if pile := w.Piles.Get(place); pile != nil && w.HoldsNothing(place) {
		delete(w.piles, pile.At)
		w.removePlace(place)
		return
	}
	w.updateStockOffers(place, g)
}

// PileAt returns the pile on a tile, or zero.
func (w *World) PileAt(t protocol.Tile) Place { return w.piles[t] }

func (w *World) pileOn(t protocol.Tile) Place {
	if pile := w.piles[t]; pile != 0 {
		return pile
	}
	return w.newPile(t)
}

// Stocktake counts the goods that are at the colony's disposal, and those that
// wait at sites.
func (w *World) Stocktake() (free, atSites protocol.Amounts) {
	for place := range ecs.Query(w.Stocks) {
		sum := &free
		if w.Sites.Get(place) != nil {
			sum = &atSites
		}
		for g, h := range w.holdingsOf(place) {
			sum[g] += h.held
		}
	}
	for _, load := range ecs.Query(w.Loads) {
		free[load.Good] += load.Amount
	}
	return free, atSites
}

// Lasts returns for how long an amount of a good would feed one person.
func (w *World) Lasts(g protocol.GoodID, n protocol.Amount) protocol.Tick {
	return protocol.Tick(n) * protocol.Tick(w.Rules.Goods[g].Feeds) * w.Rules.Need(protocol.Hunger).Span / protocol.Tick(protocol.Full)
}

// Food returns how many of some goods are edible, and for how long they would feed one person.
func (w *World) Food(goods *protocol.Amounts) (units protocol.Amount, lasts protocol.Tick) {
	for g := range w.Rules.GoodCount() {
		if w.Rules.Goods[g].Feeds > 0 {
			units += goods[g]
			lasts += w.Lasts(g, goods[g])
		}
	}
	return units, lasts
}
