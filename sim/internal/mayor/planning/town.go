package planning

import (
	"math"
	"slices"
	"strings"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/protocol"
)

// Town is a game as the mayor sees it at one look.
type Town struct {
	*protocol.Stats
	seat     Seat
	Catalog  *protocol.Catalog
	Snapshot *protocol.Snapshot

	byKind    [][]protocol.Outline // by KindID, sites included
	Sites     int32                // unfinished buildings that can be worked on
	TileSites int32                // the same of roads and other tiles

	// Further is how many tiles beyond the usual it looks for room. It has to be set before any is looked for.
	Further int32

	// These are nil until a concern needs them, as most turns order nothing.
	surveyed *land
	closeUps map[protocol.BuildingID]closeUp
}

// Kind is a kind of building.
type Kind struct {
	protocol.Kind
	ID protocol.KindID
}

// Survey looks at a game.
func Survey(seat Seat, catalog *protocol.Catalog) *Town {
	s := seat.Look()
	t := &Town{Stats: &s.Stats, seat: seat, Catalog: catalog, Snapshot: s, byKind: make([][]protocol.Outline, len(catalog.Kinds))}
	for i := range s.Blocks {
		chunk := s.Terrain.Chunk(i)
		for _, b := range s.Blocks[i].Outlines {
			if !chunk.Contains(b.Area.Min) { // It is listed in every chunk that it overlaps.
				continue
			}
			t.byKind[b.Kind] = append(t.byKind[b.Kind], b)
			switch {
			case !b.Site || stuck(b):
			case catalog.Kinds[b.Kind].Shape == protocol.ShapeTile:
				t.TileSites++
			default:
				t.Sites++
			}
		}
	}
	return t
}

// stuck reports whether a building or site is of no use until something about its place changes.
func stuck(b protocol.Outline) bool {
	switch b.Reason {
	case protocol.Unreachable, protocol.TooFar, protocol.WouldCutOff, protocol.SwitchedOff:
		return true
	default:
		return false
	}
}

// Kind returns the built-in kind of a name, or its stand-in if it has one. It returns nil if the game has none.
func (t *Town) Kind(name string) *Kind {
	_, id := t.idsOf(name)
	if id < 0 {
		return nil
	}
	return &Kind{t.Catalog.Kinds[id], protocol.KindID(id)}
}

// idsOf returns the built-in kind of a name, and the kind that is ordered for it. Both are -1 if the game has none.
func (t *Town) idsOf(name string) (own, ordered int) {
	own = ruleset.IndexOfBuiltIn(t.Catalog.Kinds, func(k *protocol.Kind) string { return k.Name }, name)
	if own < 0 {
		return own, own
	}
	return own, standInFor(own, t.Catalog)
}

// Orderable returns the first kind that passes a test and can be ordered, or nil.
func (t *Town) Orderable(suits func(*protocol.Kind) bool) *Kind {
	for id := range t.Catalog.Kinds {
		if k := &t.Catalog.Kinds[id]; t.canOrder(k) && suits(k) {
			return &Kind{*k, protocol.KindID(id)}
		}
	}
	return nil
}

func (t *Town) canOrder(k *protocol.Kind) bool { return !k.Hidden && k.Rank <= t.Stats.Standing.Rank }

// AllWhere returns the buildings and sites of the kinds that pass a test, but for those that are stuck.
func (t *Town) AllWhere(suits func(*protocol.Kind) bool) (found []protocol.Outline) {
	for id, buildings := range t.byKind {
		if suits(&t.Catalog.Kinds[id]) {
			found = append(found, buildings...)
		}
	}
	return slices.DeleteFunc(found, stuck)
}

// CountOf returns how many buildings and sites of just one kind are not stuck.
func (t *Town) CountOf(id int) int32 { return int32(len(t.byKind[id])) - HowMany(t.byKind[id], stuck) }

// OrderedOf counts the stuck ones too.
func (t *Town) OrderedOf(k *Kind) int32 { return int32(len(t.byKind[k.ID])) }

// Unlocked is Kind, but returns nil if that is hidden or the town's rank is too low for it.
func (t *Town) Unlocked(name string) *Kind {
	if k := t.Kind(name); k != nil && t.canOrder(&k.Kind) {
		return k
	}
	return nil
}

// KindOf returns the kind of a building.
func (t *Town) KindOf(b protocol.Outline) *Kind { return &Kind{t.Catalog.Kinds[b.Kind], b.Kind} }

// Noun returns what a sentence calls one.
func (k *Kind) Noun() string {
	if k.Zone != protocol.NoZone {
		return strings.ToLower(k.Title) + " lot"
	}
	return strings.ToLower(k.Title)
}

// All returns the buildings and sites of some kinds, but for those that are stuck.
func (t *Town) All(names ...string) []protocol.Outline {
	return slices.DeleteFunc(t.Placed(names...), stuck)
}

// Count returns how many All would.
func (t *Town) Count(names ...string) int32 { return int32(len(t.All(names...))) }

// Placed returns the stuck ones too. They count towards covering an area, where another would be as stuck.
func (t *Town) Placed(names ...string) (found []protocol.Outline) {
	var listed [math.MaxUint8]bool // A stand-in may also be asked for by its own name.
	for _, name := range names {
		own, ordered := t.idsOf(name)
		for _, id := range [...]int{own, ordered} {
			if id >= 0 && !listed[id] {
				found, listed[id] = append(found, t.byKind[id]...), true
			}
		}
	}
	return found
}

// Having returns the buildings and sites of any kind that are held up by a reason.
func (t *Town) Having(reason protocol.Reason) (found []protocol.Outline) {
	for _, buildings := range t.byKind {
		found = append(found, Those(buildings, func(b protocol.Outline) bool { return b.Reason == reason })...)
	}
	return found
}

// Ordered returns how many Placed would.
func (t *Town) Ordered(names ...string) int32 { return int32(len(t.Placed(names...))) }

// Coming returns how many of All are still sites.
func (t *Town) Coming(names ...string) int32 { return HowMany(t.All(names...), isSite) }

// Standing returns how many of All are finished.
func (t *Town) Standing(names ...string) int32 { return t.Count(names...) - t.Coming(names...) }

// Homes returns everywhere that people live or are meant to.
func (t *Town) Homes() []protocol.Outline { return t.All("home", "residential") }

// Good finds a good by its name.
func (t *Town) Good(name string) (id protocol.GoodID, found bool) {
	for id, good := range t.Catalog.Goods {
		if good.Name == name {
			return protocol.GoodID(id), true
		}
	}
	return 0, false
}

// GoodNoun returns what a sentence calls a good of the game.
func (t *Town) GoodNoun(name string) string {
	id, _ := t.Good(name)
	return t.Catalog.Goods[id].Noun()
}

// Alerted returns how many people or buildings an alert is about.
func (t *Town) Alerted(kind protocol.AlertKind) int32 {
	for _, alert := range t.Snapshot.Alerts {
		if alert.Kind == kind {
			return alert.Count
		}
	}
	return 0
}

// Those returns the buildings that pass a test.
func Those(buildings []protocol.Outline, are func(protocol.Outline) bool) (found []protocol.Outline) {
	for _, b := range buildings {
		if are(b) {
			found = append(found, b)
		}
	}
	return found
}

// HowMany counts the buildings that pass a test.
func HowMany(buildings []protocol.Outline, are func(protocol.Outline) bool) (n int32) {
	for _, b := range buildings {
		if are(b) {
			n++
		}
	}
	return n
}

func isSite(b protocol.Outline) bool { return b.Site }
