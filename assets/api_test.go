package assets

import (
	"maps"
	"slices"
	"testing"

	"hearthgrid/internal/apirecord"
)

func TestAPIOfSpriteNames(t *testing.T) {
	sheets, err := Sprites()
	if err != nil {
		t.Fatal(err)
	}
	apirecord.Check(t, "sprites", slices.Collect(maps.Keys(sheets)))
}
