package sim_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/internal/blueprint"
	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/protocol"
)

func stamp(text string, x, y int32) protocol.Command {
	return protocol.Command{Do: protocol.Stamp, Blueprint: text, At: xy(x, y)}
}

func turned(c protocol.Command, facing protocol.Facing) protocol.Command {
	c.Facing = facing
	return c
}

// stamps gives an order, checks that it placed what its preview allowed, and returns that preview.
func (s *story) stamps(c protocol.Command) protocol.Preview {
	s.t.Helper()
	w, before := s.World(), s.Hash()
	preview := orders.Preview(w, c)
	equal(s.t, "the hash after a preview", s.Hash(), before)
	if err := s.Check(); err != nil {
		s.t.Fatal(err)
	}
	if preview.Refusal != "" {
		s.refuse(c, preview.Refusal)
		return preview
	}
	recorded := len(w.Orders)
	s.order(c)
	var allowed, placed []string
	for _, piece := range preview.Pieces {
		if piece.Allowed {
			allowed = append(allowed, fmt.Sprint(piece.Kind, piece.Area.Min))
		}
	}
	for _, piece := range w.Orders[recorded:] {
		placed = append(placed, fmt.Sprint(piece.Kind, piece.At))
	}
	equal(s.t, "what was placed", fmt.Sprint(placed), fmt.Sprint(allowed))
	return preview
}

// land is a meadow under the full rules.
func land(width, height int32) *stage {
	s := meadow(width, height)
	s.Ruleset = ruleset.Full
	return s
}

func (s *story) copyOf(from, to protocol.Tile) protocol.Copy {
	return s.Snapshot(protocol.View{Copy: protocol.Span(from, to)}).Copy
}

func (s *story) groundAt(x, y int32) protocol.Ground { return s.World().Terrain.At(xy(x, y)) }

func TestEveryShippedBlueprintTilesWholeInEveryFacing(t *testing.T) {
	for _, shipped := range blueprint.AllShipped() {
		side := int32(64)
		if shipped == blueprint.Quarter {
			side = 136
		}
		for facing := range protocol.East + 1 {
			stage := land(side, side).ranked("metropolis")
			stage.Sandbox = facing%2 == 1
			s := stage.begin(t)
			design, err := blueprint.Parse(shipped.Text(), s.Catalog().Kinds)
			if err != nil {
				t.Fatal(shipped, err)
			}
			what, order := fmt.Sprintf("%s facing %d", shipped, facing), turned(stamp(shipped.Text(), 3, 3), facing)
			equal(t, what+": cost of one", orders.Preview(s.World(), order).BuildCost, design.Cost(s.Catalog().Kinds))
			pitch := design.Pitch()
			equal(t, what+": is on the grid of a district", xy(pitch.X%13, pitch.Y%7), xy(0, 0))

			design = design.Turned(facing)
			far := order.At.Add(design.Pitch()).Add(design.Size)
			preview := s.stamps(drag(order, far.X, far.Y))
			equal(t, what+": skipped", preview.Skipped, "")
			counts := make([]int32, len(s.Catalog().Kinds))
			for _, piece := range preview.Pieces {
				counts[piece.Kind]++
			}
			for id, n := range design.Counts(s.Catalog().Kinds) {
				if kind := s.Catalog().Kinds[id]; kind.Shape != protocol.ShapeTile {
					equal(t, what+": "+kind.Name, counts[id], 4*n)
				}
			}
		}
	}
}

func TestEveryShippedBlueprintHasACaseThatBuildsIt(t *testing.T) {
	for _, shipped := range blueprint.AllShipped() {
		text, err := os.ReadFile("testdata/cases/blueprint-" + string(shipped) + ".toml")
		if err != nil || !strings.Contains(string(text), shipped.Text()) {
			t.Errorf("no case stamps %s as it is shipped (%v)", shipped, err)
		}
	}
}

func TestOneUndoTakesBackADraggedStampAndNoMore(t *testing.T) {
	for _, stage := range []*stage{meadow(64, 40), meadow(64, 40).sandbox()} {
		s := stage.begin(t)
		s.order(place("well", 60, 36))
		s.stamps(drag(stamp(blueprint.Neighbourhood.Text(), 1, 1), 56, 32))
		s.order(protocol.Command{Do: protocol.Undo})
		equal(t, "what is left", s.copyOf(xy(0, 0), xy(63, 39)).Blueprint, "size: 1x1\nwell 0,0\n")
	}
}

func TestAStampClearsTreesUnderItselfAndBeforeItsDoors(t *testing.T) {
	for _, stage := range []*stage{meadow(20, 12), land(20, 12)} {
		s := stage.paint(protocol.Tree, xy(0, 0), xy(19, 8)).begin(t)
		equal(t, "skipped", s.stamps(stamp("home 0,0\nroad 2,5-2,6", 2, 2)).Skipped, "")
		for _, cleared := range []protocol.Tile{xy(2, 2), xy(4, 6), xy(4, 8)} {
			equal(t, "the ground at "+cleared.String(), s.groundAt(cleared.X, cleared.Y), protocol.Grass)
		}
		equal(t, "the ground beside the doorstep", s.groundAt(3, 6), protocol.Tree)
	}
}

func TestAStampSkipsWhatIsInTheWayAndSaysSo(t *testing.T) {
	s := meadow(20, 12).paint(protocol.Rock, xy(8, 2), xy(8, 2)).begin(t)
	order := stamp("farm 0,0-11,3", 1, 1)
	equal(t, "skipped", s.stamps(order).Skipped, "the farm at 5,1: blocked by the rock at 8,2")
	equal(t, "sites", s.look().Sites, 2)
	notices := s.Snapshot(protocol.View{}).Notices
	contains(t, "the notice", fmt.Sprint(notices.Since(0, nil)), "Skipped 1 of the blueprint's 3 pieces")
	s.refuse(order, "blocked by the rock")
	s.refuse(stamp("farm 0,0", 1, 1), "already there")
}

func TestAStampIsRefusedWholeForAMistake(t *testing.T) {
	s := land(20, 12).begin(t)
	s.refuse(stamp("well 0,0\nhouse 1,1", 1, 1), "line 2")
	s.refuse(stamp("home 0,0\nkeep: wood 1-2", 1, 1), "the home is not a store")
	s.refuse(stamp("granary 0,0\nkeep: wood 1-2", 1, 1), "does not keep wood")
	s.refuse(stamp("storage 0,0\nkeep: wod 1-2", 1, 1), `did you mean "wood"`)
	s.refuse(stamp("storage 0,0\nkeep: wood 500-600", 1, 1), "holds only 100")
	s.refuse(drag(stamp("well 0,0", 0, 0), 1<<20, 1<<20), "too many")
	s.refuse(drag(stamp("floor 0,0-99,99", 0, 0), 299, 0), "too many")
	s.refuse(stamp("well 0,0", 1<<30, 0), "far off the map")
}

func TestACopyCarriesBridgesAvenuesAndLimits(t *testing.T) {
	s := land(24, 32).sandbox().paint(protocol.Water, xy(10, 0), xy(11, 31)).begin(t)
	s.order(turned(place("storage", 1, 1), protocol.East))
	s.order(protocol.Command{Do: protocol.SetStorage, At: xy(1, 1), Good: "wood", Least: 5, Most: 60})
	s.order(drag(place("bridge", 8, 8), 13, 8))
	s.order(drag(place("avenue", 1, 8), 7, 8))
	first := s.copyOf(xy(0, 0), xy(23, 12))
	equal(t, "the corner", first.Corner, xy(1, 1))
	equal(t, "the text", first.Blueprint, "size: 13x9\nstorage east 0,0\nkeep: wood 5-60\navenue 0,7-6,8\nroad 7,7-8,7 11,7-12,7\nbridge 9,7-10,7\n")

	equal(t, "skipped", s.stamps(stamp(first.Blueprint, 1, 16)).Skipped, "")
	equal(t, "a copy of the stamp", s.copyOf(xy(0, 13), xy(23, 31)).Blueprint, first.Blueprint)

	s.stamps(stamp("bridge 0,0-3,0", 9, 30))
	equal(t, "a bridge that is longer than the water", [...]protocol.Ground{s.groundAt(9, 30), s.groundAt(10, 30)}, [...]protocol.Ground{protocol.Road, protocol.Bridge})
}

func TestACopyTakesWholeBuildingsAndSitesWithTheirDoorsteps(t *testing.T) {
	s := meadow(600, 12).with("home", 1, 1).with("farm", 6, 1).begin(t)
	s.order(place("well", 1, 8))
	equal(t, "part of the farm", s.copyOf(xy(0, 0), xy(7, 11)).Blueprint, "size: 4x8\nhome 0,0\nwell 0,7\n")
	equal(t, "one tile of the home", s.copyOf(xy(3, 3), xy(3, 3)).Blueprint, "size: 4x5\nhome 0,0\n")
	contains(t, "bare ground", s.copyOf(xy(20, 0), xy(30, 5)).Refusal, "no whole building")
	contains(t, "beyond the edge", s.copyOf(xy(-9, -9), xy(-1, -1)).Refusal, "off the map")
	contains(t, "all of the map", s.copyOf(xy(0, 0), xy(599, 11)).Refusal, "at most 512")
}

func TestStampsOnRoughGroundDoWhatTheirPreviewsSay(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		tile := func(label string) protocol.Tile {
			return xy(rapid.Int32Range(0, 35).Draw(rt, label+" x"), rapid.Int32Range(8, 35).Draw(rt, label+" y"))
		}
		stage := land(36, 36).with("home", 1, 1)
		for range rapid.IntRange(0, 6).Draw(rt, "obstacles") {
			stage.paint(rapid.SampledFrom([]protocol.Ground{protocol.Tree, protocol.Rock, protocol.Water}).Draw(rt, "ground"), tile("from"), tile("to"))
		}
		s := stage.begin(rapidTB{t, rt})
		for range 2 {
			at, to := tile("at"), tile("end")
			order := stamp(rapid.SampledFrom(blueprint.AllShipped()).Draw(rt, "blueprint").Text(), at.X, at.Y)
			s.stamps(drag(turned(order, protocol.Facing(rapid.IntRange(0, 3).Draw(rt, "facing"))), to.X, to.Y))
		}
	})
}

// rapidTB lets a story report to a property test, which can then shrink its failure.
type rapidTB struct {
	testing.TB
	property *rapid.T
}

func (r rapidTB) Errorf(format string, args ...any) { r.property.Errorf(format, args...) }
func (r rapidTB) Fatalf(format string, args ...any) { r.property.Fatalf(format, args...) }
func (r rapidTB) Fatal(args ...any)                 { r.property.Fatal(args...) }

// BenchmarkStampPreview previews ten times the copies in its second half, which should take about ten times as long.
func BenchmarkStampPreview(b *testing.B) {
	s := land(512, 256).ranked("town").with("home", 1, 1).begin(b)
	for _, rows := range []int32{1, 10} {
		b.Run(fmt.Sprint(10*rows, " copies"), func(b *testing.B) {
			for b.Loop() {
				if preview := orders.Preview(s.World(), drag(stamp(blueprint.Neighbourhood.Text(), 10, 10), 270, 10+14*rows)); preview.Refusal+preview.Skipped != "" {
					b.Fatal(preview.Refusal, preview.Skipped)
				}
			}
		})
	}
}
