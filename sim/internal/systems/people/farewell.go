package people

import (
	"strings"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// leave sends someone on a last walk, at whose end they are gone.
func (c *Systems) leave(p world.Person) {
	c.complain(p)
	c.abandon(p)
	c.w.DropLoad(p)
	c.w.LayOff(p, protocol.Miserable)
	m := c.chooser(p)
	c.start(p, &world.Task{Purpose: world.Leave, Goal: c.stroll(&m, m.at, c.r.People.Explore)})
}

// complain tells the player what drives someone away.
func (c *Systems) complain(p world.Person) {
	w, why := c.w, "hungry or thirsty for too long" // with a source in reach, which is not a Trouble
	if trouble := w.Needs.At(p).Trouble; trouble != protocol.OK {
		why = strings.ToLower(trouble.Text())
	}
	text := w.Identities.At(p).Name.Spelled().String() + " is leaving: " + why
	w.Notices.Add(protocol.Notice{Tick: w.Tick, Text: text, Bad: true, Located: true, Spot: w.SpotOf(p)})
}

// farewell takes someone out of the game at the next Flush, and says why.
func (c *Systems) farewell(p world.Person, cause protocol.Reason) {
	w := c.w
	w.AnnounceGone(p, cause)
	w.Dismiss(p, cause)
}
