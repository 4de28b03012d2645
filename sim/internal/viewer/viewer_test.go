package viewer_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hearthgrid/ecs"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// watched is a town stopped in mid-morning, with one viewer and one snapshot
// that are used again and again, as a runner's are.
type watched struct {
	*world.World
	town     *town.Systems
	viewer   *viewer.Viewer
	snapshot protocol.Snapshot
	commands int
}

func morning(t testing.TB, people int32) *watched {
	game, err := sim.New(sim.Setup{Seed: 1, People: people})
	if err != nil {
		t.Fatal(err)
	}
	for range 600 {
		game.Step()
	}
	w, err := world.Restore(rules.Builtin(), game.Record().State)
	if err != nil {
		t.Fatal(err)
	}
	services := town.New(w, nil) // its systems never run, so it needs no census
	return &watched{World: w, town: services, viewer: viewer.New(w, services)}
}

func (w *watched) look(view protocol.View) *protocol.Snapshot {
	w.viewer.Fill(&w.snapshot, &view, w.commands)
	return &w.snapshot
}

func (w *watched) afresh(view protocol.View) *protocol.Snapshot {
	var s protocol.Snapshot
	viewer.New(w.World, w.town).Fill(&s, &view, w.commands)
	return &s
}

// around returns the tiles of a screen of 1280×720 over the middle of the map.
func (w *watched) around(pixelsPerTile int32) protocol.Rect {
	middle, half := w.Terrain.Bounds().Centre(), protocol.Tile{X: 800 / pixelsPerTile, Y: 520 / pixelsPerTile} // with the margin
	return protocol.Span(middle.Add(half), middle.Add(protocol.Tile{X: -half.X, Y: -half.Y}))
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(protocol.Block{}, "Revision")); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestWhatIsListedIsWhatAFullScanFindsInTheArea(t *testing.T) {
	w := morning(t, 3000)
	bounds := w.Terrain.Bounds()
	for _, area := range []protocol.Rect{
		{}, bounds.Grow(9), w.around(64), w.around(17), protocol.Square(bounds.Centre(), 1), protocol.Square(protocol.Tile{X: -50, Y: -50}, 30),
		{Min: protocol.Tile{X: -5, Y: 101}, Max: protocol.Tile{X: 131, Y: 103}}, {Min: bounds.Max},
	} {
		var people, gotPeople []protocol.PersonID
		var buildings, gotBuildings []protocol.BuildingID
		walkers := 0
		for _, row := range ecs.Query2(w.Identities, w.Positions) {
			if area.Contains(row.B.Tile) {
				people, walkers = append(people, row.A.ID), walkers+int(min(row.B.Stride, 1))
			}
		}
		for place, b := range ecs.Query(w.Buildings) {
			if !w.PlanOf(place).Area.Intersect(area).Empty() {
				buildings = append(buildings, b.ID)
			}
		}
		s := w.look(protocol.View{Area: area, Wide: area, Crowd: protocol.Walkers})
		for _, p := range s.People {
			gotPeople = append(gotPeople, p.ID)
		}
		for _, b := range s.Buildings {
			gotBuildings = append(gotBuildings, b.ID)
		}
		slices.Sort(buildings)
		slices.Sort(gotBuildings)
		same(t, "people", gotPeople, people)
		same(t, "buildings", gotBuildings, buildings)
		same(t, "walkers", len(s.Crowd), walkers)
	}
}

func TestTheDistantViewAgreesWithTheNearOne(t *testing.T) {
	w := morning(t, 3000)
	all := w.Terrain.Bounds()
	s := w.look(protocol.View{Area: all, Wide: all, Crowd: protocol.Outdoors, Overlay: protocol.JobOverlay})
	slices.SortFunc(s.Buildings, func(a, b protocol.Building) int { return int(a.ID) - int(b.ID) })
	for chunk, block := range s.Blocks {
		var want []protocol.Outline
		for _, b := range s.Buildings {
			if !b.Area.Intersect(s.Terrain.Chunk(chunk)).Empty() {
				want = append(want, b.Outline())
			}
		}
		same(t, "outlines", block.Outlines, want)
	}

	var want []protocol.Figure
	for p, position := range ecs.Query(w.Positions) {
		near := s.People[slices.IndexFunc(s.People, func(near protocol.Person) bool { return near.ID == w.Identities.Get(p).ID })]
		if (near.Walking || !near.Indoors) && w.Terrain.At(position.Tile) != protocol.Floor {
			want = append(want, protocol.Figure{
				X: uint16(near.Position.X / 16), Y: uint16(near.Position.Y / 16),
				Look: uint8(near.ID), Stage: near.Stage, Facing: near.Facing, Walking: near.Walking,
			})
		}
	}
	if len(want) == 0 || len(want) == len(s.People) {
		t.Fatalf("%d of %d are out of doors; want some, and not all", len(want), len(s.People))
	}
	same(t, "the crowd", s.Crowd, want)
}

func TestAfterChangesASpreadPassEndsWhereAFreshViewerStarts(t *testing.T) {
	w := morning(t, 6000)
	view := protocol.View{Wide: w.Terrain.Bounds(), Crowd: protocol.Walkers, Overlay: protocol.PowerOverlay}
	w.look(view)
	for place, lot := range ecs.Query(w.Lots) {
		if lot.Level == protocol.TopLevel && ecs.Index(place)%7 == 0 {
			w.SetLot(place, world.Lot{State: protocol.Abandoned, Level: 1})
		}
	}
	for place := range ecs.Query(w.Buildings) {
		if w.KindOf(place).Supplies > 0 {
			w.SetPaused(place, true)
		}
	}
	w.Tick += 5000
	fills := 1
	for w.look(view); !w.viewer.Settled() && fills < 100; fills++ {
		w.look(view)
	}
	if fills < 2 || fills > 60 {
		t.Errorf("it took %d snapshots to settle; want it spread, over sixty at most", fills)
	}
	same(t, "the snapshot", &w.snapshot, w.afresh(view))
}

func TestAnOrderShowsInTheNextSnapshotAndEndsASelection(t *testing.T) {
	w := morning(t, 6000)
	all := w.Terrain.Bounds()
	buildings := w.look(protocol.View{Area: all, Wide: all}).Buildings
	doomed := slices.MaxFunc(buildings, func(a, b protocol.Building) int { return int(a.ID) - int(b.ID) })
	view := protocol.View{Wide: all, Building: doomed.ID}
	same(t, "the selection", w.look(view).Building.Building, doomed)

	for _, c := range []protocol.Command{{Do: protocol.Bulldoze, At: doomed.Area.Min}, {Do: protocol.Place, Kind: "well", At: doomed.Area.Min}} {
		if err := orders.Apply(w.World, c); err != nil {
			t.Fatal(err)
		}
		w.commands++
		same(t, "the blocks", w.look(view).Blocks, w.afresh(view).Blocks)
		same(t, "the selection", w.snapshot.Building.ID, 0)
	}
}

func TestTheBlocksBesideAViewAreKeptUpToo(t *testing.T) {
	w := morning(t, 6000)
	all := w.Terrain.Bounds()
	middle := w.Terrain.ChunkIndex(w.Terrain.Chunks(all).Centre())
	whole, narrow := w.afresh(protocol.View{Wide: all}), w.look(protocol.View{Wide: w.Terrain.Chunk(middle)})
	for _, i := range []int{middle - 1, middle + 1} {
		if len(whole.Blocks[i].Outlines) == 0 {
			t.Fatal("nothing stands beside the middle of the town")
		}
		same(t, "the outlines beside the view", narrow.Blocks[i].Outlines, whole.Blocks[i].Outlines)
	}
}

func TestTheMinimapHasNoBandsOfRoadAndKindsAreCounted(t *testing.T) {
	town := morning(t, 30_000)
	var s protocol.Snapshot
	town.viewer.Fill(&s, &protocol.View{Minimap: true}, 0)
	for row := range slices.Chunk(s.Minimap.Covers, protocol.MinimapSide) {
		built := len(slices.DeleteFunc(slices.Clone(row), func(c protocol.Cover) bool { return c < protocol.CoverHomes }))
		if roads := len(slices.DeleteFunc(slices.Clone(row), func(c protocol.Cover) bool { return c != protocol.Cover(protocol.Road) })); roads > 10+2*built {
			t.Fatalf("a row has %d roads and %d buildings", roads, built)
		}
	}
	granary, _ := town.Rules.KindNamed("granary")
	if count := s.Stats.Kinds[granary]; count != (protocol.KindCount{Standing: 30}) || !slices.Contains(s.Minimap.Covers, protocol.CoverHomes) {
		t.Errorf("granaries: %+v", count)
	}
}

func TestTheMinimapMarksTallLots(t *testing.T) {
	for level, want := range map[protocol.Level]bool{protocol.TopLevel: false, protocol.TopLevel + 1: true} {
		town := morning(t, 1000)
		for _, lot := range ecs.Query(town.Lots) {
			lot.Level = level
		}
		var s protocol.Snapshot
		town.viewer.Fill(&s, &protocol.View{Minimap: true}, 0)
		if got := slices.Contains(s.Minimap.Covers, protocol.CoverTall); got != want {
			t.Errorf("lots of level %d are marked as tall: %t", level, got)
		}
	}
}
