package saves

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim/state"
)

func TestCompareMatchesRowsByEntityAndNamesEachValue(t *testing.T) {
	image := func(slots, generations, held []byte, ground ...byte) state.Image {
		var entities []byte
		for i, slot := range slots {
			entities = append(entities, slot, 0, 0, 0, generations[i], 0, 0, 0)
		}
		return state.Image{
			{Name: "stock", Rows: int32(len(slots)), Columns: []state.Column{
				{Name: "entity", Type: "u64", Width: 1, Data: entities}, {Name: "held", Type: "i8", Width: 2, Data: held},
			}},
			{Name: "ground", Rows: int32(len(ground)), Columns: []state.Column{{Name: "value", Type: "u8", Width: 1, Data: ground}}},
		}
	}
	a := image([]byte{0, 1, 2, 5}, []byte{1, 1, 1, 1}, []byte{1, 1, 2, 2, 3, 3, 4, 4}, 7, 200)
	b := image([]byte{1, 2, 5}, []byte{1, 3, 1}, []byte{2, 2, 3, 3, 4, 0xff}, 7, 9, 9)
	want := []Difference{
		{"stock", 1 << 32, "", "present", "absent"},
		{"stock", 1<<32 | 2, "", "present", "absent"},
		{"stock", 3<<32 | 2, "", "absent", "present"},
		{"stock", 1<<32 | 5, "held[1]", "4", "-1"},
		{"ground", 1, "value", "200", "9"},
		{"ground", 2, "", "absent", "present"},
	}
	if diff := cmp.Diff(want, slices.Collect(Compare(a, b))); diff != "" {
		t.Error(diff)
	}
	if same := slices.Collect(Compare(a, a)); len(same) > 0 {
		t.Errorf("it differs from itself: %v", same)
	}
}
