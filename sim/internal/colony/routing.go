package colony

import (
	"sync"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
)

// fewestRoutesEach is the least work that repays starting a goroutine.
const fewestRoutesEach = 4

// SetWorkers sets how many goroutines may plan routes. It changes no outcome.
func (c *Colony) SetWorkers(n int) { c.searchers = make([]*nav.Searcher, n) }

// Routing plans the way for everyone who has a goal and no path. Each worker
// reads the grid and writes only the routes of its own share of people.
func (c *Colony) Routing() {
	w := c.w
	c.lost = c.lost[:0]
	for p, row := range ecs.Query3(w.Tasks, w.Routes, w.Positions) {
		if row.A.EnRoute() && row.B.Path.Empty() && row.C.Tile != row.A.Goal {
			c.lost = append(c.lost, p)
		}
	}
	if workers := min(len(c.searchers), len(c.lost)/fewestRoutesEach); workers > 1 {
		c.routeInParallel(workers)
	} else if len(c.lost) > 0 {
		c.route(0, c.lost)
	}
}

func (c *Colony) routeInParallel(workers int) {
	var group sync.WaitGroup
	for i := range workers {
		group.Go(func() { c.route(i, c.lost[i*len(c.lost)/workers:(i+1)*len(c.lost)/workers]) })
	}
	group.Wait()
}

func (c *Colony) route(worker int, people []world.Person) {
	w := c.w
	if c.searchers[worker] == nil {
		c.searchers[worker] = nav.NewSearcher(w.Grid)
	}
	for _, p := range people {
		steps, _ := c.searchers[worker].Route(w.Positions.Get(p).Tile, w.Tasks.Get(p).Goal) // a goal is always in reach
		w.Routes.Get(p).Path = nav.NewPath(steps)
	}
}
