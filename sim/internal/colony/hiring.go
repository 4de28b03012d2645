package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// rank orders jobs: food first when it is short, then by priority, then the
// first job of a workplace before its others, then what a site is short of.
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

// Hiring moves each worker to the nearest job that outranks their own, and
// keeps a share of hands free for building and hauling.
func (c *Colony) Hiring() {
	w := c.w
	c.vacancies.highest, c.due = 0, c.due[:0]
	for place, b := range ecs.Query(w.Buildings) {
		if c.r.Kinds[b.Kind].Jobs > 0 && w.Finished(place) {
			c.due = append(c.due, place)
			c.advertise(place)
		}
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

func (c *Colony) review(p world.Person, stage protocol.Stage, at protocol.Tile) {
	w, l := c.w, c.localityAt(at)
	job := w.Jobs.Of(p)
	resign := func(why protocol.Reason) {
		if job != 0 {
			l.employed--
			c.withdraw(job)
			defer c.advertise(job)
		}
		c.layOff(p, why)
	}
	switch {
	case stage == protocol.Child:
		resign(protocol.TooYoung)
		return
	case stage == protocol.Retired && !c.eldersWork(l):
		resign(protocol.TooOld)
		return
	case job != 0 && (w.Buildings.Get(job).Paused || !w.Reaches(l.region, job)), job == 0:
		resign(protocol.NoVacancy)
	case l.employed > c.quota(l):
		resign(protocol.KeptFree)
		return
	}

	job = w.Jobs.Of(p)
	own := rank(0)
	if job != 0 && c.ranLately(w.Buildings.Get(job)) {
		own = c.rankOf(job, len(w.Jobs.At(job)) == 1)
	}
	if job == 0 && l.employed >= c.quota(l) {
		if c.vacancies.highest > 0 {
			w.Labours.Get(p).Unhired = protocol.KeptFree
		}
		return
	}
	for r := c.vacancies.highest; r > own; r-- {
		if better := w.Nearest(&c.vacancies.byRank[r], world.Query{From: at, Region: l.region}); better != 0 {
			resign(protocol.OK)
			c.withdraw(better)
			w.Jobs.Link(p, better)
			w.Buildings.Get(better).Status = protocol.Status{}
			c.advertise(better)
			l.employed++
			return
		}
	}
}

// eldersWork reports whether the retired have to lend a hand.
func (c *Colony) eldersWork(l *locality) bool { return l.adults == 0 || c.w.Policy.FoodShort }

// quota returns how many in a locality may hold a job. Someone alone leaves
// their job to build, unless they must first grow food.
func (c *Colony) quota(l *locality) int32 {
	workforce := l.adults
	if c.eldersWork(l) {
		workforce += l.elders
	}
	if workforce == 1 && (!l.building || c.w.Policy.FoodShort && l.growing) {
		return 1
	}
	return workforce - max(workforce*c.r.Work.FreeHandsPercent/100, 1)
}

func (c *Colony) mayWork(p world.Person) bool {
	stage := c.w.Identities.Get(p).Stage
	return stage == protocol.Adult || stage == protocol.Retired && c.w.Labours.Get(p).Unhired != protocol.TooOld
}

func (c *Colony) layOff(p world.Person, why protocol.Reason) {
	labour := c.w.Labours.Get(p)
	labour.Effort, labour.Unhired = 0, why
	c.w.Jobs.Unlink(p)
}

func (c *Colony) rankOf(place world.Place, first bool) rank {
	r := rank(c.w.Buildings.Get(place).Priority - protocol.MinPriority)
	if c.w.Policy.FoodShort {
		r += rank(c.w.KindOf(place).Feeding) * priorities
	}
	for _, ahead := range [...]bool{first, c.census.wanted[c.w.KindOf(place).Product]} {
		if r *= 2; ahead {
			r++
		}
	}
	return r + 1
}

// advertise files a workplace's next job if it has one. withdraw must come
// before any change to its workers, and undoes it.
func (c *Colony) advertise(place world.Place) {
	w := c.w
	if workers := int32(len(w.Jobs.At(place))); workers < w.KindOf(place).Jobs && runs(w.Buildings.Get(place).Status) {
		r := c.rankOf(place, workers == 0)
		w.Enlist(&c.vacancies.byRank[r], place)
		c.vacancies.highest = max(c.vacancies.highest, r)
	}
}

func (c *Colony) withdraw(place world.Place) {
	c.w.Delist(&c.vacancies.byRank[c.rankOf(place, len(c.w.Jobs.At(place)) == 0)], place)
}
