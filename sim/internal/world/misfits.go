package world

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/rules"
)

// Misfit is the buildings and sites of one kind that cannot stay under other rules, for one reason.
type Misfit struct {
	Kind   *rules.Kind // under the old rules
	Why    string      // such as "the new rules have no brewery"
	Places []Place
}

// Misfits returns what cannot stay under other rules, in the order in which it is first met.
func (w *World) Misfits(numbers *rules.Renumbering) (misfits []Misfit) {
	type cause struct {
		kind *rules.Kind
		why  string
	}
	planner, indexes := &World{Rules: numbers.To}, map[cause]int{}
	for place := range ecs.Query(w.Buildings) {
		c := cause{w.KindOf(place), w.whyMisfit(place, numbers, planner)}
		if c.why == "" {
			continue
		}
		if _, met := indexes[c]; !met {
			indexes[c], misfits = len(misfits), append(misfits, Misfit{Kind: c.kind, Why: c.why})
		}
		misfits[indexes[c]].Places = append(misfits[indexes[c]].Places, place)
	}
	return misfits
}

// whyMisfit returns why a building cannot stay, or "". The planner is an empty world with the new rules.
func (w *World) whyMisfit(place Place, numbers *rules.Renumbering, planner *World) string {
	b, was := w.Buildings.At(place), w.PlanOf(place)
	if !rules.Keeps(numbers.Kinds, b.Kind) {
		return "the new rules have no such building"
	}
	now := planner.Plan(rules.NewNumber(numbers.Kinds, b.Kind), b.At, b.Facing)
	switch {
	case now.Kind.Shape != was.Kind.Shape:
		return fmt.Sprintf("its shape would change from %s to %s", was.Kind.Shape, now.Kind.Shape)
	case now.Area != was.Area:
		return fmt.Sprintf("its size would change from %d×%d to %d×%d",
			was.Area.Max.X-b.At.X, was.Area.Max.Y-b.At.Y, now.Area.Max.X-b.At.X, now.Area.Max.Y-b.At.Y)
	case now.Kind.Zone != was.Kind.Zone:
		return "its zone would change"
	case now.IsRoom() && w.Finished(place):
		return ""
	}
	for t := range now.Area.Tiles() {
		if now.Suits(w.Terrain.At(t), t) != nil {
			return "the new rules do not allow it on that ground"
		}
	}
	return ""
}
