package society

import (
	"cmp"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Prospect is how happy a town will be as it stands, once everyone has settled and misses what it lacks.
type Prospect struct {
	Mean    protocol.Permille
	Unhappy int32  // those who will be unhappy enough to leave
	Costs   []Cost // the worst first
}

// Cost is a part that takes from the mean happiness.
type Cost struct {
	Title  string
	Points protocol.Points // above zero
}

// ProspectOf goes over everyone. It is zero under rules that have no happiness.
func ProspectOf(w *world.World) (prospect Prospect) {
	people := int64(w.Moods.Len())
	if !w.Rules.Happiness.InUse() || people == 0 {
		return prospect
	}
	town := circumstancesOf(w)
	town.allSettled = true
	var sums answers
	for p := range ecs.Query(w.Moods) {
		all := partsOf(w, p, &town)
		sums.Happiness += int64(all.sum())
		if all.sum() < w.Rules.Migration.LeaveBelow {
			prospect.Unhappy++
		}
		for i, part := range all {
			sums.Parts[i] += int64(part)
		}
	}
	prospect.Mean = protocol.Permille(sums.Happiness / people)
	for i, title := range PartTitles(w.Rules) {
		if mean := protocol.Points(sums.Parts[i] / people); mean < 0 {
			prospect.Costs = append(prospect.Costs, Cost{titleFor(i, title, mean), -mean})
		}
	}
	slices.SortStableFunc(prospect.Costs, func(a, b Cost) int { return cmp.Compare(b.Points, a.Points) })
	return prospect
}
