package world

import (
	"fmt"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Smouldering is the Flames of a fire that has been beaten down. Only a town step puts it out, as the
// tasks of those who fight it have to be repaired then.
const Smouldering protocol.Permille = 1

// OnFire reports whether a place is a building that burns.
func (w *World) OnFire(place Place) bool { return place != 0 && w.placeCache(place).burning }

// WhyNoDemolition returns why no order may remove a place, or nil. Removing one that burns would put its fire out for nothing.
func (w *World) WhyNoDemolition(place Place) error {
	if w.OnFire(place) {
		return fmt.Errorf("%v is on fire, and cannot be demolished until that is out", w.PlanOf(place))
	}
	return nil
}

// AnyFire reports whether any building burns.
func (w *World) AnyFire() bool { return w.offers[Ablaze].Len() > 0 }

// InFlames reports whether a tile is part of a building that burns.
func (w *World) InFlames(t protocol.Tile) bool { return w.AnyFire() && w.OnFire(w.Occupant(t)) }

// BesideFlames reports whether a tile is in flames, or shares a side with one that is.
func (w *World) BesideFlames(t protocol.Tile) bool {
	return w.nearFire(t) && (w.InFlames(t) || slices.ContainsFunc(nav.Sides[:], func(side protocol.Tile) bool { return w.InFlames(t.Add(side)) }))
}

// nearFire is a quick test that spares most of a city from looking at the tiles around it. Fires are filed by
// their buildings' centres, and no building's edge is as far as this from its centre.
func (w *World) nearFire(t protocol.Tile) bool {
	return w.AnyFire() && w.offers[Ablaze].MayHave(protocol.Square(t, 1).Grow(protocol.ChunkSize/2).Intersect(w.Terrain.Bounds()))
}

// LeadsIntoFlames reports whether a task would take someone into a burning building, or have them use one or lie beside it.
// Only rooms and solid buildings burn, and no route passes through either, so the goal is all that counts.
func (w *World) LeadsIntoFlames(t *Task) bool {
	switch {
	case !w.AnyFire(), t.Purpose == Undecided, t.Purpose == Flee, t.Purpose == Leave:
		return false
	case w.InFlames(t.Goal), w.OnFire(t.From), w.OnFire(t.To):
		return true
	case (t.Purpose == Sleep || t.Purpose == Recover) && t.Venue == 0: // They lie in the open.
		return w.BesideFlames(t.Goal)
	case t.Purpose == GoHome, t.Purpose == Drink, t.Purpose == MeetNeed: // These may use a building without reserving it.
		return w.InFlames(t.Source)
	default:
		return !t.Purpose.FightsFire() && w.OnFire(t.Venue)
	}
}

// SetFlames sets a building on fire, changes how fiercely it burns, or with zero puts it out.
func (w *World) SetFlames(place Place, flames protocol.Permille) {
	w.Buildings.At(place).Flames = flames
	if c := w.placeCache(place); c.burning != (flames > 0) {
		c.burning = flames > 0
		w.updateOffers(place)
		w.notePowerEdit(w.PlanOf(place))
		w.markAreaDirty(w.PlanOf(place).Area)
	}
}

// Ruin turns a building into the paused site of another like it, with the same number, priority and limits.
// A lot, which is never a site, becomes a paused and empty one. Whatever it still holds is left in piles.
func (w *World) Ruin(place Place) {
	plan, was := w.PlanOf(place), *w.Buildings.At(place)
	var limits []Limit
	for _, limit := range w.limits {
		if limit.Store == place {
			limits = append(limits, limit)
		}
	}
	for _, p := range w.Homes.At(place) {
		w.Remember(p, LostHome)
	}
	w.Demolish(place)
	site := w.NewSiteAgain(plan, was.ID)
	if plan.Kind.Zone != protocol.NoZone {
		w.Finish(site)
	}
	w.Buildings.At(site).Priority = was.Priority
	w.MarkRuined(site)
	for _, limit := range limits {
		limit.Store = site
		w.SetLimit(limit)
	}
}
