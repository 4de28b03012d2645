package people

import (
	"fmt"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Arrivals fills free beds with settlers while there is food to spare for
// them, and says why a bed stays empty. Nobody comes to a lost colony.
func (c *Systems) Arrivals() {
	w := c.w
	for home, b := range ecs.Query(w.Buildings) {
		if c.r.Kinds[b.Kind].Beds == 0 || !w.Finished(home) {
			continue
		}
		free := w.FreeBeds(home)
		b.Status = protocol.Status{}
		switch {
		case b.Paused:
			b.Status.Reason = protocol.SwitchedOff
		case fuel.Unheated(w, home):
			b.Status = fuel.Lack(w, home)
		case free == 0, w.OnFire(home):
		case !w.Settings.Newcomers || w.Lost():
			b.Status.Reason = protocol.NoNewcomers
		default:
			b.Status.Reason = c.welcome(home, free)
		}
	}
}

func (c *Systems) welcome(home world.Place, settlers int32) protocol.Reason {
	w, l := c.w, c.census.Of(home)
	if c.census.Deserted(l) {
		return protocol.Unreachable
	}
	if why := c.census.WhyNoNewcomer(l, settlers); why != protocol.OK {
		return why
	}
	if !society.Admit(w, settlers) {
		return society.WhyNobodyComes(w)
	}

	var names []string
	var last world.Person
	for range settlers {
		l.AddPerson(protocol.Adult)
		last = w.NewSettler(home)
		names = append(names, w.NameOf(last).String())
	}
	if w.IsVillage() {
		w.Announce(fmt.Sprintf("%s moved in", strings.Join(names, " and ")), w.SpotOf(last), false)
	}
	return protocol.OK
}
