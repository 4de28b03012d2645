package journal

import (
	"fmt"

	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// These say for how long something that is demolished can come back as it stood. After that it has to be
// built again, so that demolishing is no free firebreak.
const (
	usualGrace    = protocol.TicksPerDay
	graceNearFire = 0 // Any longer could be renewed by undoing and redoing, until the fire was out.

	nearFire = 12 // tiles, between the buildings' middles
)

func graceOf(w *world.World, place world.Place) protocol.Tick {
	if w.Finished(place) && w.KindOf(place).FireRisk > 0 && w.AnyFire() {
		if burning, _ := w.Offering(world.Ablaze).Nearest(spatial.Query{From: w.Centre(place), Within: nav.Tiles(nearFire)}, nil); burning != 0 {
			return graceNearFire
		}
	}
	return usualGrace
}

// find reports whether a piece is on the map, and returns its building or site if it has one. Any site of
// the same ground stands for a tile, as a tile that is built keeps no number.
func (p *piece) find(w *world.World) (place world.Place, there bool) {
	switch place = w.Occupant(p.At); {
	case place == 0:
		return 0, p.isTile() && w.Terrain.At(p.At) == p.Ground
	case p.isTile():
		return place, w.KindOf(place).Shape == protocol.ShapeTile && w.KindOf(place).Ground == p.Ground
	default:
		return place, w.Buildings.At(place).ID == p.Building
	}
}

// remember notes how a thing stands that is on the map and is about to be removed.
func (t *thing) remember(w *world.World) {
	place, _ := t.find(w)
	*t = thing{piece: t.piece}
	t.Away, t.Finished, t.Until = true, place == 0 || w.Finished(place), w.Tick+graceOf(w, place)
	if place == 0 {
		t.Building, t.Taken = 0, land.Taken(w, t.At)
		return
	}
	b := w.Buildings.At(place)
	t.Building, t.Kind, t.Facing = b.ID, b.Kind, b.Facing
	t.condition = &condition{
		Priority: b.Priority, Paused: b.Paused, Ruined: b.Ruined, Embers: b.Embers,
		FireRisk: fire.Risk(w, place), SicknessRisk: sickness.Risk(w, place), Declining: appeal.LowFor(w, place),
	}
	if site := w.Sites.Get(place); site != nil {
		t.condition.Site = *site
	}
	if lot := w.Lots.Get(place); lot != nil {
		t.condition.Lot = *lot
	}
	for g := range w.Rules.GoodCount() {
		s := stock{Good: g, Held: w.Held(place, g), Limited: w.HasOwnLimit(place, g)}
		if s.Limited {
			limit := w.LimitOf(place, g)
			s.Least, s.Most = limit.Least, limit.Most
		}
		if s.Held > 0 || s.Limited {
			t.stocks = append(t.stocks, s)
		}
	}
	for _, p := range w.Homes.At(place) {
		t.members = append(t.members, member{Who: p})
	}
	for _, p := range w.Jobs.At(place) {
		t.members = append(t.members, member{Who: p, Works: true})
	}
}

// whyItStays returns why a thing that is on the map cannot be removed, or nil. For a bridge it also returns the
// bank to which whatever is on it is moved.
func (t *thing) whyItStays(w *world.World) (bank protocol.Tile, err error) {
	place, _ := t.find(w)
	switch {
	case t.Role == rebuilt && (w.OnFire(place) || isBuilt(w, place) && !w.Settings.Sandbox):
		return bank, fmt.Errorf("%v has been rebuilt already", w.PlanOf(place))
	case place != 0 || t.Ground != protocol.Bridge:
		return bank, w.WhyNoDemolition(place)
	}
	banks, err := placement.Flooding(w, protocol.Square(t.At, 1), []protocol.Tile{t.At})
	if err != nil {
		return bank, fmt.Errorf("the bridge at %v: %w", t.At, err)
	}
	return banks[0], nil
}

// isBuilt reports whether a place is a finished building, other than an empty lot.
func isBuilt(w *world.World, place world.Place) bool {
	lot := w.Lots.Get(place)
	return w.Finished(place) && (lot == nil || lot.State != protocol.Undeveloped)
}

// remove takes a thing off the map, or changes nothing and says why.
func (t *thing) remove(w *world.World) error {
	bank, err := t.whyItStays(w)
	if err != nil {
		return err
	}
	switch place, _ := t.find(w); {
	case t.Role == rebuilt:
		w.Ruin(place)
	case place != 0:
		w.Demolish(place)
	case t.Ground == protocol.Tree:
		w.Fell(t.At)
	case t.Ground == protocol.Bridge:
		w.Flood(t.At, bank)
	case t.Ground == protocol.Ruin:
		land.Clear(w, t.At)
	case t.Under == protocol.Wall: // The door that was cut into it becomes a gap, if a wall would now trap someone.
		w.Clear(t.At)
		if placement.Refusal(w, tilePlan(t.At, protocol.Wall)) == nil {
			w.Lay(t.At, protocol.Wall)
		}
	default:
		w.SetGround(t.At, t.Under)
	}
	return nil
}
