package schema_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/state"
)

type entity uint64

// These are one component as three versions of a game have it.
type (
	first struct{ Counts [2]int32 }
	later struct {
		Counts [5]int32
		Mood   int16
	}
	other struct {
		Counts [2]int32
		Colour uint8
	}
)

// game is a schema with one family and one component, whose baseline is that of the first version.
type game[T any] struct {
	*schema.Schema
	entities ecs.World[entity]
	store    *ecs.Store[entity, T]
}

func newGame[T any](t *testing.T, defaults T) *game[T] {
	baseline, err := schema.ParseBaseline("# A comment.\nall value\nthing entity counts*2\n")
	if err != nil {
		t.Fatal(err)
	}
	g := &game[T]{Schema: schema.New(baseline)}
	g.store = schema.AddComponent(schema.AddFamily(g.Schema, "all", &g.entities), "thing", false, schema.AsItIs[entity](defaults))
	return g
}

// many is more rows than fit one block.
const many = 3000

func TestAnOldImageTakesDefaultsAndIsStoredAsItWasUntilTheyChange(t *testing.T) {
	old, now := newGame(t, first{}), newGame(t, later{Mood: 7})
	for i := range int32(many) {
		old.store.Set(old.entities.Spawn(), first{[2]int32{i, -i}})
	}
	if err := now.Restore(old.Export()); err != nil {
		t.Fatal(err)
	}
	last := now.store.Get(now.entities.At(many - 1))
	if want := (later{[5]int32{many - 1, 1 - many}, 7}); *last != want {
		t.Errorf("the last row is %v, want %v", *last, want)
	}
	if diff := cmp.Diff(old.Export(), now.Export()); diff != "" {
		t.Error(diff)
	}

	last.Counts[3], last.Mood = 9, 0
	image, loaded := now.Export(), newGame(t, later{Mood: 7})
	if thing := image.Table("thing"); thing.Column("counts").Width != 4 || thing.Column("mood") == nil {
		t.Errorf("the changes are not stored, or more is: %d counts, in %d columns", thing.Column("counts").Width, len(thing.Columns))
	}
	if err := loaded.Restore(image); err != nil || !slices.Equal(loaded.store.Values(), now.store.Values()) {
		t.Errorf("the rows changed in loading: %v", err)
	}
	if got, want := now.AppendSums(nil, &crew.Crew{}), []state.Sum{image[0].Sum(), image[1].Sum()}; !slices.Equal(got, want) {
		t.Errorf("the sums are %v, and those of the image %v", got, want)
	}
}

func TestAnImageOfAnotherShapeIsRefusedWithTheCause(t *testing.T) {
	for want, spoil := range map[string]func(state.Image) state.Image{
		"lacks the table thing":    func(m state.Image) state.Image { return m[:1] },
		`table "fire" that this`:   func(m state.Image) state.Image { return append(m, state.Table{Name: "fire"}) },
		"has it twice":             func(m state.Image) state.Image { return append(m, m[1]) },
		"lacks the column counts":  func(m state.Image) state.Image { m[1].Columns = m[1].Columns[:1]; return m },
		"a column that this":       func(m state.Image) state.Image { m[1].Columns[2].Name = "shade"; return m },
		"it must be from 2 to 2":   func(m state.Image) state.Image { m[1].Columns[1].Width = 3; return m },
		"is not 1000000 rows":      func(m state.Image) state.Image { m[1].Rows = 1_000_000; return m },
		"a row for a stale entity": func(m state.Image) state.Image { m[1].Columns[0].Data[0]++; return m },
	} {
		g := newGame(t, other{})
		g.store.Set(g.entities.Spawn(), other{Colour: 1})
		if err := newGame(t, other{}).Restore(spoil(g.Export())); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAListOfDefaultsKeepsItsLengthAndAHugeRowFits(t *testing.T) {
	type huge struct{ Cells [20_000]int16 }
	add := func(s *schema.Schema, list *[]int32, record *huge) *schema.Schema {
		schema.AddList(s, "list", list, 0)
		schema.AddRecord(s, "record", record)
		return s
	}
	var list, loadedList []int32
	var record, loadedRecord huge
	s := add(schema.New(nil), &list, &record)
	if image, sums := s.Export(), s.AppendSums(nil, &crew.Crew{}); len(image) != 0 || !slices.Equal(sums, []state.Sum{0, 0}) {
		t.Errorf("with nothing but defaults there are %d tables, and the sums %v", len(image), sums)
	}
	list, record.Cells[19_999] = make([]int32, 3), 5
	image := s.Export()
	if err := add(schema.New(nil), &loadedList, &loadedRecord).Restore(image); err != nil || len(loadedList) != 3 || loadedRecord != record {
		t.Errorf("loaded %v and %d: %v", loadedList, loadedRecord.Cells[19_999], err)
	}
	if got := s.AppendSums(nil, &crew.Crew{})[1]; got != image[1].Sum() {
		t.Errorf("the sum is %v, and that of the image %v", got, image[1].Sum())
	}
}
