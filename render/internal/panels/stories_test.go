package panels

import (
	"maps"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// storyOf goes by words, so this holds it to those that the simulation really uses.
func TestAllNewsOfTheSeasonsAndTheWeatherHasItsStory(t *testing.T) {
	const briefYear = "year.season = 300\nhazards.drought.spell.lasts = 300\nhazards.cold_snap.spell.lasts = 300"
	game, err := sim.New(sim.Setup{
		Size: 64, Ruleset: "full", Rules: []byte(briefYear), NoHazards: true, NoNewcomers: true,
		Events: []protocol.Event{{Tick: 300, Kind: protocol.Drought}, {Tick: 600, Kind: protocol.ColdSnap}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for range 1300 {
		game.Step()
	}
	told := map[story]int{}
	for _, notice := range game.Snapshots()(protocol.View{}).Notices.Since(0, nil) {
		if !notice.Located {
			told[storyOf(notice)]++
		}
	}
	if want := (map[story]int{seasonStory: 4, droughtStory: 3, coldSnapStory: 3}); !maps.Equal(told, want) {
		t.Errorf("the notices by story are %v, want %v", told, want)
	}
}
