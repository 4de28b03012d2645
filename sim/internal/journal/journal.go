// Package journal remembers the orders that are given as undoable, takes them back, and does them again. It is
// state like any other, so it is saved, replayed and shared. A game that is given no undoable order stores
// nothing here. It imports world, placement, land, stakes, and the systems whose settings it restores.
package journal

import (
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// These bound the journal. The oldest entries make way for a new one.
const (
	mostEntries = 100
	mostPieces  = 1 << 16 // An order with more cannot be taken back.
	mostDetails = 1 << 17 // This counts the rows of goods and people together.
)

// deed is what an order did. Saves store these numbers, so add only at the end.
type deed uint8

const (
	ordering deed = iota
	demolishing
	rebuilding
	settingPriority
	settingPause
	settingLimit
	settingTarget
	settingTax
	settingTrade
	naming
	acceptingContract
	droppingContract
	deedCount
)

// entry is one order. The entries that are done come first, and then those that are taken back.
type entry struct {
	ID        protocol.EntryID
	Deed      deed
	Tick      protocol.Tick // at which it was last done or taken back
	TakenBack bool
	TooLarge  bool // Its pieces were not kept.
	Area      protocol.Rect

	// These say which setting it changed, and how.
	Building      protocol.BuildingID
	Kind          protocol.KindID
	Good          protocol.GoodID
	Person        world.Person
	Before, After value
}

var entries = world.DeclareList(world.List[entry]{Name: "journal", Check: checkEntries})

var lastEntry = world.DeclareRecord(world.Record[protocol.EntryID]{Name: "journal_last"})

func checkEntries(w *world.World, all []entry) error {
	for i := range all {
		e := &all[i]
		ordered := i == 0 || all[i-1].ID < e.ID && (e.TakenBack || !all[i-1].TakenBack)
		onMap := e.Area == protocol.Rect{} || !e.Area.Empty() && w.InBounds(e.Area.Min) && w.InBounds(e.Area.Max.Add(protocol.Tile{X: -1, Y: -1}))
		known := e.Deed < deedCount && int(e.Kind) < len(w.Rules.Kinds) && e.Good < w.Rules.GoodCount()
		if i >= mostEntries || !ordered || !onMap || !known || !world.Within(1, *lastEntry.In(w), e.ID) ||
			!world.Within(0, w.Tick, e.Tick) || !e.Before.valid() || !e.After.valid() {
			return errors.New("an entry of the journal is out of range or out of order")
		}
	}
	return nil
}

// Note is what an order is about to change. It is taken before the order, and committed if that is obeyed.
type Note struct{ commit func() }

// Commit writes the order into the journal, unless it has changed nothing.
func (n Note) Commit() {
	if n.commit != nil {
		n.commit()
	}
}

// record adds an entry in place of all those that are taken back, which can then no longer be done again.
func record(w *world.World, e entry, things []thing) {
	all := entries.In(w)
	for len(*all) > countDone(w) {
		drop(w, len(*all)-1)
	}
	*lastEntry.In(w)++
	e.ID, e.Tick = *lastEntry.In(w), w.Tick
	for i := range things {
		e.Area = union(e.Area, things[i].area(w))
	}
	if len(things) > mostPieces {
		e.TooLarge, things = true, nil
	}
	*all = append(*all, e)
	storeThings(w, e.ID, things)
	trim(w, e.ID)
}

// trim drops entries until the journal is within its bounds: the oldest, or else those furthest from being
// done again. It keeps the given one.
func trim(w *world.World, keep protocol.EntryID) {
	all := entries.In(w)
	for len(*all) > 1 && (len(*all) > mostEntries || len(*pieces.In(w)) > mostPieces || len(*stocks.In(w))+len(*members.In(w)) > mostDetails) {
		if (*all)[0].ID != keep {
			drop(w, 0)
		} else {
			drop(w, len(*all)-1)
		}
	}
}

func drop(w *world.World, index int) {
	all := entries.In(w)
	storeThings(w, (*all)[index].ID, nil)
	*all = slices.Delete(*all, index, index+1)
}

func union(a, b protocol.Rect) protocol.Rect {
	if a.Empty() {
		return b
	}
	return protocol.Rect{
		Min: protocol.Tile{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y)},
		Max: protocol.Tile{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y)},
	}
}

// countDone returns how many entries are not taken back, which is also the index of the first that is.
func countDone(w *world.World) int {
	all := *entries.In(w)
	done := len(all)
	for done > 0 && all[done-1].TakenBack {
		done--
	}
	return done
}

// next returns the entry that a TakeBack or a Redo would work on, or nil.
func next(w *world.World, verb protocol.Verb) *entry {
	all, index := *entries.In(w), countDone(w)
	if verb != protocol.Redo {
		index--
	}
	if index < 0 || index == len(all) {
		return nil
	}
	return &all[index]
}

// meantBy returns the entry that a TakeBack or a Redo means, provided that it is the next.
func meantBy(w *world.World, c protocol.Command) (*entry, error) {
	switch e := next(w, c.Do); {
	case e == nil && c.Do == protocol.Redo:
		return nil, errors.New("there is nothing to do again")
	case e == nil:
		return nil, errors.New("there is nothing to take back")
	case c.Entry != 0 && c.Entry != e.ID:
		return nil, fmt.Errorf("that order is no longer the next, which is now %s", describe(w, e))
	default:
		return e, nil
	}
}

// Forget drops the entry that is next to be taken back, or the next to be done again if the command names
// that one. The town stays as it is.
func Forget(w *world.World, c protocol.Command) error {
	index := countDone(w)
	if e := next(w, protocol.Redo); e == nil || e.ID != c.Entry {
		if _, err := meantBy(w, c); err != nil {
			return err
		}
		index--
	}
	tell(w, "Passed over "+describe(w, &(*entries.In(w))[index]))
	drop(w, index)
	return nil
}

// tell answers the player. The notice has no place on the map, so that no other news crowds it out.
func tell(w *world.World, text string) { w.Post(protocol.Notice{Tick: w.Tick, Text: text}) }
