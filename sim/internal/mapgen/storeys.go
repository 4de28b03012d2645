package mapgen

import (
	"cmp"
	"errors"
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// topLevel returns the highest level that the town's rank allows a kind of lot.
func (c *city) topLevel(kind string) protocol.Level {
	level := c.kind(kind).TopLevel
	for level > 1 && len(c.rules.Ranks) > 0 && c.rules.Ranks[c.rules.RankForLevel(level)].People > c.people {
		level--
	}
	return level
}

// lotsFor returns how many residential lots so many people need near a tile. They live closer together
// in the middle of a town whose lots can rise high.
func (c *city) lotsFor(people int32, near protocol.Tile) int32 {
	most := int32(10) << c.topLevel(residential) // These are tenths of a bed.
	beds := int32(70)
	switch out := apart(near, c.origin); {
	case most <= 80:
		beds = most * 7 / 8
	case out < c.core():
		beds = 150
	case out < c.radius*2/5:
		beds = 110
	case out < c.radius*2/3:
		beds = 85
	case out > c.radius*5/6:
		beds = 60
	}
	return (people*10 + beds - 1) / beds
}

// These say which lots rise first. They are in tiles from the middle of the town.
const (
	levelApart = 20 // A lot gains a level as soon as one that is so much further out gains the level below,
	unevenness = 14 // give or take this,
	unappealed = 1 << 16
)

// raiseLots develops the lots. Homes rise from the middle outwards, as far as their appeal can hold them, until each
// quarter has beds for its people.
func (c *city) raiseLots(w *world.World, appeal AppealAt) error {
	develop := func(s *site, level protocol.Level) {
		s.level = level
		w.SetLot(s.place, world.Lot{State: protocol.Developed, Level: min(level, w.KindOf(s.place).TopLevel)})
	}
	for _, s := range c.sites {
		if s.kind == industrial || s.kind == commercial {
			develop(s, protocol.TopLevel)
		}
	}
	var short int32 // of beds, so far
	for _, q := range c.quarters {
		short += q.people
		for _, r := range c.rises(w, q, appeal) {
			switch {
			case r.lot.kind == commercial:
				develop(r.lot, r.level)
			case r.level == 1:
				develop(r.lot, r.level)
				short -= 2
			case short > 0:
				develop(r.lot, r.level)
				short -= 1 << (r.level - 1)
			}
		}
	}
	if short > 0 {
		return errors.New("its lots cannot house its people")
	}
	return nil
}

// rise is a lot's gain of one level.
type rise struct {
	lot   *site
	level protocol.Level
	turn  int32
}

// rises returns every level that a quarter's homes could gain, and those that the shops of the core do, in their order.
func (c *city) rises(w *world.World, q *quarter, appeal AppealAt) (all []rise) {
	for _, s := range q.lots {
		// Half of the slack is kept in hand, as the works have yet to make any smoke.
		at, kind := s.area.Centre(), c.kind(s.kind)
		has := appeal(w, at) + protocol.Permille(c.rules.Appeal.Slack/2)
		out := apart(at, c.square.Centre())
		turn := (2*out+apart(at, q.heart))/3 + c.dice.Below(unevenness)
		for level := s.level + 1; level <= c.topLevel(s.kind); level++ {
			holds := !c.rules.Appeal.InUse() || has >= kind.AppealFor(level)
			if s.kind == commercial && (!holds || out > c.core()*2/3) {
				break
			}
			switch {
			case level == 1:
				all = append(all, rise{s, level, -1})
			case holds:
				all = append(all, rise{s, level, turn + int32(level)*levelApart})
			default: // It is a last resort.
				all = append(all, rise{s, level, int32(level)*unappealed - int32(has)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b rise) int { return cmp.Compare(a.turn, b.turn) })
	return all
}
