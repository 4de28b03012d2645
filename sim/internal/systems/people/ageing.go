package people

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Ageing makes children grow up, adults retire and the old die.
func (c *Systems) Ageing() {
	w := c.w
	overPeople(c, c.ageing)
	for p := range c.ageing.Intents() {
		switch who := w.Identities.At(*p); {
		case w.Tick >= who.Dies:
			w.Dismiss(*p, protocol.OldAge, 0, protocol.Origin{})
		case who.Stage == protocol.Child:
			w.SetStage(*p, protocol.Adult)
			if home := w.Homes.Of(*p); home != 0 && w.FreeBeds(home) < 0 {
				w.Homes.Unlink(*p)
			}
			w.AnnounceInVillage(*p, "has grown up")
		default:
			w.SetStage(*p, protocol.Retired)
			w.LayOff(*p, protocol.TooOld)
		}
	}
	w.People.Flush()
}

// findStageChanges lists those whose stage of life is over.
func (c *Systems) findStageChanges(s crew.Slice, due []world.Person) []world.Person {
	w, life := c.w, &c.r.Life
	lasts := [...]protocol.Tick{protocol.Child: protocol.Tick(life.Adult) * life.Year, protocol.Adult: protocol.Tick(life.Retire) * life.Year}
	for p := range w.PeopleIn(s) {
		if who := w.Identities.At(p); w.Tick >= who.Dies || who.Stage != protocol.Retired && w.Tick-who.Born >= lasts[who.Stage] {
			due = append(due, p)
		}
	}
	return due
}
