package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// leavesToLocals reports whether someone far from a lot leaves its supply to those who live near it,
// because the good is near it too. Whoever takes an errand keeps everyone else from it, so the lot would
// otherwise wait out a long walk with a full store next door. In case the neighbours are all busy, the
// lot is open to everyone for one town step in each period of the rule locals_first.
func (c *Systems) leavesToLocals(m *chooser, lot world.Place, g protocol.GoodID) bool {
	w, period := c.w, c.r.Work.LocalsFirst
	around := spatial.Query{From: w.Centre(lot), Region: m.region, Within: nav.Tiles(c.r.Work.Errand)}
	return period > 0 && w.Tick%period >= world.TownStep && nav.Distance(m.at, around.From) > around.Within &&
		w.Nearest(w.Offering(world.SpareOf(g)), around) != 0 && w.Nearest(w.Offering(world.Dwelling), around) != 0
}
