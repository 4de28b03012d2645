package world

import "hearthgrid/sim/protocol"

// EmbersPerHeat is the Embers that a fuel gives for each unit of its heat. A building uses up its
// kind's Burns, times the percentage at which it runs, in each town step.
const EmbersPerHeat = 100 * int32(protocol.TicksPerDay/TownStep)

// mostEmbers is more than a unit of any fuel gives.
const mostEmbers = 1 << 28

// fewestFiresides is how many can warm themselves at once in the smallest heated building.
const fewestFiresides = 4

// Heated reports whether a place is a building in which people get warm.
func (w *World) Heated(place Place) bool { return w.Finished(place) && w.Buildings.At(place).Heated }

// SetHeated records whether a building is heated.
func (w *World) SetHeated(place Place, heated bool) {
	if b := w.Buildings.At(place); b.Heated != heated {
		b.Heated = heated
		w.updateVenueOffers(place)
	}
}

// SetUnfired records whether a plant lacks staff or fuel.
func (w *World) SetUnfired(plant Place, unfired bool) {
	if b := w.Buildings.At(plant); b.Unfired != unfired {
		b.Unfired = unfired
		w.PowerEdits++
	}
}

// FuelAt returns the best fuel that a building could burn next, if it has any.
func (w *World) FuelAt(place Place) (fuel protocol.GoodID, found bool) {
	for _, g := range w.KindOf(place).Fuels {
		if w.Unclaimed(place, g) > 0 {
			return g, true
		}
	}
	return 0, false
}

// HasFuel reports whether a building is alight, or has something to burn.
func (w *World) HasFuel(place Place) bool {
	_, found := w.FuelAt(place)
	return found || w.Buildings.At(place).Embers > 0
}

// wantsFuel reports whether haulers should bring a building a good to burn. It waits until the trip is
// worth making, and asks for a lesser fuel only while it is low on better ones.
func (w *World) wantsFuel(place Place, g protocol.GoodID) bool {
	kind := w.KindOf(place)
	if !w.Finished(place) || !kind.BurnsGood(g) {
		return false
	}
	for _, better := range kind.Fuels {
		if better == g {
			break
		} else if 4*(w.Held(place, better)+w.Coming(place, better)) > kind.Holds {
			return false
		}
	}
	return w.Room(place, g) >= min(w.Rules.People.Carry, (kind.Holds+1)/2)
}

func (w *World) updateHearthOffers(place Place) {
	kind, wanted, expected := w.KindOf(place), false, protocol.Amount(0)
	for _, g := range kind.Fuels {
		wanted = wanted || w.Offers(place, WantOf(g))
		expected += w.Held(place, g) + w.Coming(place, g)
	}
	w.setOffer(place, NoFirewood, wanted && expected == 0)
	if warmth := w.Rules.Warmth; warmth != 0 {
		w.setOffer(place, SeatFor(warmth), w.Heated(place) && w.Guests(place) < max(w.SeatsAt(place), 2*w.BedsAt(place), fewestFiresides))
	}
}

func (w *World) warmingActivity(task *Task) protocol.Activity {
	switch {
	case !task.Arrived:
		return protocol.GoingToWarmUp
	case w.Heated(w.Occupant(task.Source)):
		return protocol.WarmingUp
	default:
		return protocol.AtOpenFire
	}
}

// Chilled reports whether someone is cold enough to look for warmth.
func (w *World) Chilled(p Person) bool {
	warmth := w.Rules.Warmth
	return warmth != 0 && w.Risen(p, warmth, w.Rules.Need(warmth).Seek)
}
