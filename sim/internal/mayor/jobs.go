package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "jobs", urgency: supporting, weigh: weighJobs}) }

const (
	// peoplePerWorks is how many people one industrial lot makes the wares and the missing jobs for.
	peoplePerWorks = 24
	// homeToWorks is how near a home industry has to be for its people to work there, in tiles.
	homeToWorks = 28
)

const (
	rowOfWorks   = planning.Streets + "industrial 1,1-12,3\n"
	blockOfWorks = planning.Streets + "industrial 1,1-12,6\n"
)

// weighJobs zones industry in blocks of its own, for people who would mind having it next door. It goes by the
// town's size, and by where people are out of work, as they do not move house for a job.
func weighJobs(t *town) planning.Plan {
	if !t.choosy() || !t.zoning() || t.Count("residential") == 0 || t.streetsBehind() || t.sparePower() < t.blockDraw() || t.inBulk() && !t.improving() {
		return planning.Plan{}
	}
	works := t.All("industrial")
	growing := planning.Those(works, func(lot protocol.Outline) bool { return lot.Level < protocol.TopLevel })
	if jobless := planning.Uncovered(t.OutOfWork(), growing, homeToWorks); t.Calendar.Season != protocol.Winter && len(jobless) > 0 {
		middle := planning.MiddleOf(jobless, 2*homeToWorks).Centre()
		if n := planning.Within(jobless, homeToWorks, middle); n >= aFewBlocks/2 {
			return t.industryNear(middle, homeToWorks).Because("People in %s are out of work.", counted(n, "home"))
		}
	}
	if int32(len(works))*peoplePerWorks >= t.People || t.inBulk() {
		return planning.Plan{}
	}
	lots := t.All("residential")
	if distant := planning.Uncovered(lots, works, homeToWorks); len(distant) > 0 {
		lots = distant
	}
	return t.industryNear(planning.MiddleOf(lots, 2*homeToWorks).Centre(), planning.Far).
		Because("%d people want jobs and wares, and there are %s.", t.People, counted(int32(len(works)), "industrial lot"))
}

func (t *town) industryNear(middle protocol.Tile, reach int32) planning.Plan {
	lay := planning.Layout{Title: "Block of industry", Text: blockOfWorks, Least: 4}
	if t.Count("industrial") == 0 {
		lay.Text, lay.Least = rowOfWorks, 3
	}
	nuisance, commute := t.nuisance("industrial"), t.Walk(protocol.Square(middle, 3))
	lay.Where = func(inside protocol.Rect) int32 {
		centre := inside.Centre()
		if planning.Apart(centre, middle) > reach {
			return planning.Far
		}
		return 2*min(commute.At(centre), planning.Far/2) + nuisance(centre) + t.richness(inside)/2
	}
	return t.Stamp(lay)
}
