package hazard

import (
	"cmp"
	"math"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

var struckBy = dice.PurposeNamed("struck by the weather")

// Scatter has a hazard with a place begin at once in some of the buildings that it can strike, which are drawn by
// their tiles. It must not be called while In is being ranged over.
func Scatter(w *world.World, kind protocol.Hazard, count int32, canStrike func(world.Place) bool) {
	if count == 0 {
		return
	}
	type candidate struct {
		at   protocol.Tile
		luck int32
	}
	var all []candidate
	for place := range ecs.Query(w.Buildings) {
		if at := w.Centre(place); w.Finished(place) && canStrike(place) {
			roll := w.Roll(KeyOf(at), struckBy+dice.Purpose(kind))
			all = append(all, candidate{at, roll.Below(math.MaxInt32)})
		}
	}
	slices.SortFunc(all, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.luck, b.luck), cmp.Compare(KeyOf(a.at), KeyOf(b.at)))
	})
	for _, struck := range all[:min(int(count), len(all))] {
		Add(w, Event{Kind: kind, Tick: w.Tick, At: struck.at})
	}
}

// Flammable reports whether a place can burn. A site and an empty lot have nothing to.
func Flammable(w *world.World, place world.Place) bool {
	if !w.Finished(place) || w.KindOf(place).FireRisk == 0 {
		return false
	}
	lot := w.Lots.Get(place)
	return lot == nil || lot.Level > 0
}

// CanCatchFire reports whether a place is Flammable, and is not burning already.
func CanCatchFire(w *world.World, place world.Place) bool {
	return Flammable(w, place) && !w.OnFire(place)
}
