package people

import (
	"cmp"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Routing plans a route for everyone who has a goal and no path, once the step that they are taking is
// over. It is the last system in a tick to visit the woken people, so it also sets when each wakes next.
func (c *Systems) Routing() { overPeople(c, c.routing) }

// Trips returns how many routes have been planned.
func (c *Systems) Trips() (trips int64) {
	for i := range c.scratch {
		trips += c.scratch[i].trips
	}
	return trips
}

func (c *Systems) planRoutes(s crew.Slice, none []world.Person) []world.Person {
	w := c.w
	for _, p := range c.woken(s) {
		c.route(s.Worker, p)
		w.WakeAfter(ecs.Index(p), w.TicksUntilDue(p))
		if position := w.Positions.At(p); position.Stride == 0 && !w.Routes.At(p).Path.Empty() {
			w.SetStep(ecs.Index(p), position, 0)
		}
	}
	return none
}

func (c *Systems) route(worker int, p world.Person) {
	w := c.w
	position, task, route := w.Positions.At(p), w.Tasks.At(p), w.Routes.At(p)
	if position.Left(w.Tick) > 0 || !task.EnRoute() || !route.Path.Empty() || position.Tile == task.Goal {
		return
	}
	c.scratch[worker].trips++
	if task.Carted && w.Roads() != nil {
		route.Path = nav.NewPath(freight.Steps(w, c.searcher(worker), c.roadSearcher(worker), position.Tile, task.Goal))
		return
	}
	route.Path = c.path(c.searcher(worker), position.Tile, task)
}

// path follows a flow field if one leads to the goal, or into the room that it
// is in, and searches otherwise.
func (c *Systems) path(s *nav.Searcher, from protocol.Tile, task *world.Task) nav.Path {
	w := c.w
	if task.Purpose == world.Wander {
		return s.Stroll(from, task.Goal, w.StrollingPace())
	}
	place := c.placeAt(task)
	if field := w.FieldTo(place); field != nil {
		end, found := field.Lead(from)
		if found && end != from && (end == task.Goal || w.Occupant(end) == place && w.Occupant(task.Goal) == place) {
			steps, _ := s.Follow(field, from)
			return nav.NewPath(steps)
		}
	}
	return s.SetOut(from, task.Goal, w.ExpectedPace()) // A goal is always in reach.
}

// placeAt returns the building at a task's source, or zero. That is nearly always one that the task names, which
// saves the cache miss of looking at the map.
func (c *Systems) placeAt(task *world.Task) world.Place {
	w := c.w
	if place := cmp.Or(task.From, task.To, task.Venue); place != 0 && w.KindOf(place) != nil && w.Centre(place) == task.Source {
		return place
	}
	return w.Occupant(task.Source)
}

func (c *Systems) searcher(worker int) *nav.Searcher {
	d := &c.scratch[worker]
	if d.searcher == nil {
		d.searcher = nav.NewSearcher(c.w.Grid)
	}
	return d.searcher
}

func (c *Systems) roadSearcher(worker int) *nav.Searcher {
	d := &c.scratch[worker]
	if d.roadSearcher == nil {
		d.roadSearcher = nav.NewSearcher(c.w.Roads())
	}
	return d.roadSearcher
}
