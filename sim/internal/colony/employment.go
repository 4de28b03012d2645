package colony

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Employment moves each worker to the job nearest their home that outranks
// their own, and keeps a share of hands free for building and hauling.
func (c *Colony) Employment() {
	w := c.w
	c.due = c.due[:0]
	c.vacancies.reset(w.Places.Slots())
	for place := range ecs.Query(w.Buildings) {
		if w.Finished(place) && w.JobsAt(place) > 0 {
			c.due = append(c.due, place)
		}
	}
	c.passWantsUpstream()
	for _, place := range c.due {
		c.advertise(place)
	}
	overPeople(c, c.hiring)
	for p := range c.hiring.Intents() {
		var a applicant
		c.apply(&a, *p)
		if better, why := c.review(&a); better != 0 {
			c.hire(&a, better)
		} else if why != protocol.OK {
			c.resign(&a, why)
		}
	}
}

// findApplicants lists those who would take or leave a job as things stand.
func (c *Colony) findApplicants(s crew.Slice, movers []world.Person) []world.Person {
	w := c.w
	var a applicant
	for p := range w.PeopleIn(s) {
		c.apply(&a, p)
		better, why := c.review(&a)
		switch {
		case better == 0 && (why == protocol.OK || a.job == 0 && why == w.Labours.At(p).Unhired):
		case w.Tasks.At(p).Purpose == world.Leave:
		case better != 0 || a.job != 0:
			movers = append(movers, p)
		default:
			w.LayOff(p, why)
		}
	}
	return movers
}

// passWantsUpstream makes wanted whatever the maker of a wanted good stands idle for.
func (c *Colony) passWantsUpstream() {
	wanted := &c.census.Wanted
	for changed := true; changed; {
		changed = false
		for _, place := range c.due {
			if s := c.w.Buildings.Get(place).Status; s.Reason == protocol.NeedsInputs && wanted[c.w.KindOf(place).Product] && !wanted[s.Good] {
				wanted[s.Good], changed = true, true
			}
		}
	}
}

// applicant is one person in a round of hiring.
type applicant struct {
	p         world.Person
	stage     protocol.Stage
	home, job world.Place
	locality  *census.Locality
	commute   world.Query // from their home, or where they are if they have none
	foodOnly  bool        // retired, and working only because food is short
}

func (c *Colony) apply(a *applicant, p world.Person) {
	w, at := c.w, c.w.Positions.At(p).Tile
	a.p, a.stage, a.home, a.job, a.locality = p, w.Identities.At(p).Stage, w.Homes.Of(p), w.Jobs.Of(p), c.census.At(at)
	a.foodOnly = a.stage == protocol.Retired && a.locality.Adults > 0
	if a.home != 0 {
		at = w.Centre(a.home)
	}
	a.commute.From, a.commute.Region, a.commute.Within = at, a.locality.Region, nav.Tiles(c.r.Work.Commute)
}

// review changes nothing. It returns the job that someone should move to, or
// else why they should have none; OK if they keep their own.
func (c *Colony) review(a *applicant) (better world.Place, why protocol.Reason) {
	employed, quota := a.locality.Employed, c.quota(a.locality)
	switch {
	case a.stage == protocol.Child:
		return 0, protocol.TooYoung
	case a.stage == protocol.Retired && !c.eldersWork(a.locality):
		return 0, protocol.TooOld
	case c.canKeepJob(a):
		if employed > quota {
			return 0, protocol.KeptFree
		}
		return c.vacancyAbove(a, c.vacancies.held[ecs.Index(a.job)]), protocol.OK
	case employed < quota, employed == quota && a.job != 0:
		return c.vacancyAbove(a, 0), protocol.NoVacancy
	case len(c.vacancies.used) > 0:
		return 0, protocol.KeptFree
	default:
		return 0, protocol.NoVacancy
	}
}

func (c *Colony) canKeepJob(a *applicant) bool {
	w := c.w
	return a.job != 0 && c.vacancies.held[ecs.Index(a.job)] != closed && w.Reaches(a.locality.Region, a.job) &&
		(!a.foodOnly || w.KindOf(a.job).Feeding != rules.MakesNoFood) &&
		(a.home == 0 || nav.Distance(a.commute.From, w.Centre(a.job)) <= a.commute.Within)
}

// vacancyAbove returns the nearest open job of the highest rank that beats own.
func (c *Colony) vacancyAbove(a *applicant, own rank) world.Place {
	if a.foodOnly {
		own = max(own, ranksWithoutFood)
	}
	for _, r := range slices.Backward(c.vacancies.used) {
		if r <= own {
			break
		}
		if better := c.w.Nearest(&c.vacancies.byRank[r], a.commute); better != 0 {
			return better
		}
	}
	return 0
}

func (c *Colony) resign(a *applicant, why protocol.Reason) {
	if a.job != 0 {
		a.locality.Employed--
		c.withdraw(a.job)
		defer c.advertise(a.job)
	}
	c.w.LayOff(a.p, why)
}

func (c *Colony) hire(a *applicant, job world.Place) {
	c.resign(a, protocol.OK)
	c.withdraw(job)
	c.w.Jobs.Link(a.p, job)
	c.advertise(job)
	a.locality.Employed++
	if status := &c.w.Buildings.Get(job).Status; status.Reason == protocol.NoWorkers {
		*status = protocol.Status{}
	}
}

// eldersWork reports whether the retired have to lend a hand.
func (c *Colony) eldersWork(l *census.Locality) bool { return l.Adults == 0 || c.w.Policy.FoodShort }

// quota returns how many in a locality may hold a job. Someone alone leaves
// their job to build, unless they must first grow food.
func (c *Colony) quota(l *census.Locality) int32 {
	workforce := l.Adults
	if c.eldersWork(l) {
		workforce += l.Elders
	}
	if workforce == 1 && (!l.Building || c.w.Policy.FoodShort && l.Growing) {
		return 1
	}
	return workforce - c.census.FreeHands(workforce)
}

func (c *Colony) mayWork(p world.Person) bool {
	stage := c.w.Identities.At(p).Stage
	return stage == protocol.Adult || stage == protocol.Retired && c.w.Labours.At(p).Unhired != protocol.TooOld
}
