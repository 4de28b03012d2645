package people

import (
	"math"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// addStretch extends a task that supplies a tile site to the longest run of like sites beyond it that
// the rest of a load is enough for. It returns how much they take.
func (c *Systems) addStretch(m *chooser, task *world.Task, load protocol.Amount) (taken protocol.Amount) {
	w := c.w
	if w.KindOf(task.To).Shape != protocol.ShapeTile {
		return 0
	}
	for heading := range nav.Directions {
		run, needed := spatial.Stretch{First: w.Centre(task.To).Add(heading.Offset()), Heading: heading}, protocol.Amount(0)
		for t := run.First; run.Length < math.MaxUint8; t = t.Add(heading.Offset()) {
			site := w.Occupant(t)
			if !c.isFreeTile(site, task) || !w.Reaches(m.region, site) || task.Amount+needed+w.Room(site, task.Good) > load {
				break
			}
			run.Length++
			needed += w.Room(site, task.Good)
		}
		if run.Length > task.Stretch.Length {
			task.Stretch, taken = run, needed
		}
	}
	return taken
}

// isFreeTile reports whether a site is like the one that a task supplies, and waits for the same good.
func (c *Systems) isFreeTile(site world.Place, task *world.Task) bool {
	w := c.w
	return site != 0 && w.KindOf(site) == w.KindOf(task.To) && w.Offers(site, world.SiteWork) &&
		w.Room(site, task.Good) > 0 && w.PrecedenceOf(site) >= w.PrecedenceOf(task.To)
}

// stretchIsFree reports whether nobody has taken any of the tiles that a new task is for.
func (c *Systems) stretchIsFree(task *world.Task) bool {
	for t := range task.Stretch.Tiles() {
		if !c.isFreeTile(c.w.Occupant(t), task) {
			return false
		}
	}
	return task.To == 0 || !c.w.InStretch(task.To)
}

// continueStretch follows a delivery or a spell of building at a tile site. Whoever brings a tile its
// last material builds it, and then takes the rest of the load to the next.
func (c *Systems) continueStretch(p world.Person, site world.Place, done *world.Task) {
	w := c.w
	if w.KindOf(site).Shape != protocol.ShapeTile {
		return
	}
	m := c.chooser(p)
	if w.NeedsBuilder(site) {
		task := c.buildAt(&m, site)
		task.Good, task.Stretch = done.Good, done.Stretch
		c.start(p, &task)
		return
	}
	for rest := done.Stretch; rest.Length > 0 && m.load.Amount > 0 && m.load.Good == done.Good; rest = rest.Rest() {
		if next := w.Occupant(rest.First); w.Sites.Get(next) != nil && w.Room(next, done.Good) > 0 && w.Reaches(m.region, next) {
			task := c.deliverTo(&m, next)
			task.Stretch = rest.Rest()
			c.start(p, &task)
			return
		}
	}
}
