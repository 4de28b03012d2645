package sim_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func ruleFile(t *testing.T, path string) sim.RuleFile {
	t.Helper()
	text, err := os.ReadFile("testdata/" + path)
	if err != nil {
		t.Fatal(err)
	}
	return sim.RuleFile{Name: path, Text: text}
}

// brewingVillage has twelve settlers, a stocked storage, and orders for some workplaces.
func brewingVillage(ruleset string, mods []sim.RuleFile, workplaces ...string) sim.Setup {
	const side = 44
	setup := sim.Setup{
		Ruleset: ruleset, Mods: mods, NoNewcomers: true,
		Map: &protocol.Terrain{Width: side, Height: side, Ground: make([]protocol.Ground, side*side)},
		Buildings: []sim.Founding{
			{Kind: "storage", At: protocol.Tile{X: 18, Y: 8}, Stock: map[string]protocol.Amount{"food": 100, "wood": 100, "grain": 100}},
			{Kind: "well", At: protocol.Tile{X: 26, Y: 12}},
		},
	}
	for i := range int32(6) {
		setup.Buildings = append(setup.Buildings, sim.Founding{Kind: "home", At: protocol.Tile{X: 4 + 6*i, Y: 1}})
	}
	for i, kind := range workplaces {
		order := protocol.Command{Do: protocol.Place, Kind: kind, At: protocol.Tile{X: 6 + 6*int32(i), Y: 18}}
		setup.Commands = append(setup.Commands, protocol.TimedCommand{Command: order})
	}
	return setup
}

// playThroughASave plays a day, saves and loads, and plays another beside the unsaved game.
func playThroughASave(t *testing.T, game *sim.Game) sim.Report {
	t.Helper()
	playADay := func(g *sim.Game) sim.Report {
		for range protocol.TicksPerDay {
			if err := g.StepChecked(); err != nil {
				t.Fatal(err)
			}
		}
		return g.FullReport()
	}
	playADay(game)
	loaded, err := sim.Restore(game.Record())
	if err != nil {
		t.Fatal(err)
	}
	atEnd := playADay(loaded)
	if want := playADay(game); atEnd.Hash != want.Hash || atEnd.Ruleset != want.Ruleset || !bytes.Equal(loaded.Rules(), game.Rules()) {
		t.Errorf("the loaded game ends at %s under %s, and the unsaved at %s under %s", atEnd.Hash, atEnd.Ruleset, want.Hash, want.Ruleset)
	}
	if len(atEnd.Rejected) > 0 {
		t.Errorf("refused: %+v", atEnd.Rejected)
	}
	return atEnd
}

func TestAReleasedModsChainWorksInEveryRuleset(t *testing.T) {
	for _, ruleset := range []string{"classic", "full"} {
		game, err := sim.New(brewingVillage(ruleset, []sim.RuleFile{ruleFile(t, "mods/beer/rules.toml")}, "brewery", "hop_field", "fishing_hut"))
		if err != nil {
			t.Fatal(err)
		}
		if r := playThroughASave(t, game); r.Ruleset != ruleset || r.Goods["beer"].Produced == 0 || r.Goods["fish"].Produced == 0 {
			t.Errorf("under %s, reported as %s, the goods are %+v", ruleset, r.Ruleset, r.Goods)
		}
	}
}

func TestAModAndARulesetWithTheSameNamesBothKeepTheirChains(t *testing.T) {
	standIn, beer := ruleFile(t, "standin-ruleset.toml").Text, ruleFile(t, "mods/beer/rules.toml")
	for _, fisher := range []string{"fishing_hut", "fishery"} {
		game, err := sim.NewUnder(standIn, brewingVillage("full", []sim.RuleFile{beer}, "brewery", "full_brewery", "hop_field", fisher))
		if err != nil {
			t.Fatal(err)
		}
		r := playThroughASave(t, game)
		for _, good := range []string{"hops", "beer", "ale", "fish"} {
			if r.Goods[good].Produced == 0 {
				t.Errorf("with a %s, no %s is made: %+v", fisher, good, r.Goods)
			}
		}
	}
}

func TestASecondModsBuildingMergesIntoTheFirstMods(t *testing.T) {
	mods := []sim.RuleFile{ruleFile(t, "mods/beer/rules.toml"), ruleFile(t, "mods/other-brewery/rules.toml")}
	game, err := sim.NewUnder(ruleFile(t, "standin-ruleset.toml").Text, brewingVillage("full", mods, "brewery", "full_brewery", "hop_field"))
	if err != nil {
		t.Fatal(err)
	}
	var breweries []string
	for _, kind := range game.Catalog().Kinds {
		if strings.HasSuffix(kind.Name, "brewery") {
			breweries = append(breweries, kind.Name+": "+kind.Title)
		}
	}
	if want := []string{"full_brewery: Brewery (built-in)", "brewery: B brewery"}; !slices.Equal(breweries, want) {
		t.Errorf("there are %q, want %q", breweries, want)
	}
	if r := playThroughASave(t, game); r.Goods["food"].Produced == 0 || r.Goods["hops"].Consumed == 0 || r.Goods["ale"].Produced == 0 {
		t.Errorf("the goods are %+v", r.Goods)
	}
}

func TestAGameReportsItsRulesetAlsoWhenRewound(t *testing.T) {
	for typed, want := range map[string]string{"": "classic", "classic": "classic", "Full": "full"} {
		game, err := sim.New(sim.Setup{Size: 64, Ruleset: typed})
		if err != nil {
			t.Fatal(err)
		}
		game.Step()
		earlier, err := game.Rewind(0, nil)
		if err != nil {
			t.Fatal(err)
		}
		if now, then := game.Report().Ruleset, earlier.Report().Ruleset; now != want || then != want {
			t.Errorf("%q is reported as %q, and once rewound as %q", typed, now, then)
		}
	}
	if _, err := sim.New(sim.Setup{Ruleset: "ful"}); err == nil || !strings.Contains(err.Error(), `did you mean "full"?`) {
		t.Errorf("a misspelt ruleset gave %v", err)
	}
}
