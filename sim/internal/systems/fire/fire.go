// Package fire starts fires, spreads them, and leaves ruins. Package people fights them. It does nothing
// under rules that have no fire. It imports world, placement, hazard, climate, fuel and overlays.
package fire

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// blaze is the fire in one building. How fiercely it burns is the Building's Flames.
type blaze struct {
	Damage protocol.Tick // the time for which it would have had to burn at full strength to do as much
	Origin protocol.Origin
}

var blazes = world.DeclareComponent(world.Component[world.Place, blaze]{
	Name: "blaze",
	Check: func(w *world.World, place world.Place, b *blaze) error {
		building := w.Buildings.Get(place)
		return world.Unless(building != nil && building.Flames > 0 && world.Within(0, w.Rules.Hazards.Fire.Ruins, b.Damage) && hazard.ValidOrigin(w, b.Origin), "has an impossible fire")
	},
	Rows: blazeRows,
})

var (
	leaping   = dice.PurposeNamed("fire leaps")
	consuming = dice.PurposeNamed("fire consumes")
)

// System runs the fires of one world. Its lists are scratch space.
type System struct {
	w       *world.World
	rule    *rules.Fire
	burning []world.Place
	around  []neighbour
}

// New returns the system for a world.
func New(w *world.World) *System { return &System{w: w, rule: &w.Rules.Hazards.Fire} }

// Step is one town step of every fire, and starts those that are due.
func (s *System) Step() {
	w := s.w
	if !w.Rules.Hazards.Has(protocol.Fire) {
		return
	}
	s.burning = s.burning[:0]
	for place := range ecs.Query(blazes.In(w)) {
		s.burning = append(s.burning, place)
	}
	for _, place := range s.burning {
		s.burn(place)
	}
	if blazes.In(w).Len() == 0 {
		announceEnd(w)
	}
	s.startScheduled()
	s.weighRisks()
}

// searchedForFuel is how far from the spot of a scheduled fire something to burn is looked for, in tiles.
const searchedForFuel = 8

func (s *System) startScheduled() {
	w := s.w
	for e := range hazard.In(w, protocol.Fire, hazard.Scheduled) {
		if e.Tick > w.Tick {
			break
		}
		e.Stage = hazard.UnderWay
		var nearest world.Place
		least := nav.AnyDistance
		for t := range protocol.Square(e.At, 1).Grow(searchedForFuel).Tiles() {
			if place, distance := w.Occupant(t), nav.Distance(t, e.At); distance < least && hazard.CanCatchFire(w, place) {
				nearest, least = place, distance
			}
		}
		if nearest != 0 {
			s.breakOut(nearest, e.Origin())
		}
	}
}

func (s *System) breakOut(place world.Place, origin protocol.Origin) {
	news := fmt.Sprintf("Fire has broken out in %v%s", s.w.PlanOf(place), whyItCaught(s.w, place))
	s.ignite(place, origin)
	s.w.SoundAlarm(news, spotOf(s.w, place), origin)
}

func (s *System) ignite(place world.Place, origin protocol.Origin) {
	blazes.In(s.w).Set(place, blaze{Origin: origin})
	s.w.SetFlames(place, s.rule.Kindles)
	hazard.Count(s.w, protocol.Fire, origin, 1, 0)
}

// weatherPercent returns how readily fire grows and spreads just now.
func weatherPercent(w *world.World) int64 {
	percent := int64(100)
	if weather := climate.Kindling(w); weather != nil {
		percent = int64(weather.FirePercent)
	}
	if climate.SkyAt(w, w.Tick) != protocol.Clear {
		return percent * int64(w.Rules.Hazards.Fire.WetPercent) / 100
	}
	return percent
}

// gentlest is the flames as which any lesser ones do damage, so that a fire that is only held in check ends too.
const gentlest = protocol.Full * 2 / 5

func (s *System) burn(place world.Place) {
	w := s.w
	fire, flames := blazes.In(w).At(place), w.Buildings.At(place).Flames
	if flames == world.Smouldering {
		blazes.In(w).Remove(place)
		w.SetFlames(place, 0)
		tinders.In(w).Set(place, tinder{}) // It has just been drenched.
		return
	}
	s.around = appendNeighbours(s.around[:0], w, place)
	flames = min(flames+s.growth(place, s.around), protocol.Full)
	w.SetFlames(place, flames)
	damage := world.TownStep * protocol.Tick(max(flames, gentlest)) / protocol.Tick(protocol.Full)
	// Goods go at such a rate that the last burn as the building falls.
	s.burnGoods(place, hazard.Million*int64(damage)/int64(max(s.rule.Ruins-fire.Damage, 1)))
	fire.Damage += damage
	origin, falls := fire.Origin, fire.Damage >= s.rule.Ruins
	s.spread(place, s.around, flames, origin)
	if falls {
		w.AnnounceFrom(origin, fmt.Sprintf("Fire has destroyed %v: %s", w.PlanOf(place), whyItFell(w, place)), spotOf(w, place), true)
		hazard.Count(w, protocol.Fire, origin, 0, 1)
		w.Ruin(place)
	}
}

// growth returns what a building's flames gain in a town step. The causes of a high risk double it.
func (s *System) growth(place world.Place, around []neighbour) protocol.Permille {
	w := s.w
	causes := causesAt(w, place, around)
	gain := w.Rules.Hazards.Harm(int64(s.rule.Grows)) * int64(hazard.HighRisk+hazard.Sum(causes[:])) / int64(hazard.HighRisk)
	return protocol.Permille(max(gain*min(weatherPercent(w), 100)/100, 1))
}

func (s *System) burnGoods(place world.Place, millionths int64) {
	w := s.w
	roll := w.Roll(uint64(place), consuming)
	for g := range w.Rules.GoodCount() {
		hazard.Waste(w, place, g, millionths, &roll, annals.Burnt)
	}
}

// spread gives each neighbour its chance to catch. That follows the square of the flames, so a fire that
// is fought early stays where it is, and it halves with each tile of gap.
func (s *System) spread(from world.Place, around []neighbour, flames protocol.Permille, origin protocol.Origin) {
	w := s.w
	chance := int64(s.rule.Spreads) * int64(flames) * int64(flames) / int64(protocol.Full) * weatherPercent(w) / 100
	chance = hazard.Fading(w, chance, origin, s.rule.Rages)
	for _, next := range around {
		roll := w.Roll(hazard.KeyOf(w.Centre(next.place)), leaping+dice.Purpose(hazard.KeyOf(w.Centre(from))))
		if hazard.CanCatchFire(w, next.place) && int64(roll.Below(hazard.Million)) < chance>>next.gap {
			s.ignite(next.place, origin)
		}
	}
}

func announceEnd(w *world.World) {
	toll, ended := hazard.EndAll(w, protocol.Fire)
	switch {
	case !ended || toll.Struck == 0:
	case toll.Lost == 0:
		w.AnnounceFrom(toll.Origin(), "The fire is out, and every building was saved", protocol.Spot{At: toll.At}, false)
	default:
		news := fmt.Sprintf("The fire is out. Buildings lost: %d; saved: %d", toll.Lost, toll.Struck-toll.Lost)
		w.AnnounceFrom(toll.Origin(), news, protocol.Spot{At: toll.At}, false)
	}
}

// Status overrides whatever else has been said of the buildings that burn.
func Status(w *world.World) {
	for place := range ecs.Query(blazes.In(w)) {
		w.Buildings.At(place).Status = protocol.Status{Reason: protocol.Burning}
	}
}

func spotOf(w *world.World, place world.Place) protocol.Spot {
	return protocol.Spot{At: w.Centre(place), Building: w.Buildings.At(place).ID}
}
