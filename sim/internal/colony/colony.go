// Package colony is the systems that make people live and work: one file each,
// run in the order of the schedule in package sim. It imports world, census and crew.
//
// A system that goes over people has two halves. The first runs on all workers,
// reads the world, writes only to the person in hand, and notes anything more as
// an intent. The second applies the intents in order.
package colony

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// TownStep is the interval of the systems that look at the colony as a whole.
// Each person also reviews their own situation this often.
const TownStep = protocol.TicksPerSecond

// Colony runs the systems on a world. Its other fields are scratch space:
// nothing in them carries over from one tick to the next.
type Colony struct {
	w      *world.World
	r      *rules.Rules
	census *census.Census
	crew   *crew.Crew

	ageing, hiring, reconciling, tasks *crew.Pass[world.Person]
	walking                            *crew.Pass[world.Person]
	routing                            *crew.Pass[detour]
	needs                              *crew.Pass[resolve]
	choice                             *crew.Pass[decision]

	desks     []desk // by worker
	vacancies vacancies
	due       []world.Place
}

// desk is one worker's own.
type desk struct {
	searcher *nav.Searcher
	trips    int64
	_        [48]byte // keeps the next off its cache line
}

// New returns the systems of a world.
func New(w *world.World, count *census.Census, workers *crew.Crew) *Colony {
	c := &Colony{w: w, r: w.Rules, census: count, crew: workers}
	c.ageing, c.hiring, c.reconciling = crew.NewPass(c.findBirthdays), crew.NewPass(c.findApplicants), crew.NewPass(c.repair)
	c.needs, c.tasks, c.choice = crew.NewPass(c.takeStock), crew.NewPass(c.attendTasks), crew.NewPass(c.decideAll)
	c.routing, c.walking = crew.NewPass(c.planRoutes), crew.NewPass(c.walk)
	return c
}

// overPeople runs the first half of a system.
func overPeople[Intent any](c *Colony, pass *crew.Pass[Intent]) {
	c.w.Settle()
	for len(c.desks) < c.crew.Size() {
		c.desks = append(c.desks, desk{})
	}
	pass.Run(c.crew, c.w.People.Slots())
}
