package economy

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Employment moves each worker to the nearest open job of the highest rank, if that outranks their
// own. It keeps a share of the workforce free for building and hauling.
func (e *Systems) Employment() {
	w := e.w
	w.RefreshCaches()
	e.passWantsUpstream()
	e.listVacancies()
	e.hiring.Run(e.crew, w.People.Slots())
	e.settleApplications()
}

// findApplicants lists those who would take or leave a job as things stand.
func (e *Systems) findApplicants(s crew.Slice, movers []application) []application {
	w := e.w
	var a applicant
	for p := range w.PeopleIn(s) {
		e.loadApplicant(&a, p)
		better, why := e.review(&a)
		switch {
		case better == 0 && (why == protocol.OK || a.job == 0 && why == w.Labours.At(p).Unhired):
		case w.PurposeOf(p) == world.Leave:
		case better != 0 || a.job != 0:
			movers = append(movers, e.apply(&a, better))
		default:
			w.LayOff(p, why)
		}
	}
	return movers
}

// passWantsUpstream marks a good as wanted if a workplace that makes a wanted good is idle for lack of
// it.
func (e *Systems) passWantsUpstream() {
	e.due = e.due[:0]
	for place, b := range ecs.Query(e.w.Buildings) {
		if (b.Status.Reason == protocol.NeedsInputs || b.Status.Reason == protocol.NoFuel) && e.hasJobs(place) {
			e.due = append(e.due, place)
		}
	}
	for changed := true; changed; {
		changed = false
		for _, place := range e.due {
			s := e.w.Buildings.Get(place).Status
			if l := e.census.Of(place); makesWanted(e.w.KindOf(place), l) && !l.Goods[s.Good].Wanted {
				l.Goods[s.Good].Wanted, changed = true, true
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
	quota     int32         // of the locality
	commute   spatial.Query // from their home, or where they are if they have none
	foodOnly  bool          // retired, and working only because food is short

	// fruitless is the last search that found nothing. It is kept when the next person is loaded, as those
	// who share a home tend to follow each other, and so must not outlive a change to the vacancies.
	fruitless jobSearch
}

// jobSearch is for a vacancy within a commute that beats a rank.
type jobSearch struct {
	commute spatial.Query
	above   rank
}

func (e *Systems) loadApplicant(a *applicant, p world.Person) {
	w, at := e.w, e.w.Positions.At(p).Tile
	a.p, a.stage, a.home, a.job = p, w.Identities.At(p).Stage, w.Homes.Of(p), w.Jobs.Of(p)
	if a.locality == nil || a.locality.Region != w.Grid.RegionOfOpen(at) {
		a.locality = e.census.At(at)
		a.quota = e.quota(a.locality)
	}
	a.foodOnly = a.stage == protocol.Retired && a.locality.Adults > 0
	if a.home != 0 {
		at = w.Centre(a.home)
	}
	a.commute = spatial.Reach(at, a.locality.Region, nav.Tiles(e.r.Work.Commute))
}

// review returns a better job for someone, if there is one. Otherwise it returns why they should have
// no job, or OK if they keep their own. It changes nothing but the applicant.
func (e *Systems) review(a *applicant) (better world.Place, why protocol.Reason) {
	employed, quota := a.locality.Employed, a.quota
	switch {
	case a.stage == protocol.Child:
		return 0, protocol.TooYoung
	case a.stage == protocol.Retired && !e.eldersWork(a.locality):
		return 0, protocol.TooOld
	case e.canKeepJob(a):
		if employed > quota && !e.runsServiceAlone(a) {
			return 0, protocol.KeptFree
		}
		return e.vacancyAbove(a, e.postOf(a).held), protocol.OK
	case employed < quota, employed == quota && a.job != 0:
		return e.vacancyAbove(a, 0), protocol.NoVacancy
	case len(e.vacancies.used) > 0:
		return 0, protocol.KeptFree
	default:
		return 0, protocol.NoVacancy
	}
}

func (e *Systems) runsServiceAlone(a *applicant) bool {
	return e.w.KindOf(a.job).IsVital() && len(e.w.Jobs.At(a.job)) == 1 && a.locality.Employed > 1
}

func (e *Systems) postOf(a *applicant) *post { return &e.vacancies.posts[ecs.Index(a.job)] }

func (e *Systems) canKeepJob(a *applicant) bool {
	if a.job == 0 {
		return false
	}
	w, post := e.w, e.postOf(a)
	return post.held != closed && (post.region == a.locality.Region || w.Reaches(a.locality.Region, a.job)) &&
		(!a.foodOnly || w.KindOf(a.job).Feeding != rules.MakesNoFood) &&
		(a.home == 0 || e.livesNearJob(a))
}

// commuteSteps is how many town steps it takes to measure everyone's way to work once.
const commuteSteps = 32

// livesNearJob checks the straight line each time, and the dearer way on foot now and then.
func (e *Systems) livesNearJob(a *applicant) bool {
	if (int(e.w.Tick/world.TownStep)+ecs.Index(a.p))%commuteSteps == 0 {
		return e.w.InRange(a.commute, a.job)
	}
	return nav.Distance(a.commute.From, e.postOf(a).centre) <= a.commute.Within
}

// vacancyAbove returns the nearest open job of the highest rank that beats own.
func (e *Systems) vacancyAbove(a *applicant, own rank) world.Place {
	if a.foodOnly {
		own = max(own, ranksWithoutFood)
	}
	best := e.vacancies.inReach[spatial.ChunkOf(&e.w.Terrain, a.commute.From)]
	if best <= own || a.fruitless.commute == a.commute && a.fruitless.above <= own {
		return 0
	}
	for _, r := range slices.Backward(e.vacancies.used) {
		if r <= own {
			break
		}
		if r > best {
			continue
		}
		if better := e.w.Nearest(&e.vacancies.byRank[r], a.commute); better != 0 {
			return better
		}
	}
	a.fruitless = jobSearch{a.commute, own}
	return 0
}

func (e *Systems) resign(a *applicant, why protocol.Reason) {
	if a.job != 0 {
		a.locality.Employed--
		e.removeVacancy(a.job)
		defer e.addVacancy(a.job)
	}
	e.w.LayOff(a.p, why)
}

func (e *Systems) hire(a *applicant, job world.Place) {
	e.resign(a, protocol.OK)
	e.removeVacancy(job)
	e.w.Jobs.Link(a.p, job)
	e.addVacancy(job)
	a.locality.Employed++
	if status := &e.w.Buildings.Get(job).Status; status.Reason == protocol.NoWorkers {
		*status = protocol.Status{}
		e.w.SetStopped(job, false)
	}
}

// eldersWork reports whether retired people have to work.
func (e *Systems) eldersWork(l *census.Locality) bool { return l.Adults == 0 || l.FoodShort }

// quota returns how many people in a locality may hold a job. A lone worker leaves their job to build,
// unless food is short and they can grow it.
func (e *Systems) quota(l *census.Locality) int32 {
	workforce := l.Adults
	if e.eldersWork(l) {
		workforce += l.Elders
	}
	if workforce == 1 && (!l.Building || l.FoodShort && l.Growing) {
		return 1
	}
	return workforce - e.census.FreeHands(workforce)
}
