// Package people holds the systems of a person's life, one to a file: arriving, ageing, needs,
// choosing a task, walking to it and carrying it out. They run in the order of the schedule in package
// sim. It imports world, census, crew, ranges, and the other subjects
// that give people something to do.
//
// A system that goes over people has two halves. The first runs on all workers in parallel. It reads
// the world, writes only to the person being processed, and records any other change as an intent. The
// second half applies the intents in order.
package people

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/ranges"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Systems runs the people of one world. Its fields besides the world are scratch
// space: nothing in them carries over from one tick to the next.
type Systems struct {
	w      *world.World
	r      *rules.Rules
	census *census.Census
	crew   *crew.Crew

	ageing, reconciling, tasks, routing, walking *crew.Pass[world.Person]
	needs                                        *crew.Pass[review]
	remoteness                                   *crew.Pass[world.Place]
	choice                                       *crew.Pass[decision]

	scratch      []workerScratch // by worker
	turn         Turn            // of the pass over needs
	volunteers   []volunteer
	unevenNeeds  []protocol.Need // derived from the rules
	longestPipes nav.Cost        // the same
	thresholds   []threshold     // by need; derived from the rules and the needs that are felt
	ranges       ranges.Ranges   // the same
}

// workerScratch is the memory that one worker uses in a pass.
type workerScratch struct {
	searcher, roadSearcher *nav.Searcher
	trips                  int64
	people                 [crew.SliceSize]world.Person
	slots                  [crew.SliceSize]int32
}

// woken lists the people of a slice who may need attention in this tick. The list is the worker's own until its next.
func (c *Systems) woken(s crew.Slice) []world.Person {
	return c.w.AppendWoken(c.scratch[s.Worker].people[:0], s)
}

// New returns the systems of a world.
func New(w *world.World, count *census.Census, workers *crew.Crew) *Systems {
	c := &Systems{w: w, r: w.Rules, census: count, crew: workers, unevenNeeds: unevenNeeds(w.Rules), longestPipes: longestPipes(w.Rules)}
	c.ageing, c.reconciling = crew.NewPass(c.findStageChanges), crew.NewPass(c.repairAll)
	c.needs, c.tasks, c.choice = crew.NewPass(c.reviewAll), crew.NewPass(c.attendTasks), crew.NewPass(c.decideAll)
	c.routing, c.walking, c.remoteness = crew.NewPass(c.planRoutes), crew.NewPass(c.walk), crew.NewPass(c.findMisjudged)
	return c
}

// overPeople runs the first half of a system.
func overPeople[Intent any](c *Systems, pass *crew.Pass[Intent]) {
	c.prepare()
	pass.Run(c.crew, c.w.People.Slots())
}

// prepare brings up to date all that the workers of a pass read.
func (c *Systems) prepare() {
	c.w.RefreshCaches()
	c.ranges, c.thresholds = ranges.Of(c.w), appendThresholds(c.thresholds[:0], c.w)
	for len(c.scratch) < c.crew.Size() {
		c.scratch = append(c.scratch, workerScratch{})
	}
}
