package planning

import (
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

// Kind returns the built-in kind of a name, or nil if the game has none.
func (t *Town) Kind(name string) *Kind {
	id := ruleset.IndexOfBuiltIn(t.Catalog.Kinds, func(k *protocol.Kind) string { return k.Name }, name)
	if id < 0 {
		return nil
	}
	return &Kind{t.Catalog.Kinds[id], protocol.KindID(id)}
}

// Unlocked returns the built-in kind of a name, or nil if the game has none or the town's rank is too low for it.
func (t *Town) Unlocked(name string) *Kind {
	if k := t.Kind(name); k != nil && k.Rank <= t.Stats.Standing.Rank {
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
	for _, name := range names {
		if k := t.Kind(name); k != nil {
			found = append(found, t.byKind[k.ID]...)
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
