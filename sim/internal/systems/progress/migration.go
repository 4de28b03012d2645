package progress

import (
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Migrate keeps the town's rank if the new rules have it, and otherwise gives it the highest that it has the
// people for. It drops the goals that cannot be judged any longer.
func Migrate(w *world.World, m *world.Migration) {
	if !rules.Keeps(m.Ranks, m.Was.Town.Rank) {
		w.Town = world.TownRank{}
		_ = StartRank(w, "") // Only a rank that is named can be refused.
	}
	var kept []Goal
	for _, g := range *goals.In(w) {
		if now, possible := g.under(m.Renumbering); possible {
			kept = append(kept, now)
		}
	}
	*goals.In(w) = kept
}

// Unjudgeable returns the goals, in words, that an undecided game has yet to meet and that other rules cannot judge.
func Unjudgeable(w *world.World, numbers *rules.Renumbering) (texts []string) {
	for _, g := range *goals.In(w) {
		if _, possible := g.under(numbers); !possible && !g.Met && Outcome(w) == protocol.Open {
			texts = append(texts, g.text(w))
		}
	}
	return texts
}

// under returns a goal as other rules number it, and reports whether they can judge it.
func (g Goal) under(numbers *rules.Renumbering) (now Goal, possible bool) {
	switch aim := &g.Aim; aim.Measure {
	case protocol.MeasureStock, protocol.MeasureMade:
		possible = rules.Keeps(numbers.Goods, aim.Of)
		aim.Of = rules.NewNumber(numbers.Goods, aim.Of)
	case protocol.MeasureBuildings:
		possible = rules.Keeps(numbers.Kinds, aim.Of)
		aim.Of = rules.NewNumber(numbers.Kinds, aim.Of)
	case protocol.MeasureRank:
		aim.Need = int64(numbers.Ranks[aim.Need])
		possible = aim.Need != rules.Lacking
	case protocol.MeasureWinters:
		possible = numbers.To.Year.HasSeasons() || !numbers.From.Year.HasSeasons()
	default:
		possible = true
	}
	return g, possible && g.check(numbers.To) == nil
}
