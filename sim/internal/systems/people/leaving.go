package people

import (
	"strings"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// leave sends someone on a last walk, at whose end they are gone.
func (c *Systems) leave(p world.Person, why protocol.Reason) {
	c.abandon(p)
	c.w.DropLoad(p)
	c.w.LayOff(p, why)
	m := c.chooser(p)
	c.start(p, &world.Task{Purpose: world.Leave, Goal: c.stroll(&m, m.at, c.r.People.Explore)})
}

// Emigrate sends away someone who has been unhappy for too long.
func (c *Systems) Emigrate(p world.Person) {
	c.w.RefreshCaches()
	c.leave(p, protocol.Unhappy)
}

// whyLeft returns the cause for someone whose last walk is over.
func (c *Systems) whyLeft(p world.Person) protocol.Reason {
	if why := c.w.Labours.At(p).Unhired; why.IsDeparture() {
		return why
	}
	return protocol.Miserable // They retired on the way.
}

// announceLeaving tells the player what drives someone away.
func (c *Systems) announceLeaving(p world.Person) {
	w, why := c.w, "hungry or thirsty for too long" // Trouble is not set while a source is in reach.
	if needs := w.Needs.At(p); needs.Trouble != protocol.OK {
		why = strings.ToLower(w.TroubleText(needs))
	}
	text := w.NameOf(p).String() + " is leaving: " + why
	w.Post(protocol.Notice{Tick: w.Tick, Text: text, Bad: true, Located: true, Spot: w.SpotOf(p)})
}
