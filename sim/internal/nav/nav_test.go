package nav_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// distances is the slow and obvious way to find every shortest route from a tile.
func distances(pace map[protocol.Tile]nav.Pace, from protocol.Tile) map[protocol.Tile]nav.Cost {
	best := map[protocol.Tile]nav.Cost{from: 0}
	for queue := []protocol.Tile{from}; len(queue) > 0; queue = queue[1:] {
		t := queue[0]
		for next := range protocol.Square(t, 1).Grow(1).Tiles() {
			cost := best[t] + nav.Distance(t, next)*nav.Cost(pace[next])
			if old, seen := best[next]; (!seen || cost < old) && min(pace[next], pace[protocol.Tile{X: t.X, Y: next.Y}], pace[protocol.Tile{X: next.X, Y: t.Y}]) != nav.Blocked {
				best[next], queue = cost, append(queue, next)
			}
		}
	}
	return best
}

func TestAfterAnyEditsRegionsAndRoutesMatchTheObviousWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.SampledFrom([]int32{70, 33, 64, 5}).Draw(t, "width"), rapid.SampledFrom([]int32{40, 65, 32, 1}).Draw(t, "height")
		tile := rapid.Custom(func(t *rapid.T) protocol.Tile {
			n := int32(rapid.Uint32().Draw(t, "tile") * 2654435761 >> 8)
			return protocol.Tile{X: n % width, Y: n / width % height}
		})
		grid, open := nav.NewGrid(width, height), map[protocol.Tile]nav.Pace{}
		pace := rapid.SampledFrom([]nav.Pace{nav.Blocked, nav.Blocked, 5, 9})
		searcher := nav.NewSearcher(grid)
		set := func(area protocol.Rect, to nav.Pace) {
			for at := range area.Tiles() {
				grid.SetPace(at, to)
				open[at] = to
			}
		}
		set(protocol.Rect{Max: protocol.Tile{X: width, Y: height}}, 9)
		for range 6 {
			for range 8 {
				a, b := tile.Draw(t, "from"), tile.Draw(t, "to")
				set(protocol.Span(a, protocol.Tile{X: b.X, Y: a.Y}), pace.Draw(t, "pace"))
				set(protocol.Span(b, protocol.Tile{X: b.X, Y: a.Y}), pace.Draw(t, "pace"))
			}
			from := tile.Draw(t, "start")
			set(protocol.Square(from, 1), 9)
			want := distances(open, from)
			for at := range open {
				if _, reached := want[at]; reached != (grid.Region(at) == grid.Region(from)) {
					t.Fatalf("%v reaches %v: %v, but the regions say otherwise", from, at, reached)
				}
			}
			if size := grid.Size(grid.Region(from)); int(size) != len(want) {
				t.Fatalf("the region has %d tiles, want %d", size, len(want))
			}
			for range 5 {
				to := tile.Draw(t, "goal")
				length, found := walk(grid, searcher, from, to)
				if shortest, reached := want[to]; found != reached || length != shortest {
					t.Fatalf("%v to %v: found %v at length %d, want %v at %d", from, to, found, length, reached, shortest)
				}
			}
		}
	})
}

// walk goes as a person does: it follows a Path, and plans again where that ends.
func walk(grid *nav.Grid, searcher *nav.Searcher, at, goal protocol.Tile) (length nav.Cost, arrived bool) {
	for at != goal {
		steps, found := searcher.Route(at, goal)
		path := nav.NewPath(steps)
		if !found || !grid.Walkable(at, path) {
			return length, false
		}
		for !path.Empty() {
			d := path.Pop()
			at = at.Add(d.Offset())
			length += d.Cost() * nav.Cost(grid.Pace(at))
		}
	}
	return length, true
}

// The maps are N. R. Sturtevant's Moving AI benchmarks, which are not ours to
// ship. HEARTHGRID_MOVINGAI names a folder of .map and .map.scen files.
func TestRoutesHaveThePublishedLengths(t *testing.T) {
	folder := cmp.Or(os.Getenv("HEARTHGRID_MOVINGAI"), "../../../../shared/movingai")
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		t.Skip("no Moving AI maps")
	}
	maps, err := filepath.Glob(filepath.Join(folder, "*.map"))
	if err != nil || len(maps) == 0 {
		t.Fatalf("no maps in %s: %v", folder, err)
	}
	for _, name := range maps {
		rows := lines(t, name)[4:]
		grid := nav.NewGrid(int32(len(rows[0])), int32(len(rows)))
		for y, row := range rows {
			for x, mark := range row {
				if mark == '.' {
					grid.SetPace(protocol.Tile{X: int32(x), Y: int32(y)}, 1)
				}
			}
		}
		searcher, queries := nav.NewSearcher(grid), lines(t, name+".scen")[1:]
		for i := 0; i < len(queries); i += 25 {
			var from, to protocol.Tile
			var want float64
			if _, err := fmt.Sscan(strings.Join(strings.Fields(queries[i])[4:], " "), &from.X, &from.Y, &to.X, &to.Y, &want); err != nil {
				t.Fatal(err)
			}
			if length, _ := walk(grid, searcher, from, to); math.Abs(float64(length)/float64(nav.Straight)/want-1) > 1e-4 {
				t.Errorf("%s, %v to %v: length %d/%d, want %v", filepath.Base(name), from, to, length, nav.Straight, want)
			}
		}
	}
}

func lines(t *testing.T, path string) []string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
}
