package nav_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// barrierTiles returns the blocked tiles that are joined, by sides or corners, into a group over 14 across.
func (l *land) barrierTiles() map[protocol.Tile]bool {
	inBarrier := map[protocol.Tile]bool{}
	for first := range l.bounds.Tiles() {
		if _, seen := inBarrier[first]; seen || l.pace(first) != nav.Blocked {
			continue
		}
		group, low, high := []protocol.Tile{first}, first, first
		inBarrier[first] = false
		for i := 0; i < len(group); i++ {
			at := group[i]
			low, high = protocol.Tile{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, protocol.Tile{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
			for next := range protocol.Square(at, 1).Grow(1).Intersect(l.bounds).Tiles() {
				if _, seen := inBarrier[next]; !seen && l.pace(next) == nav.Blocked {
					inBarrier[next], group = false, append(group, next)
				}
			}
		}
		for _, at := range group {
			inBarrier[at] = max(high.X-low.X, high.Y-low.Y) >= 14
		}
	}
	return inBarrier
}

func TestAfterAnyEditsBarriersAreTheLargeGroupsOfBlockedTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLand(t)
		for range 4 {
			l.edit()
			want := l.barrierTiles()
			for at := range l.bounds.Tiles() {
				if got := l.CrossesBarrier(at.Add(protocol.Tile{X: -1}), at); got != want[at] {
					t.Fatalf("%v is in a barrier: %v, want %v", at, got, want[at])
				}
			}
		}
	})
}
