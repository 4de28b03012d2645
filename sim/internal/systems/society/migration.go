package society

import (
	"math"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// wholePerson is the unit in which newcomers gather.
const wholePerson = 10_000

// Newcomers wait for a bed for a quarter of a day, but so many always will, as a home takes several at once.
const fewestWaiting = 4

// waiting is the newcomers whom the town has drawn, and who have yet to find a bed.
type waiting struct{ Waiting int64 }

var migration = world.DeclareRecord(world.Record[waiting]{
	Name: "migration",
	Check: func(_ *world.World, m *waiting) error {
		return world.Unless(world.Within(0, 1<<50, m.Waiting), "the newcomers are out of range")
	},
})

func drawnInADay(w *world.World) int64 {
	rule := &w.Rules.Migration
	if !w.Settings.Newcomers || inEpidemic(w) {
		return 0
	}
	most := wholePerson * (int64(rule.Newcomers) + int64(rule.PerThousand)*int64(w.Identities.Len())/1000)
	if rule.Most > 0 {
		most = min(most, wholePerson*int64(rule.Most))
	}
	pull := world.Share(protocol.Tick(max(Polled(w)-rule.NoneBelow, 0)), protocol.Tick(rule.AllAbove-rule.NoneBelow))
	return most * int64(pull) / int64(protocol.Full)
}

func gather(w *world.World) {
	m, daily := migration.In(w), drawnInADay(w)
	most := max(daily/4, fewestWaiting*wholePerson)
	if daily == 0 {
		most = 0
	}
	m.Waiting = min(m.Waiting+daily/int64(protocol.TicksPerDay/world.TownStep), most)
}

// Awaited reports whether the town has drawn so many newcomers. In a sandbox they come as fast as there
// are beds, if any would come at all.
func Awaited(w *world.World, people int32) bool {
	if inEpidemic(w) {
		return false
	}
	if !w.Rules.Happiness.InUse() || w.Rules.Migration.Newcomers == 0 {
		return true
	}
	waiting := migration.In(w).Waiting
	return waiting >= int64(min(people, fewestWaiting))*wholePerson || w.Settings.Sandbox && waiting > 0
}

// Admit takes so many from those who are Awaited, and reports whether it could.
func Admit(w *world.World, people int32) bool {
	if !Awaited(w, people) {
		return false
	}
	if m := migration.In(w); !w.Settings.Sandbox {
		m.Waiting = max(m.Waiting-int64(people)*wholePerson, 0)
	}
	return true
}

// Unhappy reports whether someone will leave if nothing changes.
func Unhappy(w *world.World, p world.Person) bool {
	mood := w.Moods.Get(p)
	return mood != nil && mood.Discontent > 0
}

var leaving = dice.PurposeNamed("the unhappy leave")

// hasHadEnough counts the rounds for which someone has been unhappy, and draws whether they leave in this one.
// A child stays for as long as a parent does.
func hasHadEnough(w *world.World, p world.Person, mood *world.Mood) bool {
	rule := &w.Rules.Migration
	short := rule.LeaveBelow - mood.Happiness
	if short <= 0 || !w.Settings.Newcomers {
		mood.Discontent = 0
		return false
	}
	mood.Discontent = min(mood.Discontent, math.MaxUint16-1) + 1
	if mood.Discontent <= world.RoundsIn(rule.Patience) || w.Tasks.At(p).Purpose == world.Leave {
		return false
	}
	if life := w.Lives.Get(p); life != nil && w.Identities.At(p).Stage == protocol.Child && (w.People.Alive(life.Parents[0]) || w.People.Alive(life.Parents[1])) {
		return false
	}
	roll := w.Roll(uint64(p), leaving)
	return protocol.Tick(roll.Below(100*100*int32(protocol.TicksPerDay))) < protocol.Tick(short)*protocol.Tick(rule.LeavesPercent)*world.Round
}
