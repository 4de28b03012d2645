package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// rank orders jobs: food first when it is short, then by priority, then the
// first job of a workplace before its others, then what is short.
// The last two do not count for lots, which fill nearest first.
// Zero is no job, or one at a workplace that has stopped.
type rank int32

const (
	priorities = rank(protocol.MaxPriority - protocol.MinPriority + 1)
	ranks      = 1 + (rank(rules.MakesFood)+1)*priorities*4
)

// vacancies files the open jobs by rank during one round of hiring.
type vacancies struct {
	byRank  [ranks]world.Directory
	highest rank
}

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

func (c *Colony) review(p world.Person, stage protocol.Stage, at protocol.Tile) {
	w, l := c.w, c.census.At(at)
	job := w.Jobs.Of(p)
	commute := world.Query{From: at, Region: l.Region, Within: nav.Tiles(c.r.Work.Commute)}
	home := w.Homes.Of(p)
	if home != 0 {
		commute.From = w.Centre(home)
	}
	resign := func(why protocol.Reason) {
		if job != 0 {
			l.Employed--
			c.withdraw(job)
			defer c.advertise(job)
		}
		c.w.LayOff(p, why)
	}
	switch {
	case stage == protocol.Child:
		resign(protocol.TooYoung)
		return
	case stage == protocol.Retired && !c.eldersWork(l):
		resign(protocol.TooOld)
		return
	case job == 0, w.Buildings.Get(job).Paused, !w.Reaches(l.Region, job), home != 0 && nav.Distance(commute.From, w.Centre(job)) > commute.Within:
		resign(protocol.NoVacancy)
	case l.Employed > c.quota(l):
		resign(protocol.KeptFree)
		return
	}

	job = w.Jobs.Of(p)
	own := rank(0)
	if job != 0 && (w.Lots.Get(job) != nil || c.ranLately(w.Buildings.Get(job))) {
		own = c.rankOf(job, len(w.Jobs.At(job)) == 1)
	}
	if job == 0 && l.Employed >= c.quota(l) {
		if c.vacancies.highest > 0 {
			w.Labours.Get(p).Unhired = protocol.KeptFree
		}
		return
	}
	for r := c.vacancies.highest; r > own; r-- {
		if better := w.Nearest(&c.vacancies.byRank[r], commute); better != 0 {
			resign(protocol.OK)
			c.withdraw(better)
			w.Jobs.Link(p, better)
			if status := &w.Buildings.Get(better).Status; status.Reason == protocol.NoWorkers {
				*status = protocol.Status{}
			}
			c.advertise(better)
			l.Employed++
			return
		}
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

func (c *Colony) rankOf(place world.Place, first bool) rank {
	r := rank(c.w.Buildings.Get(place).Priority - protocol.MinPriority)
	if c.w.Policy.FoodShort {
		r += rank(c.w.KindOf(place).Feeding) * priorities
	}
	for _, ahead := range [...]bool{first, c.census.Wanted[c.w.KindOf(place).Product]} {
		if r *= 2; ahead && c.w.Lots.Get(place) == nil {
			r++
		}
	}
	return r + 1
}

// advertise files a workplace's next job if it has one. withdraw must come
// before any change to its workers, and undoes it.
func (c *Colony) advertise(place world.Place) {
	w := c.w
	hires := w.Lots.Get(place) != nil || runs(w.Buildings.Get(place).Status)
	if workers := int32(len(w.Jobs.At(place))); hires && workers < w.JobsAt(place) {
		r := c.rankOf(place, workers == 0)
		w.Enlist(&c.vacancies.byRank[r], place)
		c.vacancies.highest = max(c.vacancies.highest, r)
	}
}

func (c *Colony) withdraw(place world.Place) {
	c.w.Delist(&c.vacancies.byRank[c.rankOf(place, len(c.w.Jobs.At(place)) == 0)], place)
}
