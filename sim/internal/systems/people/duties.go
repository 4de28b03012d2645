package people

import (
	"cmp"

	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// weighDuties scores the first kind of work that is available. Everyone idle asks once a second, so a duty
// is looked into only if it may apply.
func (c *Systems) weighDuties(m *chooser) {
	choice := &c.r.Choice
	switch {
	case m.load.Amount > 0 && c.weighDelivery(m):
	case sickness.Has(c.w, m.p):
		m.choice.Idle.Reason = protocol.TooSick
		c.weigh(m, protocol.OptionRest, choice.Work, c.sickbed(m))
	case c.lacksFirewood(m) && c.weigh(m, protocol.OptionHaul, choice.Deliver, c.fetchFuel(m, c.w.Homes.Of(m.p))):
	case c.wishesForOuting(m) && c.weigh(m, protocol.OptionVisit, choice.Work, c.outing(m)):
	case !c.mayWork(m.p):
		m.choice.Idle.Reason = c.w.Labours.At(m.p).Unhired
	case c.weighJob(m):
	default:
		c.weighErrands(m)
	}
}

// weighDelivery reports whether someone's load has anywhere to go. If not, they drop it.
func (c *Systems) weighDelivery(m *chooser) bool {
	if c.weigh(m, protocol.OptionDeliver, c.r.Choice.Deliver, c.delivery(m)) {
		return true
	}
	m.drops, m.load = true, world.Load{}
	return false
}

// weighJob reports whether someone has a job with something to do, and otherwise notes why not.
func (c *Systems) weighJob(m *chooser) bool {
	if c.w.Jobs.Of(m.p) == 0 {
		m.choice.Idle = protocol.Status{Reason: c.w.Labours.At(m.p).Unhired}
		return false
	}
	var work world.Task
	work, m.choice.Idle = c.job(m)
	return c.weigh(m, protocol.OptionWork, c.r.Choice.Work, work)
}

// weighErrands scores building, or else supplying a lot that comes before it, and hauling.
func (c *Systems) weighErrands(m *chooser) {
	w, errandRange := c.w, c.errandRange(m)
	if w.Offering(world.SiteWork).MayHaveWithin(errandRange) || w.Offering(world.UrgentWant).MayHaveWithin(errandRange) {
		building, urgent := c.buildingErrand(m, errandRange), c.urgentErrand(m, errandRange)
		if site := cmp.Or(building.To, building.Venue); urgent.To != 0 && (site == 0 || w.OwnPrecedence(urgent.To) > w.PrecedenceOf(site)) {
			building = urgent
		}
		c.weigh(m, protocol.OptionBuild, c.r.Choice.Build, building)
	}
	c.weigh(m, protocol.OptionHaul, c.r.Choice.Haul, c.haulingErrand(m, errandRange))
}
