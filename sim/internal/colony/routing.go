package colony

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
)

// Routing plans the way for everyone who has a goal and no path, once the step
// that they are taking is over.
func (c *Colony) Routing() {
	overPeople(c, c.routing)
	for p := range c.routing.Intents() {
		c.retarget(*p)
		c.route(0, *p)
	}
}

// Trips returns how many routes have been planned.
func (c *Colony) Trips() (trips int64) {
	for i := range c.desks {
		trips += c.desks[i].trips
	}
	return trips
}

func (c *Colony) planRoutes(s crew.Slice, detours []world.Person) []world.Person {
	for p := range c.w.Stirred(s) {
		if c.route(s.Worker, p) {
			detours = append(detours, p)
		}
	}
	return detours
}

func (c *Colony) route(worker int, p world.Person) (detour bool) {
	w := c.w
	position, task, route := w.Positions.Get(p), w.Tasks.Get(p), w.Routes.Get(p)
	if position.Left > 0 || !task.EnRoute() || !route.Path.Empty() || position.Tile == task.Goal {
		return false
	}
	c.desks[worker].trips++
	steps, _ := c.searcher(worker).Route(position.Tile, task.Goal) // a goal is always in reach
	route.Path = nav.NewPath(steps)
	return isDetour(task, position.Tile, len(steps))
}

func (c *Colony) searcher(worker int) *nav.Searcher {
	d := &c.desks[worker]
	if d.searcher == nil {
		d.searcher = nav.NewSearcher(c.w.Grid)
	}
	return d.searcher
}
