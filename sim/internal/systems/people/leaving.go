package people

import (
	"strings"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// leave sends someone on a last walk, at whose end they are gone.
func (c *Systems) leave(p world.Person) {
	c.announceLeaving(p)
	c.abandon(p)
	c.w.DropLoad(p)
	c.w.LayOff(p, protocol.Miserable)
	m := c.chooser(p)
	c.start(p, &world.Task{Purpose: world.Leave, Goal: c.stroll(&m, m.at, c.r.People.Explore)})
}

// announceLeaving tells the player what drives someone away.
func (c *Systems) announceLeaving(p world.Person) {
	w, why := c.w, "hungry or thirsty for too long" // Trouble is not set while a source is in reach.
	if needs := w.Needs.At(p); needs.Trouble != protocol.OK {
		why = strings.ToLower(w.TroubleText(needs))
	}
	text := w.Identities.At(p).Name.Spelled().String() + " is leaving: " + why
	w.Notices.Add(protocol.Notice{Tick: w.Tick, Text: text, Bad: true, Located: true, Spot: w.SpotOf(p)})
}
