package nav_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/internal/seeded"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

func TestMain(m *testing.M) { seeded.Run(m) }

const (
	road  nav.Pace = 5
	grass nav.Pace = 9

	noRoute nav.Cost = math.MaxInt32
)

// land is a grid, and a plain copy of its paces from which to get every answer
// the slow and obvious way.
type land struct {
	*nav.Grid
	bounds  protocol.Rect
	paces   []nav.Pace
	palette []nav.Pace // what edits paint with; the first is the ground at the start
	dice    *rand.Rand
}

func newLand(width, height int32, seed uint64, palette ...nav.Pace) *land {
	l := &land{
		Grid: nav.NewGrid(width, height), bounds: protocol.Rect{Max: protocol.Tile{X: width, Y: height}},
		paces: make([]nav.Pace, width*height), palette: palette, dice: rand.New(rand.NewPCG(seed, 0)),
	}
	l.fill(l.bounds, palette[0])
	return l
}

// drawLand picks sizes on and off the chunks' boundaries.
func drawLand(t *rapid.T) *land {
	return newLand(
		rapid.SampledFrom([]int32{130, 97, 64, 33, 5}).Draw(t, "width"),
		rapid.SampledFrom([]int32{70, 49, 112, 16, 1}).Draw(t, "height"),
		rapid.Uint64().Draw(t, "seed"),
		rapid.SampledFrom([][]nav.Pace{{grass, road}, {grass, 1, 2, 30, 100}, {1}, {100, 1}}).Draw(t, "palette")...)
}

// rebuilt returns a grid with the same paces and no history, as after loading a save.
func (l *land) rebuilt() *nav.Grid {
	g := nav.NewGrid(l.bounds.Max.X, l.bounds.Max.Y)
	for t := range l.bounds.Tiles() {
		g.SetPace(t, l.pace(t))
	}
	return g
}

func (l *land) index(t protocol.Tile) int32 { return t.Y*l.bounds.Max.X + t.X }

func (l *land) pace(t protocol.Tile) nav.Pace {
	if !l.bounds.Contains(t) {
		return nav.Blocked
	}
	return l.paces[l.index(t)]
}

func (l *land) set(t protocol.Tile, pace nav.Pace) {
	if l.bounds.Contains(t) {
		l.SetPace(t, pace)
		l.paces[l.index(t)] = pace
	}
}

func (l *land) fill(area protocol.Rect, pace nav.Pace) {
	for t := range area.Tiles() {
		l.set(t, pace)
	}
}

func (l *land) anyTile() protocol.Tile {
	return protocol.Tile{X: l.dice.Int32N(l.bounds.Max.X), Y: l.dice.Int32N(l.bounds.Max.Y)}
}

// anyPace is Blocked so many times in a hundred.
func (l *land) anyPace(blocked int) nav.Pace {
	if l.dice.IntN(100) < blocked {
		return nav.Blocked
	}
	return l.palette[l.dice.IntN(len(l.palette))]
}

// edit makes one change, of anything from a tile to most of the map.
func (l *land) edit() {
	a, b := l.anyTile(), l.anyTile()
	switch l.dice.IntN(8) {
	case 0, 1:
		l.set(a, l.anyPace(50))
	case 2: // an edit that is undone at once
		l.SetPace(a, nav.Blocked)
		l.Settle()
		l.SetPace(a, l.pace(a))
	case 3, 4: // walls or roads
		l.fill(protocol.Span(a, protocol.Tile{X: b.X, Y: a.Y}), l.anyPace(60))
		l.fill(protocol.Span(b, protocol.Tile{X: b.X, Y: a.Y}), l.anyPace(60))
	case 5:
		l.fill(protocol.Square(a, 1+l.dice.Int32N(20)), l.anyPace(30))
	case 6:
		l.scatter(protocol.Span(a, b), l.dice.IntN(45))
	default:
		l.maze(protocol.Span(a, b), l.dice.IntN(10))
	}
}

func (l *land) scatter(area protocol.Rect, blocked int) {
	for t := range area.Tiles() {
		l.set(t, l.anyPace(blocked))
	}
}

// maze makes winding passages, and breaks through so many in a hundred of the
// walls that would make a loop.
func (l *land) maze(area protocol.Rect, loops int) {
	l.fill(area, nav.Blocked)
	var dig func(protocol.Tile)
	dig = func(t protocol.Tile) {
		l.set(t, l.anyPace(0))
		for _, i := range l.dice.Perm(len(nav.Sides)) {
			wall := t.Add(nav.Sides[i])
			next := wall.Add(nav.Sides[i])
			if area.Contains(next) && l.pace(next) == nav.Blocked {
				l.set(wall, l.anyPace(0))
				dig(next)
			} else if l.dice.IntN(100) < loops {
				l.set(wall, l.anyPace(0))
			}
		}
	}
	dig(area.Min)
}

func (l *land) canStep(from, to protocol.Tile) bool {
	return min(l.pace(from), l.pace(to), l.pace(protocol.Tile{X: from.X, Y: to.Y}), l.pace(protocol.Tile{X: to.X, Y: from.Y})) != nav.Blocked
}

// costsTo returns, by index, the cost of the quickest route to any of the goals.
func (l *land) costsTo(goals ...protocol.Tile) []nav.Cost {
	best := slices.Repeat([]nav.Cost{noRoute}, len(l.paces))
	queue := slices.DeleteFunc(slices.Clone(goals), func(t protocol.Tile) bool { return l.pace(t) == nav.Blocked })
	for _, t := range queue {
		best[l.index(t)] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		to := queue[0]
		for from := range protocol.Square(to, 1).Grow(1).Intersect(l.bounds).Tiles() {
			if cost := best[l.index(to)] + nav.Distance(from, to)*nav.Cost(l.pace(to)); cost < best[l.index(from)] && l.canStep(from, to) {
				best[l.index(from)], queue = cost, append(queue, from)
			}
		}
	}
	return best
}

// walk returns where some steps end and what they cost, and fails at one that
// cannot be taken.
func (l *land) walk(t rapid.TB, at protocol.Tile, steps []nav.Direction) (end protocol.Tile, cost nav.Cost) {
	for _, d := range steps {
		next := at.Add(d.Offset())
		if !l.canStep(at, next) {
			t.Fatalf("nobody can step from %v to %v", at, next)
		}
		at, cost = next, cost+d.Cost()*nav.Cost(l.pace(next))
	}
	return at, cost
}
