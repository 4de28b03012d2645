package world

import (
	"cmp"
	"errors"
	"fmt"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Bounds on stored numbers: far beyond play, and far from overflowing.
const (
	longestTime   protocol.Tick   = 1 << 44
	largestAmount protocol.Amount = 1 << 24
)

// checkValues verifies that every stored value is in range and every handle is
// alive. It trusts nothing and uses no cache, so it can judge a loaded file.
func (w *World) checkValues() error {
	if err := w.checkRecords(); err != nil {
		return err
	}
	for i := range w.People.Generations() {
		if p := w.People.At(i); p != 0 {
			if err := w.checkPerson(p); err != nil {
				return fmt.Errorf("the person in slot %d %w", i, err)
			}
		}
	}
	for i := range w.Places.Generations() {
		if place := w.Places.At(i); place != 0 {
			if err := w.checkPlace(place); err != nil {
				return fmt.Errorf("the place in slot %d %w", i, err)
			}
		}
	}
	return nil
}

func unless(ok bool, complaint string) error {
	if ok {
		return nil
	}
	return errors.New(complaint)
}

func within[T cmp.Ordered](low, high T, values ...T) bool {
	for _, v := range values {
		if v < low || v > high {
			return false
		}
	}
	return true
}

func (w *World) inBounds(t protocol.Tile) bool {
	return within(0, w.Settings.Width-1, t.X) && within(0, w.Settings.Height-1, t.Y)
}

func (w *World) validStatus(s protocol.Status) bool {
	return s.Reason < protocol.ReasonCount && s.Good < w.Rules.GoodCount()
}

func (w *World) checkRecords() error {
	s := &w.Settings
	err := cmp.Or(
		unless(within(SmallestSide, LargestSide, s.Width, s.Height), "the map's size is out of range"),
		unless(int64(len(w.Terrain.Ground)) == int64(s.Width)*int64(s.Height), "the ground does not match the map's size"),
		unless(within(0, longestTime, w.Tick), "the tick is out of range"),
		unless(w.Ledger.Last.Name.valid() && w.Ledger.Last.Cause < protocol.ReasonCount, "the last farewell is out of range"),
	)
	for _, stump := range w.Stumps {
		err = cmp.Or(err, unless(w.inBounds(stump.At) && within(0, w.Tick, stump.Felled), "a stump is out of range"))
	}
	since := protocol.Tick(0)
	for _, sample := range w.Chronicle {
		err, since = cmp.Or(err, unless(within(since, w.Tick, sample.Tick) && sample.People >= 0 && sample.Food >= 0, "the chronicle is out of range")), sample.Tick
	}
	for _, o := range w.Orders {
		err = cmp.Or(err, unless(w.inBounds(o.At) && int(o.Kind) < len(w.Rules.Kinds) && o.Was < protocol.GroundCount, "an order is out of range"))
	}
	return cmp.Or(err, unless(w.Grid != nil || within(protocol.Grass, protocol.GroundCount-1, w.Terrain.Ground...), "a tile has unknown ground"))
}

func (w *World) checkPerson(p Person) error {
	who, position, needs, choice := w.Identities.Get(p), w.Positions.Get(p), w.Needs.Get(p), w.Choices.Get(p)
	task, load, labour := w.Tasks.Get(p), w.Loads.Get(p), w.Labours.Get(p)
	if who == nil || position == nil || needs == nil || choice == nil || task == nil || load == nil || labour == nil || w.Routes.Get(p) == nil {
		return errors.New("lacks a component")
	}
	for _, place := range [...]Place{task.From, task.To, task.Venue, load.For, w.Homes.Of(p), w.Jobs.Of(p)} {
		if place != 0 && !w.Places.Alive(place) {
			return errors.New("holds a stale handle")
		}
	}
	isBuilding := func(place Place) bool {
		b := w.Buildings.Get(place)
		return b != nil && int(b.Kind) < len(w.Rules.Kinds)
	}
	optional := func(place Place) bool { return place == 0 || isBuilding(place) }
	tie := func(r *Relation) bool { return r.place.Get(p) == nil || isBuilding(r.Of(p)) }
	return cmp.Or(
		unless(within(1, w.Ledger.LastPerson, who.ID) && who.Name.valid() && who.Stage <= protocol.Retired, "has an impossible identity"),
		unless(within(-longestTime, longestTime, who.Born, who.Arrived, who.Dies, task.Began, task.Until), "has a time out of range"),
		unless(within(-longestTime, longestTime, needs.Since[:]...) && within(0, longestTime, needs.Misery), "has a need out of range"),
		unless(within(0, longestTime, labour.Effort, labour.Tool) && within(0, 100*100, task.Pace), "has impossible labour"),
		unless(w.inBounds(position.Tile) && position.Heading < nav.Directions && position.Left(w.Tick) < protocol.Tick(max(position.Stride, 1)), "has an impossible position"),
		unless(max(needs.Trouble, labour.Unhired) < protocol.ReasonCount && w.validStatus(choice.Idle), "has an unknown reason"),
		unless(choice.Chosen < protocol.OptionCount && task.Purpose < purposeCount, "has an unknown task"),
		unless(w.inBounds(task.Goal) && w.inBounds(task.Source), "has a goal off the map"),
		unless(max(task.Good, load.Good) < w.Rules.GoodCount() && within(0, largestAmount, task.Amount, task.Extra, load.Amount), "has impossible goods"),
		unless(optional(task.To) && optional(task.Venue) && optional(load.For) && tie(w.Homes) && tie(w.Jobs), "is tied to something that is no building"),
	)
}

func (w *World) checkPlace(place Place) error {
	s, b, site, pile := w.Stocks.Get(place), w.Buildings.Get(place), w.Sites.Get(place), w.Piles.Get(place)
	lot := w.Lots.Get(place)
	switch {
	case s == nil || (b == nil) == (pile == nil) || (site != nil || lot != nil) && b == nil:
		return errors.New("is neither a building nor a pile")
	case !within(0, largestAmount, s.Held[:]...) || !within(0, 0, s.Held[w.Rules.GoodCount():]...):
		return errors.New("holds impossible goods")
	case pile != nil:
		return unless(w.inBounds(pile.At) && s.Held != protocol.Goods{}, "is an empty pile, or off the map")
	case int(b.Kind) >= len(w.Rules.Kinds) || b.Facing > protocol.East || !w.validStatus(b.Status):
		return errors.New("has an unknown kind, facing or status")
	}
	plan := w.PlanOf(place)
	return cmp.Or(
		unless(w.inBounds(b.At) && w.inBounds(plan.Area.Max.Add(protocol.Tile{X: -1, Y: -1})), "is off the map"),
		unless(within(1, w.Ledger.LastBuilding, b.ID) && within(protocol.MinPriority, protocol.MaxPriority, b.Priority), "has an impossible number or priority"),
		unless((site != nil || plan.Kind.Shape != protocol.ShapeTile) && plan.Kind.Shape != protocol.ShapeDistrict, "is a finished tile, or a district"),
		unless((lot != nil) == (plan.Kind.Zone != protocol.NoZone) && (lot == nil || site == nil && w.validLot(lot)), "is an impossible lot"),
		unless(site == nil || within(0, plan.Kind.Labour, site.Labour), "has impossible progress"),
	)
}

func (w *World) validLot(lot *Lot) bool {
	return lot.State <= protocol.Abandoned && lot.Level <= protocol.TopLevel && (lot.Level > 0) == (lot.State >= protocol.Developed) &&
		lot.Steps >= 0 && within(0, w.Rules.Town.Neglect+1, lot.Unserved) && w.validStatus(lot.Growth)
}
