package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const (
	seaside     = "../../examples/seaside"
	gannetPoint = seaside + "/scenarios/gannet_point.toml"
)

func TestTheSeasideExampleLacksNoArtAndHasNoMistake(t *testing.T) {
	out := string(succeed(t, "mod", "check", seaside, "--ruleset", "full"))
	// The one note is of the grids that its sprites are packed from.
	if strings.Count(out, "note:") != 1 || !strings.Contains(out, "art: not used") || !strings.Contains(out, "findings 0") {
		t.Errorf("the check says:\n%s", out)
	}
}

func TestTheSeasideScenarioIsWonWithTheModsBuildings(t *testing.T) {
	mod, err := filepath.Abs(seaside)
	if err != nil {
		t.Fatal(err)
	}
	play := strings.NewReplacer(
		`"BLUEPRINT"`, strconv.Quote(string(read(t, seaside+"/blueprints/cider_farm.txt"))),
		`mods = [".."]`, fmt.Sprintf("mods = [%q]", mod),
	).Replace(string(read(t, "testdata/gannet_point_won.toml")) + string(read(t, gannetPoint)))
	says(t, "1 passed, 0 failed", "test", writeMod(t, map[string]string{"won.toml": play}), "--saves", t.TempDir())
}

func TestTheSeasideScenarioIsLostWithNoOrders(t *testing.T) {
	succeed(t, "run", gannetPoint, "--ticks", "86401", "--until", "goal == 'lost'")
}

func TestTheMayorBuildsOnTheMarshForTheSeasideRank(t *testing.T) {
	succeed(t, "run", gannetPoint, "--mayor", "--ticks", "57600", "--until", "rank == 'harbour'")
}
