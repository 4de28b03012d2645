// Package appeal sums up how good each home and lot is to be in, lets lots rise only as far as that allows,
// and takes a level from those that have lost it. It does nothing under rules that have no appeal.
// It imports world, falloff, hazard and overlays.
package appeal

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// rating is a building's appeal as it was last summed up.
type rating struct {
	Appeal protocol.Permille
	Low    world.Rounds // for which a lot has had too little for its level
}

var ratings = world.DeclareComponent(world.Component[world.Place, rating]{
	Name: "appeal",
	Check: func(w *world.World, place world.Place, r *rating) error {
		return world.Unless(w.Buildings.Get(place) != nil && world.Within(0, protocol.Full, r.Appeal), "has an impossible appeal")
	},
})

// Of returns a building's appeal. One that has yet to be rated, or whose appeal matters to nobody, has it
// worked out afresh.
func Of(w *world.World, place world.Place) protocol.Permille {
	if r := ratings.In(w).Get(place); r != nil {
		return r.Appeal
	}
	return At(w, w.Centre(place))
}

// LowFor returns for how long a lot has had too little appeal for its level.
func LowFor(w *world.World, place world.Place) world.Rounds {
	if r := ratings.In(w).Get(place); r != nil {
		return r.Low
	}
	return 0
}

// SetLowFor lets a lot that has just been put back go on declining from where it was.
func SetLowFor(w *world.World, place world.Place, low world.Rounds) {
	if low > 0 {
		ratings.In(w).Set(place, rating{Appeal: At(w, w.Centre(place)), Low: low})
	}
}

// At returns the appeal of a tile, or zero under rules that have none.
func At(w *world.World, t protocol.Tile) protocol.Permille {
	if !w.Rules.Appeal.InUse() {
		return 0
	}
	all := partsAt(w, t, nil)
	return all.sum()
}

// Start rates every building of a new game.
func Start(w *world.World) {
	for place := range ecs.Query(w.Buildings) {
		if w.Rules.Appeal.InUse() && w.KindOf(place).HasAppeal() {
			ratings.In(w).Set(place, rating{Appeal: At(w, w.Centre(place))})
		}
	}
}

// Rate sums up the appeal of the buildings whose turn it is, and lowers the lots that have had too little for too long.
func Rate(w *world.World) {
	rule := &w.Rules.Appeal
	if !rule.InUse() {
		return
	}
	for place := range hazard.Due(w) {
		if !w.KindOf(place).HasAppeal() {
			continue
		}
		now := rating{Appeal: At(w, w.Centre(place))}
		if before := ratings.In(w).Get(place); before != nil && tooLow(w, place, now.Appeal) {
			now.Low = min(before.Low, world.RoundsIn(rule.Declines)) + 1
		}
		if now.Low > world.RoundsIn(rule.Declines) && !w.OnFire(place) && !expectsMaterials(w, place) {
			now.Low = 0
			w.LowerLot(place)
			w.Announce(fmt.Sprintf("For want of appeal, %v has lost a level", w.PlanOf(place)), protocol.Spot{At: w.Centre(place), Building: w.Buildings.At(place).ID}, true)
		}
		ratings.In(w).Set(place, now)
	}
}

// tooLow reports whether a lot could not keep its level with some appeal.
func tooLow(w *world.World, place world.Place, appeal protocol.Permille) bool {
	lot := w.Lots.Get(place)
	return lot != nil && lot.State == protocol.Developed && lot.Level > 1 && appeal+protocol.Permille(w.Rules.Appeal.Slack) < w.KindOf(place).AppealFor(lot.Level)
}

func expectsMaterials(w *world.World, lot world.Place) bool {
	for g := range w.Rules.GoodCount() {
		if w.NextMaterials(lot)[g] > 0 && w.Coming(lot, g) > 0 {
			return true
		}
	}
	return false
}

// Declining reports whether a lot will lose a level if nothing changes.
func Declining(w *world.World, place world.Place) bool {
	r := ratings.In(w).Get(place)
	return r != nil && r.Low > 0
}

// WhyNoHigher returns what keeps a lot from its next level whatever the demand and the materials, or OK.
func WhyNoHigher(w *world.World, place world.Place) protocol.Reason {
	next := w.Lots.At(place).Level + 1
	switch needed := w.KindOf(place).AppealFor(next); {
	case needed > 0 && w.Rules.Appeal.InUse() && Of(w, place) < needed:
		return protocol.LowAppeal
	case !w.Unlocked(w.Rules.RankForLevel(next)):
		return protocol.NeedsRank
	default:
		return protocol.OK
	}
}
