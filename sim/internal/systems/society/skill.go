package society

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// mostTaught is as far as lessons go. The rest takes practice.
const mostTaught = protocol.Full * 3 / 5

// practise adds a round of work to the skill of someone who has a job.
func practise(w *world.World, p world.Person, mood *world.Mood) {
	job, practice := w.Jobs.Of(p), w.Rules.Skill.Practice
	if job == 0 {
		return
	}
	if life := w.Lives.Get(p); life != nil && life.Days[world.Hired] == 0 {
		life.FirstJob = w.Buildings.At(job).Kind
		w.Remember(p, world.Hired)
	}
	if practice == 0 || mood.Skill == protocol.Full {
		return
	}
	// The part of a thousandth that is lost to rounding is made up in later rounds.
	full := protocol.Tick(protocol.Full)
	mood.Skill = protocol.Permille(min(protocol.Tick(mood.Skill)+(w.Tick+world.Round)*full/practice-w.Tick*full/practice, full))
	if mood.Skill == protocol.Full {
		w.Remember(p, world.Mastered)
	}
}

func skillTitle(skill protocol.Permille) string {
	return [...]string{"novice", "practised", "skilled", "expert", "master"}[skill*4/protocol.Full]
}
