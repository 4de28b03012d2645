package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"hearthgrid/sim"
)

func TestAMigrationWarnsOfTheUnhappinessThatFollowsIt(t *testing.T) {
	town := (&stage{sim.Setup{Seed: 1, People: 400}}).begin(t)
	s, changes := town.migrated(sim.Migration{Ruleset: "full"})
	contains(t, "the changes", changes, "will be below 45%, and may leave.\nWhat takes most from happiness: “Goes without: wares”")
	_, foretold, _ := strings.Cut(changes, "will settle at about ")
	var percent int32
	if _, err := fmt.Sscanf(foretold, "%d", &percent); err != nil {
		t.Fatal(err)
	}
	for range day + day/4 {
		s.Step()
	}
	between(t, "happiness once people have settled", int32(s.Report().People.Happiness)/10, percent-6, percent+6)

	camp := (&stage{sim.Setup{Seed: 7, Size: 64}}).begin(t)
	_, changes = camp.migrated(sim.Migration{Ruleset: "full"})
	equal(t, "a warning for a camp", strings.Contains(changes, "Warning"), false)
}

func TestAMigrationWarnsOfANewNeedThatNothingServes(t *testing.T) {
	camp := (&stage{sim.Setup{Seed: 7, Size: 64}}).begin(t)
	_, changes := camp.migrated(sim.Migration{Mods: []sim.RuleFile{{Name: "mod", Text: []byte(worship)}}})
	contains(t, "the changes", changes, "Warning: nothing in the town meets the need worship until it has a chapel.")
}
