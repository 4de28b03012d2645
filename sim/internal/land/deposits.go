// Package land is what the ground gives: the yield of soil, and the fish, coal and ruins that work uses up.
// It imports overlays, world and what world imports.
package land

import (
	"cmp"
	"iter"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// working is a tile of a deposit from which something has been taken. A tile without one is full.
type working struct {
	At    protocol.Tile
	Taken int32         // in batches, as of Since
	Since protocol.Tick // Regrowth is counted from here, so that it costs nothing in between.
}

func compareTiles(a, b protocol.Tile) int {
	return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
}

// workings is sorted by tile, row by row.
var workings = world.DeclareList(world.List[working]{
	Name: "workings",
	Check: func(w *world.World, list []working) error {
		for i, x := range list {
			sound := w.InBounds(x.At) && x.Taken > 0 && world.Within(0, w.Tick, x.Since) && (i == 0 || compareTiles(list[i-1].At, x.At) < 0)
			if sound {
				// A bridge may have been laid over a fishing ground.
				ground := w.Terrain.Ground[x.At.Y*w.Settings.Width+x.At.X]
				deposit := w.Rules.Land.DepositOf(ground)
				sound = ground == protocol.Bridge || deposit != nil && x.Taken <= deposit.Batches
			}
			if err := world.Unless(sound, "a worked deposit is out of range or out of order"); err != nil {
				return err
			}
		}
		return nil
	},
})

func find(w *world.World, t protocol.Tile) (index int, found bool) {
	return slices.BinarySearchFunc(*workings.In(w), t, func(x working, t protocol.Tile) int { return compareTiles(x.At, t) })
}

// regrown returns a working as it is now.
func (x working) regrown(deposit *rules.Deposit, now protocol.Tick) working {
	if deposit.Regrow == 0 {
		return x
	}
	batches := (now - x.Since) / deposit.Regrow
	if batches >= protocol.Tick(x.Taken) {
		return working{At: x.At, Since: now}
	}
	return working{x.At, x.Taken - int32(batches), x.Since + batches*deposit.Regrow}
}

// depositAt returns the rules of the deposit on a tile of the map, or nil if there is none.
func depositAt(w *world.World, t protocol.Tile) *rules.Deposit {
	ground := w.Terrain.At(t)
	if ground == protocol.Water && w.Terrain.FertilityAt(t) != protocol.Rich {
		return nil
	}
	return w.Rules.Land.DepositOf(ground)
}

// capacity returns the batches in a full tile. One that never runs out always has one more.
func capacity(deposit *rules.Deposit) int32 { return max(deposit.Batches, 1) }

// batchesLeft returns how many batches can be taken now from a tile of a deposit.
func batchesLeft(w *world.World, deposit *rules.Deposit, t protocol.Tile) int32 {
	if i, found := find(w, t); found {
		return deposit.Batches - (*workings.In(w))[i].regrown(deposit, w.Tick).Taken
	}
	return capacity(deposit)
}

// inReach visits the tiles of a workplace's deposit that lie within its reach in a straight line, with the
// batches left in each.
func inReach(w *world.World, kind *rules.Kind, centre protocol.Tile) iter.Seq2[protocol.Tile, int32] {
	return func(yield func(protocol.Tile, int32) bool) {
		deposit := w.Rules.Land.DepositOf(kind.Gathers)
		for t := range protocol.Square(centre, 1).Grow(kind.Reach).Intersect(w.Terrain.Bounds()).Tiles() {
			if depositAt(w, t) == deposit && nav.Distance(centre, t) <= nav.Tiles(kind.Reach) && !yield(t, batchesLeft(w, deposit, t)) {
				return
			}
		}
	}
}

// Source returns the tile beside which the next batch of a kind's work is done, within a workplace's
// working area. If unclaimed is set, it passes over those that someone has claimed.
// Fishers stand on the nearest shore, and cast from there into all the grounds within reach.
func Source(w *world.World, kind *rules.Kind, area spatial.Query, unclaimed bool) (source protocol.Tile, found bool) {
	if kind.Gathers == protocol.Water {
		for _, left := range inReach(w, kind, area.From) {
			if left > 0 {
				return w.NearestSource(protocol.Water, area, nil)
			}
		}
		return source, false
	}
	deposit := w.Rules.Land.DepositOf(kind.Gathers)
	return w.NearestSource(kind.Gathers, area, func(t protocol.Tile) bool {
		return (!unclaimed || !w.Felling(t)) && (deposit == nil || batchesLeft(w, deposit, t) > 0)
	})
}

// IsStocked reports whether a tile is part of a deposit that has something left.
func IsStocked(w *world.World, t protocol.Tile) bool {
	deposit := depositAt(w, t)
	return deposit != nil && batchesLeft(w, deposit, t) > 0
}

// Gather takes from the land what one batch at a workplace uses up, and reports whether it was there.
// It is not if another fisher has caught the last fish meanwhile.
func Gather(w *world.World, workplace world.Place, source protocol.Tile) bool {
	kind := w.KindOf(workplace)
	switch kind.Gathers {
	case protocol.Tree:
		w.Fell(source)
	case protocol.Coal, protocol.Ruin:
		take(w, source)
	case protocol.Water:
		// A full tile does not regrow, so the fullest is fished first.
		most := int32(0)
		for t, left := range inReach(w, kind, w.Centre(workplace)) {
			if left > most {
				source, most = t, left
			}
		}
		if most == 0 {
			return false
		}
		take(w, source)
	default:
	}
	return true
}

// take takes one batch from a tile. Coal or a ruin that has run out for good is gone.
func take(w *world.World, t protocol.Tile) {
	deposit, list := depositAt(w, t), workings.In(w)
	if deposit.Batches == 0 {
		return
	}
	i, found := find(w, t)
	if !found {
		*list = slices.Insert(*list, i, working{At: t, Since: w.Tick})
	}
	x := &(*list)[i]
	*x = x.regrown(deposit, w.Tick)
	x.Taken++
	if x.Taken < deposit.Batches || deposit.Regrow > 0 || w.Terrain.At(t) == protocol.Water {
		return
	}
	Clear(w, t)
	for g, n := range deposit.Leaves[:w.Rules.GoodCount()] {
		if n > 0 {
			w.ProduceOn(t, protocol.GoodID(g), n)
		}
	}
}

// Clear turns a tile into grass. Whatever was left of a deposit on it is lost.
func Clear(w *world.World, t protocol.Tile) {
	if i, found := find(w, t); found {
		*workings.In(w) = slices.Delete(*workings.In(w), i, i+1)
	}
	w.Clear(t)
}

// Taken returns how many batches have been taken from the deposit on a tile.
func Taken(w *world.World, t protocol.Tile) int32 {
	if deposit := depositAt(w, t); deposit != nil {
		return capacity(deposit) - batchesLeft(w, deposit, t)
	}
	return 0
}

// SetTaken gives a deposit that has just been put back as little as it had before.
func SetTaken(w *world.World, t protocol.Tile, taken int32) {
	deposit := depositAt(w, t)
	if i, found := find(w, t); !found && deposit != nil && min(taken, deposit.Batches) > 0 {
		*workings.In(w) = slices.Insert(*workings.In(w), i, working{At: t, Taken: min(taken, deposit.Batches), Since: w.Tick})
	}
}
