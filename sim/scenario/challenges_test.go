package scenario_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// lastChallengeDay is the latest on which a challenge may be decided, so that none outlasts a sitting.
const lastChallengeDay = 15

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// startChallenge starts one with a recorded play, which is a `command` list. That goes first, as it is a top-level key.
func startChallenge(t *testing.T, name, orders string) (game *sim.Game, opensAt protocol.Tick) {
	t.Helper()
	text := orders + readText(t, "builtin/"+name+".toml")
	game, err := scenario.Parse(name, []byte(text), scenario.Options{Opening: func(at protocol.Tick) { opensAt = at }})
	if err != nil {
		t.Fatal(err)
	}
	return game, opensAt
}

// playOut plays a challenge until it is decided, which must not be before its window opens.
func playOut(t *testing.T, name, orders string) sim.Report {
	t.Helper()
	game, opensAt := startChallenge(t, name, orders)
	for game.PartialReport("goal").Goal == "open" && game.Tick().Day() <= lastChallengeDay {
		for range 300 {
			game.Step()
		}
	}
	if err := game.Check(); err != nil || game.Tick() <= opensAt {
		t.Fatalf("it is decided by tick %d, and opens at %d: %v", game.Tick(), opensAt, err)
	}
	r := game.Report()
	t.Logf("%s on day %d with %d alive, %d dead, %d gone and %d coins", r.Goal, r.Tick.Day(), r.People.Alive, r.People.Died, r.People.Left, r.Money)
	return r
}

// The name of each file under testdata begins with how its play ends.
func TestEachChallengeIsLostWithNoOrdersAndEndsAsEachRecordedPlaySays(t *testing.T) {
	for _, name := range scenario.Challenges() {
		t.Run(name+"/no_orders", func(t *testing.T) {
			if r := playOut(t, name, ""); r.Goal != "lost" {
				t.Errorf("it is %s", r.Goal)
			}
		})
		paths, _ := filepath.Glob("testdata/" + name + "/*.toml")
		endings := map[string]int{}
		for _, path := range paths {
			play := strings.TrimSuffix(filepath.Base(path), ".toml")
			want, _, _ := strings.Cut(play, "_")
			endings[want]++
			t.Run(name+"/"+play, func(t *testing.T) {
				if r := playOut(t, name, readText(t, path)); r.Goal != want || len(r.Rejected) > 0 {
					t.Errorf("it is %s, with the refusals %+v", r.Goal, r.Rejected)
				}
			})
		}
		if endings["won"] < 2 || endings["lost"] < 1 {
			t.Errorf("%s should have two ways to win and a tempting way to lose, but has %v", name, endings)
		}
	}
}

var orderTick = regexp.MustCompile(`tick = (\d+)`)

func TestTheDoomedTownCanBeWonOnlyByGoingBack(t *testing.T) {
	const name = "doomed_town"
	_, opensAt := startChallenge(t, name, "")
	for _, play := range []string{"won_by_digging_a_well", "won_by_a_second_store"} {
		late := orderTick.ReplaceAllString(readText(t, "testdata/"+name+"/"+play+".toml"), fmt.Sprint("tick = ", opensAt))
		if r := playOut(t, name, late); r.Goal != "lost" || r.Commands == 0 {
			t.Errorf("%s, given at tick %d, is %s after %d orders", play, opensAt, r.Goal, r.Commands)
		}
	}
}

func TestTheOtherChallengesAreWonWithoutGoingBack(t *testing.T) {
	for _, name := range slices.DeleteFunc(scenario.Challenges(), func(name string) bool { return name == "doomed_town" }) {
		_, opensAt := startChallenge(t, name, "")
		paths, _ := filepath.Glob("testdata/" + name + "/won_*.toml")
		for _, path := range paths {
			for _, found := range orderTick.FindAllStringSubmatch(readText(t, path), -1) {
				if tick, _ := strconv.Atoi(found[1]); protocol.Tick(tick) < opensAt {
					t.Errorf("%s gives an order at tick %d, and it opens at %d", path, tick, opensAt)
				}
			}
		}
	}
}

func TestTheChallengesAreTheBuiltInScenariosThatHaveAWholeStory(t *testing.T) {
	for _, name := range slices.DeleteFunc(scenario.Names(), func(name string) bool { return strings.HasSuffix(name, "metropolis") }) {
		game, _ := startChallenge(t, name, "")
		story := game.Catalog().Story
		told := !slices.Contains([]string{story.Title, story.Description, story.Won, story.Lost}, "")
		if told != slices.Contains(scenario.Challenges(), name) {
			t.Errorf("%s has the story %+v", name, story)
		}
	}
}
