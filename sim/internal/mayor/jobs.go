package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "jobs", urgency: supporting, weigh: weighJobs}) }

const (
	// peoplePerWorks is how many people one industrial lot makes the wares and the missing jobs for.
	peoplePerWorks = 24
	// homeToWorks is the furthest that industry is put from a home, in steps.
	homeToWorks = 24
)

const (
	rowOfWorks   = planning.Streets + "industrial 1,1-12,3\n"
	blockOfWorks = planning.Streets + "industrial 1,1-12,6\n"
)

// weighJobs zones industry in blocks of its own, for people who would mind having it next door.
func weighJobs(t *town) planning.Plan {
	works := t.Count("industrial")
	each := int32(peoplePerWorks)
	if t.inBulk() {
		each *= 2 // Tall shops employ as many again.
	}
	if !t.choosy() || !t.zoning() || t.Count("residential") == 0 || works*each >= t.People || t.streetsBehind() || t.sparePower() < t.blockDraw() {
		return planning.Plan{}
	}
	lay := planning.Layout{Title: "Block of industry", Text: blockOfWorks, Least: 4}
	if works == 0 {
		lay.Text, lay.Least = rowOfWorks, 3
	}
	middle := t.Hub
	if distant := planning.Uncovered(t.Homes(), t.Placed("industrial"), homeToWorks); len(distant) >= aFewBlocks {
		middle = planning.MiddleOf(distant, homeToWorks).Centre()
	}
	nuisance, commute := t.nuisance("industrial"), t.NearHomes()
	lay.Where = func(inside protocol.Rect) int32 {
		centre := inside.Centre()
		if commute.At(centre) > homeToWork {
			return planning.Far
		}
		return planning.Apart(centre, middle) + nuisance(centre) + t.richness(inside)/2
	}
	return t.Stamp(lay).Because("%d people want jobs and wares, and there are %s.", t.People, counted(works, "industrial lot"))
}
