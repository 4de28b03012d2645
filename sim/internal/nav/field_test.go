package nav_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

func settledField(g *nav.Grid, sources ...protocol.Tile) *nav.Field {
	f := nav.NewField(g)
	for _, at := range sources {
		f.SetSource(at, true)
	}
	f.Settle()
	return f
}

func TestAfterAnyEditsAFieldLeadsToTheNearestSourceAndHasNoMemory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLand(t)
		field, searcher := nav.NewField(l.Grid), nav.NewSearcher(l.Grid)
		var sources []protocol.Tile
		for range 8 {
			for range l.dice.IntN(3) {
				l.edit()
			}
			if len(sources) > 0 && l.dice.IntN(2) == 0 {
				field.SetSource(sources[0], slices.Contains(sources[1:], sources[0]))
				sources = sources[1:]
			}
			for range l.dice.IntN(3) {
				sources = append(sources, l.anyTile())
				field.SetSource(sources[len(sources)-1], true)
			}
			field.Settle()
			if !field.Equal(settledField(l.Grid, sources...)) {
				t.Fatalf("the field differs from a fresh one")
			}
		}
		quickest, fresh := l.costsTo(sources...), settledField(l.rebuilt(), sources...)
		for range 100 {
			from := l.anyTile()
			source, led := field.Lead(from)
			steps, found := searcher.Follow(field, from)
			end, cost := l.walk(t, from, steps)
			want := quickest[l.index(from)]
			if led != found || found != (want <= nav.FieldRange) || found && (end != source || cost != want || !slices.Contains(sources, source)) {
				t.Fatalf("from %v: led to %v (%v), followed to %v (%v) for %d; want %d", from, source, led, end, found, cost, want)
			}
			steps = slices.Clone(steps)
			if again, _ := searcher.Follow(fresh, from); !slices.Equal(steps, again) {
				t.Fatalf("from %v: %v, but %v on a rebuilt grid", from, steps, again)
			}
		}
	})
}

func TestASourceCountsOnlyWhileItIsOpen(t *testing.T) {
	l := newLand(20, 1, 1, grass)
	near, far := protocol.Tile{X: 2}, protocol.Tile{X: 19}
	l.set(near, nav.Blocked)
	field := settledField(l.Grid, near, far, protocol.Tile{X: -1})
	for _, step := range []struct {
		pace nav.Pace
		want protocol.Tile
	}{{nav.Blocked, far}, {grass, near}, {nav.Blocked, far}} {
		l.set(near, step.pace)
		field.Settle()
		if got, _ := field.Lead(protocol.Tile{X: 5}); got != step.want {
			t.Errorf("with the near source at pace %d: led to %v, want %v", step.pace, got, step.want)
		}
	}
}

func TestEqualTellsFieldsApart(t *testing.T) {
	l := newLand(200, 1, 1, grass)
	west, east := protocol.Tile{}, protocol.Tile{X: 199}
	one, both := settledField(l.Grid, west), settledField(l.Grid, west, east)
	if one.Equal(both) || both.Equal(one) {
		t.Error("a source made no difference")
	}
	l.set(protocol.Tile{X: 3}, grass+1)
	if one.Equal(settledField(l.Grid, west)) {
		t.Error("a pace made no difference")
	}
}
