package blueprint

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"hearthgrid/internal/seeded"
	"hearthgrid/sim/protocol"
)

func TestMain(m *testing.M) { seeded.Run(m) }

var kinds = []protocol.Kind{
	{Name: "road", Shape: protocol.ShapeTile, Size: 1},
	{Name: "well", Shape: protocol.ShapeSolid, Size: 1},
	{Name: "wheat_field", Shape: protocol.ShapeField, Size: 2},
	{Name: "storage", Shape: protocol.ShapeRoom, Size: 3},
	{Name: "district", Shape: protocol.ShapeDistrict, Size: 1},
}

const yard = "blueprint: Yard #2\nsize: 8x6\nstorage north 1,1\nkeep: wood 5-60\nwheat_field 4,1-5,4\nroad 0,0-7,0\n"

func xy(x, y int32) protocol.Tile { return protocol.Tile{X: x, Y: y} }

func mustParse(t rapid.TB, text string) *Blueprint {
	t.Helper()
	b, err := Parse(text, kinds)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return b
}

var anyOrder = cmpopts.SortSlices(func(a, b Piece) int { return compareTiles(a.Area.Min, b.Area.Min) })

func TestTextIsReadAsPeopleSendIt(t *testing.T) {
	want := mustParse(t, yard)
	if storage := want.Pieces[0]; want.Name != "Yard #2" || len(want.Pieces) != 11 || storage.Facing != protocol.North ||
		!slices.Equal(storage.Limits, []Limit{{"wood", 5, 60}}) || want.Pieces[1].Limits != nil {
		t.Fatalf("got %+v", want)
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(yard)
	if err != nil {
		t.Fatal(err)
	}
	for what, text := range map[string]string{
		"a byte-order mark and CRLF": "\ufeff" + strings.ReplaceAll(yard, "\n", "\r\n"),
		"UTF-16":                     wide,
		"capitals":                   strings.Replace(strings.ToUpper(yard), "YARD", "Yard", 1),
		"quoted in e-mail":           "> " + strings.ReplaceAll(yard, "\n", "\n> "),
		"fenced in chat":             "```text\n" + yard + "```",
		"from a word processor":      strings.NewReplacer("-", " – ", ",", ", ", "_", "\u00a0").Replace(yard),
		"wrapped, with comments":     strings.NewReplacer("0,0-7,0", "0,0-3,0 # west\n\n4,0-7,0", "north 1,1", "1,1 north").Replace(yard),
	} {
		if diff := cmp.Diff(want, mustParse(t, text)); diff != "" {
			t.Errorf("%s: %s", what, diff)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "has no pieces",
		"well 0,0\nwel 1,1":                     `line 2: this game has no such building: unknown kind "wel"; did you mean "well"?`,
		"district 0,0":                          "cannot be part of a blueprint",
		"well":                                  "needs a position",
		"1,1":                                   "needs a kind",
		"well 1,1,1":                            "is not a position",
		"well 0,512":                            "at most 512 tiles",
		"storage 0,0\n\nwell 2,2":               "line 3: the well at 2,2 overlaps the storage at 0,0, on line 1",
		"wheat_field 0,0-2,1":                   "cannot be filled",
		"size: 2x2\nstorage 0,0":                "line 2: the storage at 0,0 does not fit",
		"size: 0x9":                             "from 1 to 512",
		"size: big":                             "is not a size",
		"sise: 1x1":                             `did you mean "size"`,
		yard + yard:                             "line 7: \"blueprint:\" is already on line 1",
		"keep: wood 1-2":                        "belongs under",
		"storage 0,0\nkeep: wood":               "is not a good with its least and most",
		"storage 0,0\nkeep: wood 3-2":           "is above the most",
		"storage 0,0\nkeep: a 1-2\nkeep: a 1-3": "already has a limit",
		"road 0,0-511,511":                      "at most 16384 pieces",
		strings.Repeat("road 0,0-99,99\n", 3):   "at most 16384 pieces",
		strings.Repeat("#", MaxBytes+1):         "at most 48 KiB",
		"blueprint: " + strings.Repeat("é", 49): "the name has 49 characters",
		"\x89PNG\x00":                           "not a text file",
	} {
		if _, err := Parse(text, kinds); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", text, err, want)
		}
	}
}

func drawBlueprint(t *rapid.T) *Blueprint {
	b := &Blueprint{Size: xy(rapid.Int32Range(3, 12).Draw(t, "width"), rapid.Int32Range(3, 12).Draw(t, "height"))}
	for range rapid.IntRange(1, 120).Draw(t, "pieces") {
		id := protocol.KindID(rapid.IntRange(0, 3).Draw(t, "kind"))
		at := xy(rapid.Int32Range(0, b.Size.X-kinds[id].Size).Draw(t, "x"), rapid.Int32Range(0, b.Size.Y-kinds[id].Size).Draw(t, "y"))
		piece := NewPiece(kinds, id, at, protocol.Facing(rapid.IntRange(0, 3).Draw(t, "facing")))
		if piece.Shape == protocol.ShapeRoom && rapid.Bool().Draw(t, "limited") {
			piece.Limits = []Limit{{"wood", 1, 9}, {"stone", 0, 0}}
		}
		if !slices.ContainsFunc(b.Pieces, func(other Piece) bool { return !other.Area.Intersect(piece.Area).Empty() }) {
			b.Pieces = append(b.Pieces, piece)
		}
	}
	return b
}

func TestABlueprintSurvivesBeingTurnedAndWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBlueprint(t)
		text, err := b.Turned(protocol.West).Text(kinds)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(b, mustParse(t, text).Turned(protocol.East), anyOrder); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestTurningWestPutsWhatWasSouthInTheWest(t *testing.T) {
	got, err := mustParse(t, "storage 0,0\nwell 0,4").Turned(protocol.West).Text(kinds)
	if want := "size: 5x3\nstorage west 2,0\nwell 0,0\n"; got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestCopiesShareOnlyEdgesThatAreTheSameRoad(t *testing.T) {
	for text, want := range map[string]protocol.Tile{
		"road 0,0-4,0 0,4-4,4 0,0-0,4 4,0-4,4": xy(4, 4),
		"road 0,0-4,0 0,4-4,4":                 xy(5, 4),
		"road 0,0-4,0 0,4-3,4\nwell 4,4":       xy(5, 5),
		"size: 5x5\nroad 0,0-4,0":              xy(5, 5),
		"road 0,0":                             xy(1, 1),
	} {
		if got := mustParse(t, text).Pitch(); got != want {
			t.Errorf("%q repeats every %v, want %v", text, got, want)
		}
	}
}

func TestADragKeepsItsFirstCopyAndEndsNearTheCursor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, coordinate := drawBlueprint(t), rapid.Int32Range(-40, 40)
		first, last := xy(coordinate.Draw(t, "x"), coordinate.Draw(t, "y")), xy(coordinate.Draw(t, "to x"), coordinate.Draw(t, "to y"))
		tiling := b.Over(b.Dragged(first, last))
		ends := protocol.Span(tiling.Corner, tiling.CornerOf(tiling.Count.Add(xy(-1, -1))))
		near := func(first, last, low, high, pitch int32) bool {
			if last < first {
				low, high = high, low
			}
			return low == first && 2*max(high-last, last-high) <= pitch
		}
		if !near(first.X, last.X, ends.Min.X, ends.Max.X-1, tiling.Pitch.X) || !near(first.Y, last.Y, ends.Min.Y, ends.Max.Y-1, tiling.Pitch.Y) {
			t.Fatalf("got %+v", tiling)
		}
	})
}

func TestANameStaysOnItsOwnLine(t *testing.T) {
	text, err := Renamed(yard, " A\nwell 7,5\u202e ")
	if err != nil {
		t.Fatal(err)
	}
	if got := mustParse(t, text); got.Name != "A well 7,5" || len(got.Pieces) != 11 || NameIn(text) != got.Name {
		t.Errorf("got %+v", got)
	}
}
