package ruleset_test

import (
	"testing"

	"hearthgrid/internal/ruleset"
)

func TestABuiltInBuildingIsFoundThoughModsHaveTakenItsName(t *testing.T) {
	buildings := []string{"home", "full_full_depot", "full_fishery", "fishery", "depot", "full_depot"}
	for name, want := range map[string]int{"home": 0, "depot": 1, "fishery": 2, "full_fishery": 2, "mine": -1} {
		if got := ruleset.IndexOfBuiltIn(buildings, func(b *string) string { return *b }, name); got != want {
			t.Errorf("%s is at %d, want %d", name, got, want)
		}
	}
}
