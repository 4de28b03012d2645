package society

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
)

// Migrate sums up everyone's happiness under new rules. A town that had none does not mourn its old dead.
func Migrate(w *world.World, m *world.Migration) {
	p := polls.In(w)
	if !m.From.Happiness.InUse() || !m.To.Happiness.InUse() {
		*p, *migration.In(w), *epidemics.In(w) = poll{}, waiting{}, epidemic{}
		Start(w)
		p.Grief = 0
		return
	}
	p.Taking, p.Grief = answers{}, min(p.Grief, w.Rules.Happiness.MostGrief)
	town := circumstancesOf(w)
	for person := range ecs.Query(w.Moods) {
		weigh(w, person, &town)
	}
	p.Last, p.Taking = p.Taking, answers{}
}
