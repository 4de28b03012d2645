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

// rank orders jobs. The first job of a plant or another vital service has the highest, as many depend on it.
// Otherwise, in falling order of weight, it favours food jobs while food is short, a higher
// priority, a workplace's first job, and a product that is wanted. The last two do not count for lots,
// which fill nearest first, unless they sell something. Zero means no job, or a job at a workplace that has stopped.
type rank int32

const (
	closed rank = -1 // a job at a paused workplace or a dormant field, which nobody keeps

	priorities       = rank(protocol.MaxPriority - protocol.MinPriority + 1)
	ranksWithoutFood = priorities * 4
	ranks            = 1 + (rank(rules.MakesFood)+1)*ranksWithoutFood
)

// vacancies indexes the open jobs by rank during one round of hiring.
type vacancies struct {
	byRank [ranks]world.Directory
	used   []rank // the ranks that have had a vacancy, in rising order
	posts  []post // by the index of the workplace

	// inReach has, by chunk, the highest rank of any vacancy that could be within a commute. In a city it seldom
	// beats someone's own, and they are spared the search.
	inReach []rank
}

// post is what everyone who works somewhere asks about it, kept together.
type post struct {
	held   rank // of a job there, to whoever holds it
	centre protocol.Tile
	region nav.Region // one that can use it, or Nowhere
}

func (v *vacancies) reset(places int) {
	for _, r := range v.used {
		v.byRank[r].Clear()
	}
	clear(v.inReach)
	v.used, v.posts = v.used[:0], slices.Grow(v.posts[:0], places)[:places]
}

func (e *Systems) rankOf(place world.Place, first bool) rank {
	return e.rankIn(e.census.Of(place), place, first)
}

// rankIn is rankOf for a workplace whose locality is known.
func (e *Systems) rankIn(l *census.Locality, place world.Place, first bool) rank {
	r := rank(e.w.Buildings.At(place).Priority - protocol.MinPriority)
	if first && e.w.KindOf(place).IsVital() {
		return ranks - 1
	}
	if l.FoodShort {
		r += rank(e.w.KindOf(place).Feeding) * priorities
	}
	for _, ahead := range [...]bool{first, makesWanted(e.w.KindOf(place), l)} {
		r *= 2
		if ahead && (e.w.Lots.Get(place) == nil || e.w.KindOf(place).Offers != nil) {
			r++
		}
	}
	return r + 1
}

func (e *Systems) hasJobs(place world.Place) bool {
	return e.w.Finished(place) && e.w.JobsAt(place) > 0
}

// listVacancies fills in the post of every workplace, and indexes the open jobs.
func (e *Systems) listVacancies() {
	e.vacancies.reset(e.w.Places.Slots())
	e.posting.Run(e.crew, e.w.Places.Slots())
	for place := range e.posting.Intents() {
		e.addVacancy(*place)
	}
}

// fillPosts fills in the posts of a slice. It lists the workplaces that have an open job, and those whose locality has yet to be added to the census.
func (e *Systems) fillPosts(s crew.Slice, unfinished []world.Place) []world.Place {
	for slot := s.From; slot < s.To; slot++ {
		place := e.w.Places.At(slot)
		if !e.hasJobs(place) {
			continue
		}
		l := e.census.CountedOf(place)
		if l != nil {
			e.fillPost(place, l)
		}
		if l == nil || e.hasVacancy(place) {
			unfinished = append(unfinished, place)
		}
	}
	return unfinished
}

func (e *Systems) fillPost(place world.Place, l *census.Locality) {
	w := e.w
	b, post := w.Buildings.Get(place), &e.vacancies.posts[ecs.Index(place)]
	post.centre, post.region = w.Centre(place), l.Region
	if w.OnFire(place) {
		post.region = nav.Nowhere
	}
	switch held := &post.held; {
	case b.Paused, b.Unfunded, b.Status.Reason == protocol.Dormant:
		*held = closed
	case w.Lots.Get(place) != nil || e.ranLately(b):
		*held = e.rankIn(l, place, len(w.Jobs.At(place)) == 1)
	default:
		*held = 0
	}
}

func (e *Systems) hasVacancy(place world.Place) bool {
	return int32(len(e.w.Jobs.At(place))) < e.w.JobsAt(place) && Hires(e.w, place)
}

// addVacancy updates a workplace's post, and lists its next open job if it has one. Call removeVacancy before changing the
// workplace's workers, because the job's rank depends on their number.
func (e *Systems) addVacancy(place world.Place) {
	w, v, l := e.w, &e.vacancies, e.census.Of(place)
	e.fillPost(place, l)
	if e.hasVacancy(place) {
		r := e.rankIn(l, place, len(w.Jobs.At(place)) == 0)
		v.byRank[r].Add(place, w.Centre(place))
		for chunk := range spatial.ChunksOf(protocol.Square(w.Centre(place), 1).Grow(e.r.Work.Commute).Intersect(w.Terrain.Bounds())) {
			best := &v.inReach[spatial.ChunkOf(&w.Terrain, chunk.Min)]
			*best = max(*best, r)
		}
		if i, used := slices.BinarySearch(v.used, r); !used {
			v.used = slices.Insert(v.used, i, r)
		}
	}
}

// Hires reports whether a workplace takes on whoever comes for an open job.
func Hires(w *world.World, place world.Place) bool {
	status := w.Buildings.At(place).Status
	return w.Lots.Get(place) != nil || Runs(status) || status.Reason == protocol.NoFuel && !w.KindOf(place).HasFurnace()
}

func (e *Systems) removeVacancy(place world.Place) {
	e.vacancies.byRank[e.rankOf(place, len(e.w.Jobs.At(place)) == 0)].Remove(place, e.w.Centre(place))
}
