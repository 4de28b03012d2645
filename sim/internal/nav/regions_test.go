package nav_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// floodFill returns the sets of connected tiles.
func (l *land) floodFill() (parts [][]protocol.Tile) {
	seen := make([]bool, len(l.paces))
	for seed := range l.bounds.Tiles() {
		if l.pace(seed) == nav.Blocked || seen[l.index(seed)] {
			continue
		}
		seen[l.index(seed)] = true
		part := []protocol.Tile{seed}
		for i := 0; i < len(part); i++ {
			for _, side := range nav.Sides {
				if next := part[i].Add(side); l.pace(next) != nav.Blocked && !seen[l.index(next)] {
					seen[l.index(next)], part = true, append(part, next)
				}
			}
		}
		parts = append(parts, part)
	}
	return parts
}

func TestAfterAnyEditsRegionsMatchFloodFill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLand(t)
		for range 20 {
			l.edit()
			if l.dice.IntN(2) == 0 {
				l.Settle()
			}
			taken := map[nav.Region]bool{nav.Nowhere: true}
			for _, part := range l.floodFill() {
				region, enclosed := l.Region(part[0]), true
				for _, at := range part {
					if l.Region(at) != region || l.RegionOfOpen(at) != region {
						t.Fatalf("%v and %v are connected, but in different regions", part[0], at)
					}
					enclosed = enclosed && l.bounds.Grow(-1).Contains(at)
				}
				if taken[region] || int(l.Size(region)) != len(part) || l.Enclosed(region) != enclosed {
					t.Fatalf("region %d at %v: shared %v, %d tiles, enclosed %v; want its own, %d, %v",
						region, part[0], taken[region], l.Size(region), l.Enclosed(region), len(part), enclosed)
				}
				taken[region] = true
			}
			for at := range l.bounds.Grow(2).Tiles() {
				if l.pace(at) == nav.Blocked && l.Region(at) != nav.Nowhere {
					t.Fatalf("%v is blocked, but in a region", at)
				}
			}
		}
	})
}

func TestSplitsCountsExactlyTheEditsThatCutARegion(t *testing.T) {
	l := newLand(50, 40, 1, grass)
	l.scatter(l.bounds, 35)
	parts := len(l.floodFill())
	for range 2000 {
		at, pace, partsBefore, splitsBefore := l.anyTile(), l.anyPace(35), parts, l.Splits()
		l.set(at, pace)
		parts = len(l.floodFill())
		if cut, counted := pace == nav.Blocked && parts > partsBefore, l.Splits() != splitsBefore; cut != counted {
			t.Fatalf("setting %v to %d: cut %v, but counted %v", at, pace, cut, counted)
		}
	}
}

func TestRegionNumbersAreUsedAgain(t *testing.T) {
	l := newLand(40, 40, 1, grass)
	wall, east := protocol.Span(protocol.Tile{X: 30}, protocol.Tile{X: 30, Y: 39}), protocol.Tile{X: 39}
	for range 100 {
		l.fill(wall, grass)
		l.fill(wall, nav.Blocked)
	}
	if highest := max(l.Region(east), l.Region(protocol.Tile{})); highest > 4 {
		t.Errorf("one of two regions is number %d", highest)
	}
}
