// Package colony is the systems that make people live and work: one file each,
// run in the order of the schedule in package sim. It imports world and
// census.
package colony

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// TownStep is the interval of the systems that look at the colony as a whole.
// Each person also reviews their own situation this often, in a tick of their own.
const TownStep = protocol.TicksPerSecond

// Colony runs the systems on a world. Its other fields are scratch space:
// nothing in them carries over from one tick to the next.
type Colony struct {
	w *world.World
	r *rules.Rules

	census    *census.Census
	vacancies vacancies
	trips     []trip
	searchers []*nav.Searcher
	planned   int64
	due       []world.Place
}

// New returns the systems of a world, which plan routes on one goroutine.
func New(w *world.World, count *census.Census) *Colony {
	return &Colony{w: w, r: w.Rules, census: count, searchers: make([]*nav.Searcher, 1)}
}
