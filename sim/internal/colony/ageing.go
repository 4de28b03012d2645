package colony

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Ageing makes children grow up, adults retire and the old die.
func (c *Colony) Ageing() {
	w, life := c.w, &c.r.Life
	for p, who := range ecs.Query(w.Identities) {
		switch lived := w.Tick - who.Born; {
		case w.Tick >= who.Dies:
			c.farewell(p, protocol.OldAge)
		case who.Stage == protocol.Child && lived >= protocol.Tick(life.Adult)*life.Year:
			if home := w.Homes.Of(p); home != 0 && !w.Offers(home, world.Bed) {
				w.Homes.Unlink(p)
			}
			w.SetStage(p, protocol.Adult)
			w.Announce(fmt.Sprintf("%v has grown up, and needs a bed", who.Name), w.SpotOf(p), false)
		case who.Stage == protocol.Adult && lived >= protocol.Tick(life.Retire)*life.Year:
			w.SetStage(p, protocol.Retired)
			c.layOff(p, protocol.TooOld)
		}
	}
	w.People.Flush()
}

// farewell takes someone out of the game at the next Flush, and says why.
func (c *Colony) farewell(p world.Person, cause protocol.Reason) {
	w := c.w
	w.Announce(fmt.Sprintf("%v: %s", w.Identities.Get(p).Name, cause.Text()), protocol.Spot{At: w.Positions.Get(p).Tile}, true)
	w.Dismiss(p, cause)
}
