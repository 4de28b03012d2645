package society

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// poll sums up the town's feelings over a round of reviews.
type poll struct {
	Last, Taking answers
	Grief        protocol.Points
	Deaths       int32 // those before their time that Grief has taken in
}

// answers is the sums of one round.
type answers struct {
	People    int64
	Happiness int64
	Parts     [mostParts]int64
	Wanting   [protocol.AmenityLimit]int64 // those whom each is for,
	Served    [protocol.AmenityLimit]int64 // and those of them who have it
}

func (a *answers) valid() bool {
	const most = 1 << 50
	return world.Within(0, most, a.People) && world.Within(0, a.People*int64(protocol.Full), a.Happiness) &&
		world.Within(-most, most, a.Parts[:]...) && world.Within(0, a.People, a.Wanting[:]...) && world.Within(0, a.People, a.Served[:]...)
}

var polls = world.DeclareRecord(world.Record[poll]{
	Name: "poll",
	Check: func(w *world.World, p *poll) error {
		return world.Unless(p.Last.valid() && p.Taking.valid() && world.Within(0, w.Rules.Happiness.MostGrief, p.Grief), "the town's happiness is out of range")
	},
})

// weigh sums up someone's happiness, and adds it to the poll.
func weigh(w *world.World, p world.Person, town *circumstances) {
	mood, all, sums := w.Moods.At(p), partsOf(w, p, town), &polls.In(w).Taking
	mood.Happiness = all.sum()
	sums.People++
	sums.Happiness += int64(mood.Happiness)
	for i, part := range all {
		sums.Parts[i] += int64(part)
	}
	for i := range w.Rules.Amenities {
		if w.Rules.Amenities[i].IsFor(w.Identities.At(p).Stage) {
			sums.Wanting[i]++
			sums.Served[i] += int64(min(mood.Left[i], 1))
		}
	}
}

// closeRound publishes the poll, and lets the town's grief grow and fade.
func closeRound(w *world.World) {
	rule, p := &w.Rules.Happiness, polls.In(w)
	if p.Taking.People > 0 || w.Tick >= world.TownStep { // In the first town step a new game's first poll has to stand.
		p.Last, p.Taking = p.Taking, answers{}
	}

	var deaths int32
	for _, cause := range protocol.CausesOfDeath() {
		if cause != protocol.OldAge {
			deaths += w.Ledger.Gone[cause-world.FirstCause]
		}
	}
	rounds := protocol.Points(max(world.RoundsIn(rule.Mourning), 1))
	p.Grief = max(p.Grief-(rule.MostGrief+rounds-1)/rounds, 0)
	more := int64(rule.PerDeath) * 100 * int64(max(deaths-p.Deaths, 0)) / int64(max(w.Identities.Len(), 1))
	p.Grief, p.Deaths = protocol.Points(min(int64(p.Grief)+more, int64(rule.MostGrief))), deaths
}

// Polled returns the mean happiness over the last round, which is what the town is known for. An empty
// town has the base.
func Polled(w *world.World) protocol.Permille {
	if last := &polls.In(w).Last; last.People > 0 {
		return protocol.Permille(last.Happiness / last.People)
	}
	return protocol.Permille(w.Rules.Happiness.Base)
}

// Mean returns the mean of everyone's happiness, or zero if nobody has any. It goes over them all.
func Mean(w *world.World) protocol.Permille {
	var sum int64
	for _, mood := range ecs.Query(w.Moods) {
		sum += int64(mood.Happiness)
	}
	return protocol.Permille(sum / int64(max(w.Moods.Len(), 1)))
}

// MeanNow is Mean as it would be if everyone were reviewed at this moment. It costs as much as a whole round of reviews.
func MeanNow(w *world.World) protocol.Permille {
	var sum int64
	town := circumstancesOf(w)
	for p := range ecs.Query(w.Moods) {
		all := partsOf(w, p, &town)
		sum += int64(all.sum())
	}
	return protocol.Permille(sum / int64(max(w.Moods.Len(), 1)))
}

// Summary returns the last poll, without the count of the unhappy.
func Summary(w *world.World) (s protocol.Happiness) {
	if !w.Rules.Happiness.InUse() {
		return s
	}
	last := &polls.In(w).Last
	s.Mean, s.Newcomers, s.Epidemic = Polled(w), int32(drawnInADay(w)/wholePerson), inEpidemic(w)
	var means parts
	for i, sum := range last.Parts {
		means[i] = protocol.Points(sum / max(last.People, 1))
	}
	copy(s.Parts[:], means[:FirstAddedPart(w.Rules)])
	copy(s.AddedParts[:], means[FirstAddedPart(w.Rules):])
	for i, served := range last.Served {
		s.Served[i] = world.Share(protocol.Tick(served), protocol.Tick(last.Wanting[i]))
	}
	return s
}
