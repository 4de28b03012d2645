package people

import (
	"cmp"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
)

// neighbourhood is the width in tiles of the rings within which a town's sites count as equally near.
const neighbourhood = 8

// siteOrder ranks a site for one person: by its precedence, and then by the ring around them that it is in.
type siteOrder struct {
	site       world.Place
	precedence world.Precedence
	ring       nav.Cost
}

func (c *Systems) comesBefore(a, b siteOrder) bool {
	order := cmp.Or(cmp.Compare(b.precedence, a.precedence), cmp.Compare(a.ring, b.ring))
	return b.site == 0 || order < 0 || order == 0 && c.w.CompareSites(a.site, b.site) < 0
}

// firstSite returns the site to work on, of those within errandRange that have work to be done and pass both a quick test and a
// dear one. A small colony keeps to the queue. In a town, people take the nearest of the highest
// precedence, as otherwise all would walk past the work at their doors to the head of the queue.
func (c *Systems) firstSite(m *chooser, errandRange spatial.Query, maySuit, suits func(world.Place) bool) world.Place {
	w := c.w
	sites := w.Offering(world.SiteWork)
	if sites.Len() == 0 {
		return 0
	}
	ring := nav.AnyDistance
	if w.PeopleOf(m.region) > c.r.Work.FarLookers {
		ring = nav.Tiles(neighbourhood)
	}
	first := func(passes func(world.Place) bool) world.Place {
		var best siteOrder
		for site := range sites.Around(errandRange) {
			next := siteOrder{site, w.PrecedenceOf(site), nav.Distance(m.at, w.Centre(site)) / ring}
			if !w.IsRemote(site) && c.comesBefore(next, best) && maySuit(site) && passes(site) {
				best = next
			}
		}
		return best.site
	}
	// Measuring a way is dear, and the site that looks best nearly always will do.
	likeliest := first(func(site world.Place) bool { return w.Reaches(m.region, site) })
	if likeliest == 0 {
		return 0
	}
	ruler := w.Ruler(errandRange)
	defer ruler.Close()
	if w.FindsWith(&ruler, errandRange, likeliest) && suits(likeliest) {
		return likeliest
	}
	return first(func(site world.Place) bool {
		return site != likeliest && w.FindsWith(&ruler, errandRange, site) && suits(site)
	})
}

// buildingErrand returns a task to build at a site, or to fetch a material that it lacks from any
// distance.
func (c *Systems) buildingErrand(m *chooser, errandRange spatial.Query) (task world.Task) {
	w := c.w
	maySuit := func(site world.Place) bool {
		for g := range c.r.GoodCount() {
			if w.KindOf(site).Cost[g] > 0 && c.mayFetch(m, g, site) > 0 {
				return true
			}
		}
		return w.HasMaterials(site)
	}
	c.firstSite(m, errandRange, maySuit, func(site world.Place) bool {
		if w.HasMaterials(site) {
			task = c.buildAt(m, site)
			return true
		}
		for g := range c.r.GoodCount() {
			if fetch := c.fetch(m, g, site, m.near()); fetch.Purpose != world.Undecided {
				task = fetch
				return true
			}
		}
		return false
	})
	if task.Purpose == world.Fetch {
		load := min(c.r.People.Carry, w.Spare(task.From, task.Good), w.Allowance(m.region, task.To, task.Good))
		task.Extra = c.addStretch(m, &task, load)
	}
	return task
}

// buildAt returns a task to build at a site. Builders spread out around it, and each returns to the
// same spot every time.
func (c *Systems) buildAt(m *chooser, site world.Place) world.Task {
	task := c.visit(m, site, world.Task{Purpose: world.Build, Venue: site})
	if c.w.KindOf(site).LongerSide() > 1 {
		access := c.w.AccessOf(site)
		roll := dice.Roll(c.w.Settings.Seed, 0, uint64(m.p)+uint64(site), dice.Standing)
		if spot := access.Tile(roll.Below(access.Len())); c.w.Grid.Region(spot) == m.region {
			task.Goal = spot
		}
	}
	return task
}
