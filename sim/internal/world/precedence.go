package world

import (
	"math"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Precedence orders those who want the same goods: by priority, and within a priority by Standing.
type Precedence int8

// Standing orders those of one priority.
type Standing int8

// The standings, in rising order.
const (
	Consumer   Standing = iota // a workplace or a lot
	Builder                    // a site
	Bottleneck                 // a site or a workplace that makes what others are held up for
	standings
)

// The range of Precedence.
const (
	LowestPrecedence  = Precedence(protocol.MinPriority) * Precedence(standings)
	highestPrecedence = Precedence(protocol.MaxPriority)*Precedence(standings) + Precedence(Bottleneck)
)

// At returns the precedence of another standing at the same priority.
func (p Precedence) At(standing Standing) Precedence {
	return p - (p-LowestPrecedence)%Precedence(standings) + Precedence(standing)
}

// OwnPrecedence returns the precedence of a building or site before any promotion.
func (w *World) OwnPrecedence(place Place) Precedence {
	own := Precedence(w.Buildings.At(place).Priority) * Precedence(standings)
	if !w.Finished(place) {
		return own.At(Builder)
	}
	return own
}

// PrecedenceOf returns the precedence of a building or site.
func (w *World) PrecedenceOf(place Place) Precedence {
	return min(w.OwnPrecedence(place)+w.Buildings.At(place).Promotion, highestPrecedence)
}

// Promote raises a building or site to a precedence. One that is no higher than its own ends the promotion.
func (w *World) Promote(place Place, to Precedence) {
	b, promotion := w.Buildings.At(place), max(to-w.OwnPrecedence(place), 0)
	if b.Promotion != promotion && !w.Finished(place) {
		w.InvalidateQueue()
	}
	b.Promotion = promotion
}

// SetPriority changes the priority of a building or site.
func (w *World) SetPriority(place Place, priority protocol.Priority) {
	w.Buildings.Get(place).Priority = priority
	w.InvalidateQueue()
	w.notePowerEdit(w.PlanOf(place))
	w.updateVenueOffers(place)
}

// Settlement is what steers the people of one region between town steps. Regions are numbered afresh
// when a game is loaded, so it names a tile in its own.
type Settlement struct {
	At        protocol.Tile
	People    int32
	FoodShort bool
}

// settlementList has the most populous first.
var settlementList = List[Settlement]{
	Name: "settlements",
	Check: func(w *World, all []Settlement) error {
		wrong := func(s Settlement) bool { return !w.InBounds(s.At) || s.People <= 0 }
		return Unless(!slices.ContainsFunc(all, wrong), "a settlement is out of range")
	},
}

// Possible reports whether anything could have the precedence.
func (p Precedence) Possible() bool { return Within(LowestPrecedence, highestPrecedence, p) }

// PeopleOf returns how many people a region had at the last census. For one that it did not count, as
// in an older save, it returns the whole population, so that no town is taken for a small colony.
func (w *World) PeopleOf(region nav.Region) int32 {
	for _, s := range w.Settlements {
		if w.Grid.Region(s.At) == region {
			return s.People
		}
	}
	return int32(w.Identities.Len())
}

// Leftover is how much of a good in one region remains for those below a precedence, once the others
// have what they claim.
type Leftover struct {
	At     protocol.Tile // in the region
	Good   protocol.GoodID
	Below  Precedence
	Amount protocol.Amount
}

var leftoverList = List[Leftover]{
	Name: "leftovers",
	Check: func(w *World, all []Leftover) error {
		wrong := func(l Leftover) bool {
			return !w.InBounds(l.At) || l.Good >= w.Rules.GoodCount() || l.Amount < 0 || !l.Below.Possible()
		}
		return Unless(!slices.ContainsFunc(all, wrong), "a leftover is out of range")
	},
}

func (w *World) binds(l *Leftover, region nav.Region, place Place, g protocol.GoodID) bool {
	return l.Good == g && l.Below > w.PrecedenceOf(place) && w.Grid.Region(l.At) == region
}

// Allowance returns how much of a region's good may be taken for a building or site without leaving
// one of higher precedence short.
func (w *World) Allowance(region nav.Region, place Place, g protocol.GoodID) protocol.Amount {
	allowed := protocol.Amount(math.MaxInt32)
	for i := range w.Leftovers {
		if l := &w.Leftovers[i]; w.binds(l, region, place, g) {
			allowed = min(allowed, l.Amount)
		}
	}
	return allowed
}

// UseAllowance takes an amount off an Allowance.
func (w *World) UseAllowance(region nav.Region, place Place, g protocol.GoodID, n protocol.Amount) {
	for i := range w.Leftovers {
		if l := &w.Leftovers[i]; w.binds(l, region, place, g) {
			l.Amount = max(l.Amount-n, 0)
		}
	}
}
