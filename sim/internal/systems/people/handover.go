package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// homesAsked bounds the search for someone to hand an errand to.
const homesAsked = 64

// handOver gives a fetch for a site in a town to someone idle beside the goods, if those are far away.
// The site then waits for one long walk instead of two. It returns that person's decision.
func (c *Systems) handOver(d *decision) (theirs decision, handed bool) {
	w, task := c.w, &d.task
	if task.Purpose != world.Fetch || d.choice.Chosen != protocol.OptionBuild || w.Finished(task.To) {
		return theirs, false
	}
	region, errand := c.regionOf(d.p), nav.Tiles(c.r.Work.Errand)
	if nav.Distance(w.Positions.At(d.p).Tile, task.Goal) <= errand || w.PeopleOf(region) <= c.r.Work.FarLookers {
		return theirs, false
	}
	p := c.idlePersonNear(spatial.Query{From: task.Goal, Region: region, Within: errand})
	if p == 0 {
		return theirs, false
	}
	m := c.chooser(p)
	return decision{p: p, choice: d.choice, task: c.visit(&m, task.From, *task)}, true
}

// idlePersonNear returns someone free to work who lives and is within a query's range, or zero.
func (c *Systems) idlePersonNear(q spatial.Query) world.Person {
	w, asked := c.w, 0
	for home := range w.Offering(world.Dwelling).Around(q) {
		for _, p := range w.Homes.At(home) {
			idle := isIdle(w.Tasks.At(p).Purpose) && w.Jobs.Of(p) == 0 && w.Loads.At(p).Amount == 0 && c.mayWork(p) && !sickness.Has(w, p)
			if idle && c.regionOf(p) == q.Region && w.DistanceToTile(q, w.Positions.At(p).Tile) <= q.Within {
				return p
			}
		}
		asked++
		if asked == homesAsked {
			break
		}
	}
	return 0
}
