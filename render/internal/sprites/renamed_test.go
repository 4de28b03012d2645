package sprites

import (
	"image"
	"maps"
	"slices"
	"testing"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

func TestARenamedBuildingKeepsItsBuiltInArt(t *testing.T) {
	picture := func() assets.Sheet { return assets.Sheet{Image: image.NewRGBA(image.Rect(0, 0, 1, 1))} }
	builtin := map[string]assets.Sheet{}
	for _, name := range []string{"inn", "icon_inn", "inn_roof_2_lit", "inn_yard", "kiln", "kiln_lit"} {
		builtin[name] = picture()
	}
	given := map[string]assets.Sheet{"inn": picture(), "full_kiln": picture()}
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{{Name: "full_inn"}, {Name: "full_kiln"}, {Name: "inn"}}}
	sheets, changed, err := WithRenamed(given, catalog, func() (map[string]assets.Sheet, error) { return builtin, nil })
	want := []string{"full_inn", "full_inn_roof_2_lit", "full_kiln", "icon_full_inn", "inn"}
	if got := slices.Sorted(maps.Keys(sheets)); err != nil || !changed || !slices.Equal(got, want) {
		t.Fatalf("got %v and %v, want %v", got, err, want)
	}
	if sheets["full_inn"].Image != builtin["inn"].Image || sheets["inn"].Image != given["inn"].Image || sheets["full_kiln"].Image != given["full_kiln"].Image {
		t.Error("a building has another's picture")
	}
}
