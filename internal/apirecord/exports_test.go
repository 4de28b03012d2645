package apirecord

import (
	"os"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestExportsAreAllThatAUserCanReach(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{
		"go.mod":      {Data: []byte("module town\ngo 1.26")},
		"cmd/main.go": {Data: []byte("package main\nfunc Unreachable() {}\nfunc main() {}")},
		"internal/barn/barn.go": {Data: []byte(`package barn
			type Sack struct{ Weight int8 "json:\"weight\" toml:\"w\"" }
			type Unreachable int`)},
		"farm/farm.go": {Data: []byte(`package farm
			import "town/internal/barn"
			const Size, Version = 4, 7
			var Harvest <-chan map[string][2]barn.Sack
			type soil struct{ Wet bool; Rows [3]int; depth int }
			func (soil) Dig(depth ...byte) {}
			type Field[Crop ~int | string] struct{ *soil }
			func (f *Field[C]) Sow(each func(crop C) error) (n int, err error) { return }
			func (f *Field[C]) rest() {}
			type Hand interface{ Work(hours int); error }
			type Labourer = Hand
			func New[T any](seed T) *Field[int] { return nil }`)},
	}); err != nil {
		t.Fatal(err)
	}
	got, err := exports(root, regexp.MustCompile(`Version|Rows`))
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(got)
	want := []string{
		"farm.Field type[$0 interface{~int | string}] struct",
		"farm.Field.Dig method(...uint8)",
		"farm.Field.Rows field [...]int",
		"farm.Field.Sow pointer method(func($0) error) (int, error)",
		"farm.Field.Wet field bool",
		"farm.Hand type interface{Error() string; Work(int)}",
		"farm.Harvest var <-chan map[string][2]internal/barn.Sack",
		"farm.Labourer type = farm.Hand",
		"farm.New func[$0 any]($0) *farm.Field[int]",
		"farm.Size const untyped int = 4",
		"farm.Version const untyped int",
		"internal/barn.Sack is comparable",
		"internal/barn.Sack type struct",
		`internal/barn.Sack.Weight field int8 json:"weight"`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
