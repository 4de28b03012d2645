package census

import (
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// A town step that is spread over several ticks keeps its census in these tables from one to the next, so
// that the game can be saved in between. They are empty at all other times.
var (
	keptLocalities = world.DeclareList(world.List[keptLocality]{Name: "census", Check: checkEach(keptLocality.possible)})
	keptGoods      = world.DeclareList(world.List[keptGood]{Name: "census_goods", Check: checkEach(keptGood.possible)})
	keptClaims     = world.DeclareList(world.List[keptClaim]{Name: "census_claims", Check: checkEach(keptClaim.possible)})
)

type keptLocality struct {
	At    protocol.Tile
	Tally Tally
}

// keptGood and keptClaim name their locality by its tile.
type keptGood struct {
	At    protocol.Tile
	Good  protocol.GoodID
	Count GoodCount
}

type keptClaim struct {
	At    protocol.Tile
	Claim claim
}

func checkEach[T any](possible func(T, *world.World) bool) func(*world.World, []T) error {
	return func(w *world.World, rows []T) error {
		return world.Unless(!slices.ContainsFunc(rows, func(row T) bool { return !possible(row, w) }), "the census is out of range")
	}
}

func (k keptLocality) possible(w *world.World) bool {
	return w.InBounds(k.At) && k.Tally.People >= 0
}

func (k keptGood) possible(w *world.World) bool {
	return w.InBounds(k.At) && k.Good < w.Rules.GoodCount() && k.Count.Urgency.Possible()
}

func (k keptClaim) possible(w *world.World) bool {
	return w.InBounds(k.At) && k.Claim.Good < w.Rules.GoodCount() && k.Claim.Precedence.Possible() && world.Within(0, mostClaimed, k.Claim.Amount)
}

// Forget empties the tables in which a world's census is kept.
func Forget(w *world.World) {
	localities, goods, claims := keptLocalities.In(w), keptGoods.In(w), keptClaims.In(w)
	*localities, *goods, *claims = (*localities)[:0], (*goods)[:0], (*claims)[:0]
}

// Keep stores the census in the world, for Resume.
func (c *Census) Keep() {
	Forget(c.w)
	localities, goods, claims := keptLocalities.In(c.w), keptGoods.In(c.w), keptClaims.In(c.w)
	for _, l := range c.all {
		if l.Region == nav.Nowhere {
			continue
		}
		*localities = append(*localities, keptLocality{l.tile, l.Tally})
		for g, count := range l.Goods {
			if count != (GoodCount{}) {
				*goods = append(*goods, keptGood{l.tile, protocol.GoodID(g), count})
			}
		}
		for _, claim := range l.claims {
			*claims = append(*claims, keptClaim{l.tile, claim})
		}
	}
}

// Resume goes on with the census that the world has kept, and reports whether that has the whole town. It
// has not if none was kept, or if two localities have been joined since. No region may have been cut in two.
func (c *Census) Resume() (whole bool) {
	w := c.w
	c.clear()
	for _, kept := range *keptLocalities.In(w) {
		region := w.Grid.Region(kept.At)
		if region == nav.Nowhere || c.counted(region) != nil {
			return false
		}
		l := c.in(region, kept.At)
		l.Tally = kept.Tally
		c.noteLacks(l)
	}
	for _, kept := range *keptGoods.In(w) {
		c.in(w.Grid.Region(kept.At), kept.At).Goods[kept.Good] = kept.Count
	}
	for _, kept := range *keptClaims.In(w) {
		l := c.in(w.Grid.Region(kept.At), kept.At)
		l.claims = append(l.claims, kept.Claim)
	}
	c.findMain()
	return len(c.all) > 0
}

// Migrate forgets a census that was kept under other rules.
func Migrate(w *world.World, _ *world.Migration) { Forget(w) }
