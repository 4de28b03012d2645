package nav_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

func measureAlone(g *nav.Grid, from, to protocol.Tile, usual nav.Pace) nav.Cost {
	gauge := g.Gauge(from, usual)
	defer gauge.Close()
	return gauge.To(to, nav.AnyDistance)
}

func TestAGaugeDependsOnNeitherEditsNorEarlierMeasurements(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLand(t)
		for range 4 {
			l.edit()
			l.edit()
			from, fresh := l.anyTile(), l.rebuilt()
			shared := l.Gauge(from, l.palette[0])
			for range 12 {
				to, limit := l.anyTile(), nav.Tiles(l.dice.Int32N(300))
				if !l.Open(from) || l.Region(to) != l.Region(from) {
					continue
				}
				want := measureAlone(fresh, from, to, l.palette[0])
				if rough := shared.Roughly(to, limit, limit); (rough <= limit) != (want <= limit) {
					t.Fatalf("%v to %v is roughly %d but exactly %d, with a limit of %d", from, to, rough, want, limit)
				}
				got := shared.To(to, limit)
				if min(got, limit+1) != min(want, limit+1) {
					t.Fatalf("%v to %v within %d: %d, but %d on a rebuilt grid", from, to, limit, got, want)
				}
			}
			shared.Close()
		}
	})
}

// A gauge overlooks small obstacles, so the true way may be twice as long. It may never be more.
func TestAGaugeIsNearTheTrueWayAmongWallsAndMazes(t *testing.T) {
	detours := 0
	rapid.Check(t, func(t *rapid.T) {
		l := newLand(130, 112, rapid.Uint64().Draw(t, "seed"), grass)
		for range 8 {
			l.edit()
		}
		from := l.anyTile()
		times := l.costsTo(from)
		for range 30 {
			to := l.anyTile()
			if times[l.index(to)] == noRoute {
				continue
			}
			way, got := times[l.index(to)]/nav.Cost(grass), measureAlone(l.Grid, from, to, grass)
			if got > way*3/2+nav.Leeway || way > 2*got+3*nav.Leeway {
				t.Fatalf("%v to %v is %d steps on foot, and measures %d", from, to, way/nav.Straight, got/nav.Straight)
			}
			if way > 2*nav.Distance(from, to)+3*nav.Leeway {
				detours++
			}
		}
	})
	if detours == 0 {
		t.Error("no way was long enough to tell a gauge from a straight line")
	}
}

func TestAGaugeGoesRoundARiverAndThroughAHouse(t *testing.T) {
	l := newLand(120, 30, 1, grass)
	l.fill(protocol.Span(protocol.Tile{Y: 15}, protocol.Tile{X: 109, Y: 15}), nav.Blocked)
	l.fill(protocol.Square(protocol.Tile{X: 20, Y: 3}, 5), nav.Blocked)
	from := protocol.Tile{X: 10, Y: 5}
	if got := measureAlone(l.Grid, from, protocol.Tile{X: 30, Y: 5}, grass); got != nav.Tiles(20) {
		t.Errorf("past a house measures %d steps, want 20", got/nav.Straight)
	}
	if got := measureAlone(l.Grid, from, protocol.Tile{X: 10, Y: 20}, grass) / nav.Straight; got < 190 || got > 220 {
		t.Errorf("over the river measures %d steps, want about 207", got)
	}
}
