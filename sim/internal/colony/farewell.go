package colony

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// leave sends someone on a last walk, at whose end they are gone.
func (c *Colony) leave(p world.Person) {
	c.abandon(p)
	c.w.DropLoad(p)
	c.w.LayOff(p, protocol.Miserable)
	m := c.mind(p)
	c.start(p, &world.Task{Purpose: world.Leave, Goal: c.stroll(&m, m.at, c.r.People.Explore)})
}

// farewell takes someone out of the game at the next Flush, and says why.
func (c *Colony) farewell(p world.Person, cause protocol.Reason) {
	w := c.w
	w.Mourn(p, cause)
	w.Dismiss(p, cause)
}
