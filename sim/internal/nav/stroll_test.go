package nav_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// stroll returns where the first path of a stroll ends, and how long it is.
func (l *land) stroll(t rapid.TB, from, to protocol.Tile) (end protocol.Tile, length nav.Cost) {
	var steps []nav.Direction
	for _, d := range nav.NewSearcher(l.Grid).Stroll(from, to, grass).Steps(from) {
		steps, length = append(steps, d), length+d.Cost()
	}
	end, _ = l.walk(t, from, steps)
	return end, length
}

func TestAStrollArrivesOrIsTheWayThatAnyoneSetsOutOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLand(t)
		l.edit()
		l.edit()
		searcher := nav.NewSearcher(l.Grid)
		for range 10 {
			from, to := l.anyTile(), l.anyTile()
			if searcher.Stroll(from, to, grass) == searcher.SetOut(from, to, grass) {
				continue
			}
			straight := nav.Distance(from, to)
			if end, length := l.stroll(t, from, to); end != to || length > straight+straight/4+nav.Tiles(6) {
				t.Fatalf("a stroll from %v to %v ends at %v, after %d for a straight line of %d", from, to, end, length, straight)
			}
		}
	})
}

func TestAStrollGoesStraightOverOpenGroundRoundAHouseAndOutOfAYard(t *testing.T) {
	l := newLand(60, 40, 1, grass)
	from := protocol.Tile{X: 10, Y: 20}
	for to := range protocol.Square(from, 1).Grow(9).Tiles() {
		if end, length := l.stroll(t, from, to); end != to || length != nav.Distance(from, to) {
			t.Errorf("over open ground, a stroll to %v ends at %v after %d", to, end, length)
		}
	}
	to := protocol.Tile{X: 40, Y: 20}
	l.fill(protocol.Square(protocol.Tile{X: 20, Y: 19}, 3), nav.Blocked)
	if end, length := l.stroll(t, from, to); end != to || length > nav.Tiles(33) {
		t.Errorf("past a house, it ends at %v after %d", end, length)
	}
	yard := protocol.Square(from, 1).Grow(5)
	l.fill(yard, nav.Blocked)
	l.fill(yard.Grow(-1), grass)
	l.set(protocol.Tile{X: 5, Y: 20}, grass)
	if end, _ := l.stroll(t, from, to); end != to {
		t.Errorf("from a yard whose gate faces away, it ends at %v", end)
	}
}
