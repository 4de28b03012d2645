// Package colony is the systems that make people live and work: one file each,
// run in the order of the schedule in package sim. It imports world and what
// world imports.
package colony

import (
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

	census    census
	vacancies vacancies
	lost      []world.Person // in need of a route
	searchers []*nav.Searcher
	due       []world.Place
}

// New returns the systems of a world, which plan routes on one goroutine.
func New(w *world.World) *Colony {
	return &Colony{w: w, r: w.Rules, searchers: make([]*nav.Searcher, 1)}
}

// Survey rewrites the status of every workplace and site, as after an order.
func (c *Colony) Survey() {
	c.Census()
	c.Workplaces()
	c.Supply()
}
