// Package progress promotes a town from rank to rank, and judges a scenario's goals. It does nothing in a
// game that has neither. It imports world, and the subjects whose figures it measures.
package progress

import (
	"fmt"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// StartRank sets the rank of a new game. If none is named, it is the highest that the town has the people
// for, and in a sandbox the highest of all.
func StartRank(w *world.World, name string) (err error) {
	if name != "" {
		w.Town.Rank, err = w.Rules.OptionalRank(name)
		return err
	}
	for i := range w.Rules.Ranks {
		if w.Settings.Sandbox || int(w.Rules.Ranks[i].People) <= w.Identities.Len() {
			w.Town.Rank = protocol.Rank(i)
		}
	}
	return nil
}

func nextRank(w *world.World) *rules.Rank {
	if next := int(w.Town.Rank) + 1; next < len(w.Rules.Ranks) {
		return &w.Rules.Ranks[next]
	}
	return nil
}

// Promote raises the town by a rank if it has all that that takes.
func Promote(w *world.World) {
	next := nextRank(w)
	if next == nil {
		return
	}
	for _, aim := range next.Aims { // The people come first, and spare most steps the dearer counts.
		if !earned(w, aim) {
			return
		}
	}
	// The poll can be a minute old, which is long enough for a sharp tax to raise a rank's coins.
	if need := next.Achieve.Happiness; need > 0 && w.Rules.Happiness.InUse() && society.MeanNow(w) < need {
		return
	}
	w.Town = world.TownRank{Rank: w.Town.Rank + 1, Since: w.Tick}
	w.Post(protocol.Notice{Tick: w.Tick, Text: fmt.Sprintf("%s is now %s", w.TownName(), next.WithArticle())})
}

// earned reports whether the town has one of the things that a rank takes.
func earned(w *world.World, aim rules.Aim) bool {
	if aim.Measure == protocol.MeasureBuildings {
		return reached(aim, countByClosure(w, protocol.KindID(aim.Of))[open])
	}
	return reached(aim, measure(w, aim))
}

// rankTargetOf is targetOf for a rank, which counts only the buildings that are open, and says what is wrong with the rest.
func rankTargetOf(w *world.World, aim rules.Aim) protocol.Target {
	if aim.Measure != protocol.MeasureBuildings {
		return targetOf(w, aim)
	}
	counts := countByClosure(w, protocol.KindID(aim.Of))
	target := targetAt(w, aim, counts[open])
	if !target.Met {
		target.Text += counts.whyUncounted()
	}
	return target
}

// Standing returns the town's rank, and how near it is to the next.
func Standing(w *world.World) protocol.Standing {
	standing := protocol.Standing{Rank: w.Town.Rank, Since: w.Town.Since}
	if next := nextRank(w); next != nil {
		for i, aim := range next.Aims {
			standing.Next[i] = rankTargetOf(w, aim)
		}
	}
	return standing
}
