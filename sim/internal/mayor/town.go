package mayor

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/sim/protocol"
)

// town is a game as the mayor sees it at one look.
type town struct {
	*protocol.Stats
	seat     Seat
	catalog  *protocol.Catalog
	snapshot *protocol.Snapshot

	byKind    [][]protocol.Outline // by KindID, sites included
	sites     int32                // unfinished buildings that can be worked on
	tileSites int32                // the same of roads and other tiles

	surveyed *land // nil until a concern needs it, as most turns order nothing
}

// kind is a kind of building. A nil one is a kind that the game does not have.
type kind struct {
	protocol.Kind
	id protocol.KindID
}

func survey(seat Seat, catalog *protocol.Catalog) *town {
	s := seat.Look()
	t := &town{Stats: &s.Stats, seat: seat, catalog: catalog, snapshot: s, byKind: make([][]protocol.Outline, len(catalog.Kinds))}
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
				t.tileSites++
			default:
				t.sites++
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

func (t *town) kind(name string) *kind {
	for id := range t.catalog.Kinds {
		if t.catalog.Kinds[id].Name == name {
			return &kind{t.catalog.Kinds[id], protocol.KindID(id)}
		}
	}
	return nil
}

func (t *town) kindOf(b protocol.Outline) *kind { return &kind{t.catalog.Kinds[b.Kind], b.Kind} }

func (k *kind) noun() string {
	if k.Zone != protocol.NoZone {
		return strings.ToLower(k.Title) + " lot"
	}
	return strings.ToLower(k.Title)
}

// all returns the buildings and sites of some kinds, but for those that are stuck.
func (t *town) all(names ...string) []protocol.Outline {
	return slices.DeleteFunc(t.placed(names...), stuck)
}

// count returns how many all would.
func (t *town) count(names ...string) int32 { return int32(len(t.all(names...))) }

// placed returns the stuck ones too. They count towards covering an area, where another would be as stuck.
func (t *town) placed(names ...string) (found []protocol.Outline) {
	for _, name := range names {
		if k := t.kind(name); k != nil {
			found = append(found, t.byKind[k.id]...)
		}
	}
	return found
}

// ordered returns how many placed would.
func (t *town) ordered(names ...string) int32 { return int32(len(t.placed(names...))) }

// coming returns how many of all are still sites.
func (t *town) coming(names ...string) int32 { return howMany(t.all(names...), isSite) }

// standing returns how many of all are finished.
func (t *town) standing(names ...string) int32 { return t.count(names...) - t.coming(names...) }

// homes returns everywhere that people live or are meant to.
func (t *town) homes() []protocol.Outline { return t.all("home", "residential") }

func (t *town) good(name string) (id protocol.GoodID, found bool) {
	for id, good := range t.catalog.Goods {
		if good.Name == name {
			return protocol.GoodID(id), true
		}
	}
	return 0, false
}

func (t *town) alerted(kind protocol.AlertKind) int32 {
	for _, alert := range t.snapshot.Alerts {
		if alert.Kind == kind {
			return alert.Count
		}
	}
	return 0
}

func (t *town) buildersBehind() bool { return t.sites >= 2+t.People/12 }

func (t *town) streetsBehind() bool { return t.tileSites > 24+t.People/10 }

// These are the sizes at which the mayor changes its ways.
const (
	craftsFrom = 10  // It can spare hands for planks and tools.
	zonesFrom  = 24  // It turns from homes and farms to blocks of lots and farmland.
	townFrom   = 150 // It can afford a block for each service.
)

// zoning reports whether the town grows by blocks. That needs planks and tools for their power.
func (t *town) zoning() bool {
	return t.free() || t.count("residential") > 0 || t.People >= zonesFrom && t.standing("sawmill") > 0 && t.standing("toolmaker") > 0
}

// free reports whether building costs nothing, as in a sandbox.
func (t *town) free() bool { return t.kind("storage").BuildCost == protocol.Amounts{} }

func those(buildings []protocol.Outline, are func(protocol.Outline) bool) (found []protocol.Outline) {
	for _, b := range buildings {
		if are(b) {
			found = append(found, b)
		}
	}
	return found
}

func howMany(buildings []protocol.Outline, are func(protocol.Outline) bool) (n int32) {
	for _, b := range buildings {
		if are(b) {
			n++
		}
	}
	return n
}

func isSite(b protocol.Outline) bool { return b.Site }

// isIdle reports whether a workplace is unfinished or stopped.
func isIdle(b protocol.Outline) bool { return b.Site || b.Reason != protocol.OK }

func held(by protocol.Reason) func(protocol.Outline) bool {
	return func(b protocol.Outline) bool { return b.Reason == by }
}

func counted(n int32, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
