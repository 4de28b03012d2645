package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Employment moves each worker to the job nearest their home that outranks
// their own, and keeps a share of hands free for building and hauling.
func (c *Colony) Employment() {
	w := c.w
	c.vacancies.highest, c.due = 0, c.due[:0]
	for place := range ecs.Query(w.Buildings) {
		if w.Finished(place) && w.JobsAt(place) > 0 {
			c.due = append(c.due, place)
		}
	}
	c.passWantsUpstream()
	for _, place := range c.due {
		c.advertise(place)
	}
	for p, row := range ecs.Query3(w.Identities, w.Positions, w.Tasks) {
		if row.C.Purpose != world.Leave {
			c.review(p, row.A.Stage, row.B.Tile)
		}
	}
	for _, place := range c.due {
		c.withdraw(place)
	}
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
	p        world.Person
	locality *census.Locality
	commute  world.Query // from their home, or where they are if they have none
	foodOnly bool        // retired, and working only because food is short
}

func (c *Colony) review(p world.Person, stage protocol.Stage, at protocol.Tile) {
	w := c.w
	a := applicant{p: p, locality: c.census.At(at)}
	a.foodOnly = stage == protocol.Retired && a.locality.Adults > 0
	a.commute = world.Query{From: at, Region: a.locality.Region, Within: nav.Tiles(c.r.Work.Commute)}
	if home := w.Homes.Of(p); home != 0 {
		a.commute.From = w.Centre(home)
	}
	switch {
	case stage == protocol.Child:
		c.resign(&a, protocol.TooYoung)
	case stage == protocol.Retired && !c.eldersWork(a.locality):
		c.resign(&a, protocol.TooOld)
	case !c.canKeepJob(&a):
		if c.resign(&a, protocol.NoVacancy); a.locality.Employed < c.quota(a.locality) {
			c.seekBetter(&a)
		} else if c.vacancies.highest > 0 {
			w.Labours.Get(p).Unhired = protocol.KeptFree
		}
	case a.locality.Employed > c.quota(a.locality):
		c.resign(&a, protocol.KeptFree)
	default:
		c.seekBetter(&a)
	}
}

func (c *Colony) canKeepJob(a *applicant) bool {
	w, job := c.w, c.w.Jobs.Of(a.p)
	return job != 0 && !w.Buildings.Get(job).Paused && w.Reaches(a.locality.Region, job) &&
		(!a.foodOnly || w.KindOf(job).Feeding != rules.MakesNoFood) &&
		(w.Homes.Of(a.p) == 0 || nav.Distance(a.commute.From, w.Centre(job)) <= a.commute.Within)
}

func (c *Colony) resign(a *applicant, why protocol.Reason) {
	if job := c.w.Jobs.Of(a.p); job != 0 {
		a.locality.Employed--
		c.withdraw(job)
		defer c.advertise(job)
	}
	c.w.LayOff(a.p, why)
}

func (c *Colony) seekBetter(a *applicant) {
	w, own := c.w, rank(0)
	if job := w.Jobs.Of(a.p); job != 0 && (w.Lots.Get(job) != nil || c.ranLately(w.Buildings.Get(job))) {
		own = c.rankOf(job, len(w.Jobs.At(job)) == 1)
	}
	if a.foodOnly {
		own = max(own, ranksWithoutFood)
	}
	for r := c.vacancies.highest; r > own; r-- {
		better := w.Nearest(&c.vacancies.byRank[r], a.commute)
		if better == 0 {
			continue
		}
		c.resign(a, protocol.OK)
		c.withdraw(better)
		w.Jobs.Link(a.p, better)
		c.advertise(better)
		a.locality.Employed++
		if status := &w.Buildings.Get(better).Status; status.Reason == protocol.NoWorkers {
			*status = protocol.Status{}
		}
		return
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
	stage := c.w.Identities.Get(p).Stage
	return stage == protocol.Adult || stage == protocol.Retired && c.w.Labours.Get(p).Unhired != protocol.TooOld
}
