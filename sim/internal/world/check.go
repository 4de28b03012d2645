package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// These limit the numbers in a save. They are far above anything reached in play, and far below
// overflow.
const (
	LongestTime   protocol.Tick   = 1 << 44
	LargestAmount protocol.Amount = 1 << 24
)

// Unless returns nil if ok is true, and otherwise the complaint as an error.
func Unless(ok bool, complaint string) error {
	if ok {
		return nil
	}
	return errors.New(complaint)
}

// Within reports whether all the values are from low to high.
func Within[T cmp.Ordered](low, high T, values ...T) bool {
	for _, v := range values {
		if v < low || v > high {
			return false
		}
	}
	return true
}

// InBounds reports whether a tile is on the map. Unlike OnMap, it works in a Check, before the terrain
// has been rebuilt.
func (w *World) InBounds(t protocol.Tile) bool {
	return Within(0, w.Settings.Width-1, t.X) && Within(0, w.Settings.Height-1, t.Y)
}

// ValidStatus reports whether a status has a known reason and good.
func (w *World) ValidStatus(s protocol.Status) bool {
	return s.Reason < protocol.ReasonCount && s.Good < w.Rules.GoodCount()
}

// AliveOrNone reports whether each handle is zero or refers to a place that exists.
func (w *World) AliveOrNone(places ...Place) bool {
	return !slices.ContainsFunc(places, func(place Place) bool { return place != 0 && !w.Places.Alive(place) })
}

func (w *World) buildingOrNone(place Place) bool { return place == 0 || w.Buildings.Get(place) != nil }

// checkValues runs the Check of every table, in order.
func (w *World) checkValues() error {
	for _, check := range w.checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// CheckPositions verifies that nobody is in a blocked tile or stepping through one.
func (w *World) CheckPositions() error {
	for p, position := range ecs.Query(w.Positions) {
		if !w.Grid.Open(position.Tile) || position.Left(w.Tick) > 0 && !w.Grid.CanStep(position.Tile, position.Heading.Reverse()) {
			return fmt.Errorf("nobody in a blocked tile: %v is at %v", w.Identities.Get(p).Name, position.Tile)
		}
	}
	return nil
}

// CheckEntities verifies the invariants whose cost follows the population.
func (w *World) CheckEntities() error {
	if err := w.checkValues(); err != nil {
		return fmt.Errorf("values in range and no stale handle: %w", err)
	}
	if err := w.checkReservations(); err != nil {
		return err
	}
	return cmp.Or(w.checkConsistency(), w.checkWakeBytes())
}

// checkConsistency verifies that values which are each in range also agree.
func (w *World) checkConsistency() error {
	if err := cmp.Or(w.CheckPositions(), w.checkGoods()); err != nil {
		return err
	}
	for place := range ecs.Query(w.Stocks) {
		if err := w.checkUse(place); err != nil {
			return fmt.Errorf("places are sound: the one at %v %w", w.Centre(place), err)
		}
	}
	for p, task := range ecs.Query(w.Tasks) {
		if !w.wellFormed(p, task) || !w.possible(p, task) || !w.Grid.Walkable(w.Positions.Get(p).Tile, w.Routes.Get(p).Path) {
			return fmt.Errorf("tasks can be done: %v cannot go on with %v", w.Identities.Get(p).Name, w.Activity(task))
		}
	}
	return nil
}

func (w *World) checkGoods() error {
	free, atSites := w.Stocktake()
	for g, good := range w.Rules.Goods {
		l := &w.Ledger
		if found := int64(free[g] + atSites[g]); found != l.Started[g]+l.Produced[g]-l.Consumed[g] {
			return fmt.Errorf("goods add up: there is %d %s, after starting with %d, making %d and using %d",
				found, good.Name, l.Started[g], l.Produced[g], l.Consumed[g])
		}
	}
	return nil
}

func (w *World) checkUse(place Place) error {
	pile := w.Piles.Get(place)
	for g := range w.Rules.GoodCount() {
		if w.Unclaimed(place, g) < 0 {
			return fmt.Errorf("has less %s than is reserved", w.Rules.Goods[g].Name)
		}
		if pile == nil && w.Held(place, g)+w.Coming(place, g) > w.Capacity(place, g) {
			return fmt.Errorf("is over its capacity for %s", w.Rules.Goods[g].Name)
		}
	}
	if pile != nil {
		return Unless(w.Grid.Open(pile.At) && w.piles[pile.At] == place, "is a pile on a blocked tile, or on another")
	}
	plan, finished := w.PlanOf(place), w.Finished(place)
	for t := range plan.Area.Tiles() {
		ground := w.Terrain.At(t)
		sound := plan.Ground(t, ground) == ground
		if !finished || !plan.IsRoom() {
			sound = plan.Suits(ground, t) == nil
		}
		if !sound || w.Occupant(t) != place {
			return errors.New("overlaps another, or stands on the wrong ground")
		}
	}
	grown, children := w.household(place)
	workers := int32(len(w.Jobs.At(place)))
	return cmp.Or(
		Unless(w.FreeBeds(place) >= 0 && (children == 0 || w.BedsAt(place) > 0), "has more residents than beds"),
		Unless(workers <= w.JobsAt(place), "has more workers than jobs"),
		Unless(finished || grown+children+workers == 0, "is in use before it is finished"),
	)
}
