package world_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"hearthgrid/sim/internal/mapgen"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// The widest map has more chunks across than one word has bits.
func TestSearchesFindWhatGoingOverEverythingFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	well, _ := rules.Builtin().KindNamed("well")
	for _, size := range []protocol.Tile{{X: 31, Y: 33}, {X: 200, Y: 150}, {X: 2200, Y: 40}} {
		anywhere := func() protocol.Tile { return protocol.Tile{X: random.Int32N(size.X), Y: random.Int32N(size.Y)} }
		w := world.New(rules.Builtin(), world.Settings{Width: size.X, Height: size.Y}, make([]protocol.Ground, size.X*size.Y))
		for y := range size.Y {
			w.SetGround(protocol.Tile{X: size.X / 3, Y: y}, protocol.Wall)
		}
		for x := range size.X * 3 / 4 { // East of the first wall, there is a way round this one.
			w.SetGround(protocol.Tile{X: x, Y: size.Y / 2}, protocol.Wall)
		}
		var wells []world.Place
		var rocks []protocol.Tile
		for range 60 {
			if at := anywhere(); mapgen.Found(w, w.Plan(well, at, protocol.South), protocol.Amounts{}, 0) == nil {
				wells = append(wells, w.Occupant(at))
			}
			for at := range protocol.Square(anywhere(), 3).Intersect(w.Terrain.Bounds()).Tiles() {
				if w.Terrain.At(at) == protocol.Grass && w.Occupant(at) == 0 {
					w.SetGround(at, protocol.Rock)
					rocks = append(rocks, at)
				}
			}
			if random.IntN(3) == 0 && len(wells) > 0 && len(rocks) > 0 {
				w.Demolish(wells[0])
				w.SetGround(rocks[0], protocol.Grass)
				wells, rocks = wells[1:], rocks[1:]
			}
			for range 30 {
				q := spatial.Query{From: anywhere(), Within: nav.Tiles(random.Int32N(3) * 30)}.WithDetour(nav.Tiles(random.Int32N(2) * 30))
				q.Region = w.Grid.Region(q.From)
				if q.Region != nav.Nowhere {
					compareSearches(t, w, q, slices.Clone(wells), slices.Clone(rocks))
				}
			}
		}
	}
}

func compareSearches(t *testing.T, w *world.World, q spatial.Query, wells []world.Place, rocks []protocol.Tile) {
	way := func(to protocol.Tile) nav.Cost {
		ruler := spatial.NewRuler(w.Grid, nav.Pace(w.Rules.People.Step), q, q.From)
		defer ruler.Close()
		return ruler.To(to, spatial.Beside(to), nav.AnyDistance)
	}
	beyond := func(to protocol.Tile) bool { return q.Within > 0 && nav.Distance(q.From, to) > q.Within }
	outOfReach := func(to protocol.Tile) bool {
		return beyond(to) || !spatial.Beside(to).Touches(w.Grid, q.Region) || q.Within > 0 && way(to) > q.OnFoot()
	}

	wells = slices.DeleteFunc(wells, func(p world.Place) bool { return beyond(w.Centre(p)) })
	slices.Sort(wells)
	if got := slices.Sorted(w.Offering(world.Water).Around(q)); !slices.Equal(got, wells) {
		t.Fatalf("%+v: around it are %v, want %v", q, got, wells)
	}
	wells = slices.DeleteFunc(wells, func(p world.Place) bool { return outOfReach(w.Centre(p)) })
	slices.SortStableFunc(wells, func(a, b world.Place) int { return cmp.Compare(way(w.Centre(a)), way(w.Centre(b))) })
	if got, want := w.Nearest(w.Offering(world.Water), q), append(wells, 0)[0]; got != want {
		t.Fatalf("%+v: the nearest well is %v, want %v", q, got, want)
	}

	rocks = slices.DeleteFunc(rocks, outOfReach)
	got, found := w.NearestSource(protocol.Rock, q, nil)
	if found && !slices.Contains(rocks, got) || slices.ContainsFunc(rocks, func(at protocol.Tile) bool { return !found || way(at) < way(got) }) {
		t.Fatalf("%+v: the nearest rock is %v (found: %v), of %v", q, got, found, rocks)
	}
}
