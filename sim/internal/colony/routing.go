package colony

import (
	"sync"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
)

// fewestRoutesEach is the least work that repays starting a goroutine.
const fewestRoutesEach = 4

// trip is someone in need of a route.
type trip struct {
	person world.Person
	detour bool
}

// SetWorkers sets how many goroutines may plan routes. It changes no outcome.
func (c *Colony) SetWorkers(n int) { c.searchers = make([]*nav.Searcher, n) }

// Trips returns how many routes have been planned.
func (c *Colony) Trips() int64 { return c.planned }

// Routing plans the way for everyone who has a goal and no path. Each worker
// reads the grid and writes only the routes of its own share of people.
func (c *Colony) Routing() {
	w := c.w
	c.trips = c.trips[:0]
	for p, row := range ecs.Query3(w.Tasks, w.Routes, w.Positions) {
		if row.A.EnRoute() && row.B.Path.Empty() && row.C.Tile != row.A.Goal {
			c.trips = append(c.trips, trip{person: p})
		}
	}
	c.planned += int64(len(c.trips))
	if workers := min(len(c.searchers), len(c.trips)/fewestRoutesEach); workers > 1 {
		c.routeInParallel(workers)
	} else {
		c.route(0, c.trips)
	}
	for i, t := range c.trips {
		if t.detour {
			c.retarget(t.person)
			c.route(0, c.trips[i:i+1])
		}
	}
}

func (c *Colony) routeInParallel(workers int) {
	var group sync.WaitGroup
	for i := range workers {
		group.Go(func() { c.route(i, c.trips[i*len(c.trips)/workers:(i+1)*len(c.trips)/workers]) })
	}
	group.Wait()
}

func (c *Colony) route(worker int, trips []trip) {
	w := c.w
	for i, t := range trips {
		if from, task := w.Positions.Get(t.person).Tile, w.Tasks.Get(t.person); task.EnRoute() {
			steps, _ := c.searcher(worker).Route(from, task.Goal) // a goal is always in reach
			w.Routes.Get(t.person).Path, trips[i].detour = nav.NewPath(steps), isDetour(task, from, len(steps))
		}
	}
}

func (c *Colony) searcher(worker int) *nav.Searcher {
	if c.searchers[worker] == nil {
		c.searchers[worker] = nav.NewSearcher(c.w.Grid)
	}
	return c.searchers[worker]
}
