package economy

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/systems/progress"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Construction finishes the sites whose labour is done. A site that would trap a person or cut off a
// place waits, and its status says why.
func (e *Systems) Construction() {
	w := e.w
	e.due = e.due[:0]
	for place, row := range ecs.Query2(w.Sites, w.Buildings) {
		if row.A.Labour == e.r.Kinds[row.B.Kind].Labour && !row.B.Paused {
			e.due = append(e.due, place)
		}
	}
	for _, site := range e.due {
		b, plan := w.Buildings.Get(site), w.PlanOf(site)
		if e.finishStage(site) {
			continue
		}
		switch cut := placement.CutOff(w, plan); {
		case cut.Person != 0:
			b.Status = protocol.Status{Reason: protocol.WouldTrap}
		case cut != placement.Cut{}:
			b.Status = protocol.Status{Reason: protocol.WouldCutOff}
		default:
			if plan.Kind.Shape != protocol.ShapeTile {
				w.Announce(fmt.Sprintf("%s finished", plan.Kind.Title), protocol.Spot{At: plan.Area.Centre(), Building: b.ID}, false)
			}
			treasury.Enter(w, protocol.Works, -plan.Kind.StageMoney)
			if plan.Kind.Wins {
				progress.MonumentFinished(w)
			}
			w.Finish(site)
		}
	}
}

// finishStage moves a site on to its next stage, or says what it waits for. It reports false if the whole
// building is ready to be finished.
func (e *Systems) finishStage(site world.Place) (unfinished bool) {
	w, b, kind := e.w, e.w.Buildings.At(site), e.w.KindOf(site)
	done := w.Sites.At(site).Stage + 1
	switch {
	case done >= kind.Stages && !w.Unlocked(kind.FinishesAt):
		b.Status = protocol.Status{Reason: protocol.NeedsRank}
	case e.r.Money.InUse() && treasury.Money(w) < kind.StageMoney:
		b.Status = protocol.Status{Reason: protocol.NeedsMoney}
	case done < kind.Stages:
		treasury.Enter(w, protocol.Works, -kind.StageMoney)
		w.NextStage(site)
		w.Announce(fmt.Sprintf("%s: stage %d of %d finished", kind.Title, done, kind.Stages), protocol.Spot{At: w.Centre(site), Building: b.ID}, false)
	default:
		return false
	}
	return true
}
