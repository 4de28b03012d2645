package colony

import (
	"strings"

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
			w.SetStage(p, protocol.Adult)
			if home := w.Homes.Of(p); home != 0 && w.FreeBeds(home) < 0 {
				w.Homes.Unlink(p)
			}
			w.Gossip(who.Name, "has grown up", w.SpotOf(p))
		case who.Stage == protocol.Adult && lived >= protocol.Tick(life.Retire)*life.Year:
			w.SetStage(p, protocol.Retired)
			c.w.LayOff(p, protocol.TooOld)
		}
	}
	w.People.Flush()
}

// farewell takes someone out of the game at the next Flush, and says why.
func (c *Colony) farewell(p world.Person, cause protocol.Reason) {
	w := c.w
	name, news, spot := w.Identities.Get(p).Name, strings.ToLower(cause.Text()), protocol.Spot{At: w.Positions.Get(p).Tile}
	if cause == protocol.OldAge {
		w.Gossip(name, news, spot)
	} else {
		w.Announce(name.String()+" "+news, spot, true)
	}
	w.Dismiss(p, cause)
}
