package colony

import (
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
	priorities       = rank(protocol.MaxPriority - protocol.MinPriority + 1)
	ranksWithoutFood = priorities * 4
	ranks            = 1 + (rank(rules.MakesFood)+1)*ranksWithoutFood
)

// vacancies files the open jobs by rank during one round of hiring.
type vacancies struct {
	byRank  [ranks]world.Directory
	highest rank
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
