package people

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Births gives a chance of a child to each settled couple that is housed and fed.
func (c *Systems) Births() {
	w := c.w
	if !w.Settings.Newcomers {
		return
	}
	for home := range ecs.Query(w.Buildings) {
		if !w.Offers(home, world.RoomForChild) {
			continue
		}
		roll := w.Roll(uint64(home), dice.Birth)
		if roll.Below(1_000_000) >= c.r.Life.BirthsPerMillion {
			continue
		}
		parent, l := c.couple(home), c.census.Of(home)
		if parent != 0 && c.census.WhyNoNewcomer(l, 1) == protocol.OK {
			l.AddPerson(protocol.Child)
			child := w.NewChild(parent)
			w.AnnounceInVillage(child, "was born")
		}
	}
}

// couple returns one of two residents who could have a child, or zero.
func (c *Systems) couple(home world.Place) world.Person {
	w, life := c.w, &c.r.Life
	var first world.Person
	for _, p := range w.Homes.At(home) {
		who := w.Identities.At(p)
		if who.Stage != protocol.Adult || w.Age(who) > life.OldestParent || w.Tick-who.Arrived < life.Settling || w.Needs.At(p).Misery > 0 {
			continue
		}
		if life.Families {
			if c.livesWithPartner(p, home) {
				return p
			}
			continue
		}
		if first != 0 {
			return first
		}
		first = p
	}
	return 0
}

// livesWithPartner first gives someone single a partner from among their housemates, if one fits.
func (c *Systems) livesWithPartner(p world.Person, home world.Place) bool {
	w := c.w
	for _, other := range w.Homes.At(home) {
		if w.MayPair(p, other) {
			w.Pair(p, other)
			w.Remember(p, world.Married)
			w.Remember(other, world.Married)
			w.AnnounceInVillage(p, "has married "+w.NameOf(other).String())
		}
	}
	life := w.Lives.Get(p)
	return life != nil && w.People.Alive(life.Partner) && w.Homes.Of(life.Partner) == home
}
