package sim_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// bakingMod adds a good, a workplace that makes it and a need that it meets, all called after one word.
func bakingMod(word string) sim.RuleFile {
	text := strings.ReplaceAll(`
[[good]]
name = "WORD"
feeds = 300
price = 400
[needs.WORD]
met_by = "good"
good = "WORD"
span = 3000
seek = 500
weight = 300
takes = 30
harmless = true
[[building]]
name = "WORD_oven"
title = "WORD oven"
category = "Crafts"
shape = "solid"
size = 2
cost = { wood = 1 }
labour = 30
jobs = 1
batch = 60
makes = { WORD = 2 }
holds = 8
`, "WORD", word)
	return sim.RuleFile{Name: word + ".toml", Mod: word, Text: []byte(text)}
}

func (s *story) migrated(to sim.Migration) (*story, string) {
	s.t.Helper()
	before := s.Hash()
	game, changes, err := s.Migrate(to)
	if err != nil {
		s.t.Fatal(err)
	}
	equal(s.t, "the hash of the original", s.Hash(), before)
	if game, err = sim.Restore(game.Record()); err != nil {
		s.t.Fatal(err)
	}
	return &story{game, s.t}, strings.Join(changes, "\n")
}

func bakers(t *testing.T) *story {
	st := hamlet(goods{"wood": 9, "bun": 5, "tart": 7}).with("bun_oven", 2, 10).with("tart_oven", 8, 10)
	st.Mods = []sim.RuleFile{bakingMod("bun"), bakingMod("tart")}
	s := st.begin(t)
	s.order(target("tart", 33))
	s.until("both are baked", day, func() bool { return s.made("bun", 2)() && s.made("tart", 2)() })
	return s
}

func TestAClassicColonyGoesOnUnderFull(t *testing.T) {
	old := (&stage{sim.Setup{Seed: 7, Size: 64}}).begin(t)
	old.run(day / 4)
	s, changes := old.migrated(sim.Migration{Ruleset: "full"})
	was, now := old.FullReport(), s.FullReport()
	for _, want := range []string{"is in spring", "Its rank is camp", "The treasury starts with", "New needs: warmth.", "goes without fishing grounds, coal and ruins"} {
		contains(t, "the changes", changes, want)
	}
	if now.Ruleset != "full" || now.Tick != was.Tick || now.Money == 0 || now.People.Happiness == 0 || len(now.Buildings) != len(was.Buildings) {
		t.Errorf("it is now %+v", now)
	}
	for i, person := range was.Persons {
		if after := now.Persons[i]; after.Name != person.Name || after.Age != person.Age || after.Home != person.Home || after.Needs["hunger"] != person.Needs["hunger"] {
			t.Errorf("%+v has become %+v", person, after)
		}
	}
	for name, good := range was.Goods {
		good.Target = now.Goods[name].Target // Some follow the town's size under full.
		equal(t, name, now.Goods[name], good)
	}
	s.run(day / 2)
	if later := s.Report(); later.People.Died > 0 || later.People.Meals <= now.People.Meals || later.Budget.Taxes == 0 {
		t.Errorf("half a day later it is %+v", later)
	}
	if gaps := s.Gaps(); s.Verify(nil) != nil || !slices.Equal(gaps, []protocol.Gap{{To: was.Tick, Cause: protocol.OtherRules}}) {
		t.Errorf("its history has the gaps %v, and verifies with %v", gaps, s.Verify(nil))
	}
}

func TestGoodsBuildingsAndNeedsKeepTheirNamesWhenTheirNumbersChange(t *testing.T) {
	old := bakers(t)
	s, _ := old.migrated(sim.Migration{Ruleset: "full", Mods: []sim.RuleFile{bakingMod("tart"), bakingMod("apple"), bakingMod("bun")}})
	was, now := old.FullReport(), s.FullReport()
	for _, good := range []string{"bun", "tart", "wood"} {
		equal(t, good, now.Goods[good], was.Goods[good])
	}
	for i, b := range was.Buildings {
		if after := now.Buildings[i]; after.Kind != b.Kind || after.Stock["bun"] != b.Stock["bun"] || after.Stock["tart"] != b.Stock["tart"] {
			t.Errorf("%+v has become %+v", b, after)
		}
	}
	s.until("more are baked", day, s.made("bun", was.Goods["bun"].Produced+1))
}

func TestWhatTheNewRulesCannotHaveIsNamedUnlessItIsToGo(t *testing.T) {
	old, tarts := bakers(t), bakingMod("tart")
	tarts.Text = []byte(strings.Replace(string(tarts.Text), "size = 2", "size = 3", 1))
	_, _, err := old.Migrate(sim.Migration{Mods: []sim.RuleFile{tarts}})
	want := []string{"the bun oven at 2,10: the new rules have no such building", "the tart oven at 8,10: its size would change from 2×2 to 3×3"}
	if refusal, refused := errors.AsType[*sim.MigrationError](err); !refused || !slices.Equal(refusal.Obstacles, want) {
		t.Fatalf("got %v", err)
	}
	s, changes := old.migrated(sim.Migration{Mods: []sim.RuleFile{tarts}, Force: true})
	for _, want := range append(want, fmt.Sprint(old.Report().Goods["bun"].Total, " bun"), `no longer has: "bun"`, fmt.Sprint("lose their jobs: ", old.Report().People.Employed)) {
		contains(t, "the changes", changes, want)
	}
	equal(t, "the tarts", s.Report().Goods["tart"], old.Report().Goods["tart"])
	equal(t, "the buildings", len(s.FullReport().Buildings), 2)
	s.run(day / 8)
}

func TestAGoalIsRenumberedOrStandsInTheWay(t *testing.T) {
	st := hamlet(goods{"tart": 7})
	st.Mods, st.Goals = []sim.RuleFile{bakingMod("bun"), bakingMod("tart")}, []sim.Goal{{Measure: protocol.MeasureStock, Of: "tart", Need: 7}}
	old := st.begin(t)
	_, _, err := old.Migrate(sim.Migration{Ruleset: "classic"})
	contains(t, "the refusal", fmt.Sprint(err), "the goal “Have 7 tart in stock”")
	s, _ := old.migrated(sim.Migration{Mods: st.Mods[1:]})
	s.run(2 * second)
	equal(t, "the goal", s.Report().Goal, "won")
}

func TestARulesetsBuildingIsNotTurnedIntoAModsNamesake(t *testing.T) {
	st, namesake := hamlet(nil).with("depot", 2, 10), bakingMod("bun")
	st.Ruleset, namesake.Text = "full", []byte(strings.Replace(string(namesake.Text), "bun_oven", "depot", 1))
	with, _ := st.begin(t).migrated(sim.Migration{Mods: []sim.RuleFile{namesake}})
	equal(t, "with the mod, its kind", with.at(2, 10).Kind, "full_depot")
	without, _ := with.migrated(sim.Migration{Ruleset: "full"})
	equal(t, "without it again, its kind", without.at(2, 10).Kind, "depot")
}

func TestTheDifficultyIsKeptAndTheSameRulesKeepTheHistory(t *testing.T) {
	for _, difficulty := range []string{"gentle", "harsh"} {
		rules, err := sim.Difficulty(difficulty)
		if err != nil {
			t.Fatal(err)
		}
		st := hamlet(nil).ruled(string(rules))
		old := st.begin(t)
		old.run(second)
		same, changes := old.migrated(sim.Migration{Ruleset: "classic"})
		if same.Hash() != old.Hash() || same.Earliest() != 0 || changes != "" {
			t.Errorf("%s: it replays from %d, and says %q", difficulty, same.Earliest(), changes)
		}
		full, _ := old.migrated(sim.Migration{Ruleset: "full"})
		st.Ruleset = "full"
		equal(t, difficulty+" rules are those of a new game", string(full.Rules()) == string(st.begin(t).Rules()), true)
	}
}

// cramped shrinks whatever a colony can have outgrown.
const cramped = `
[people]
carry = 2
[life]
year = 900
[town]
road_reach = 1
neglect = 1
grace = 0
[work]
tool_life = 30
[needs.hunger]
span = 900
[[building]]
name = "storage"
holds = 5
[[building]]
name = "home"
beds = 1
cost = { wood = 1 }
labour = 5
[[building]]
name = "farm"
jobs = 1
batch = 9
[[building]]
name = "residential"
materials = [{ wood = 1 }, { stone = 1 }, { planks = 1 }]
`

func TestAnyColonyGoesOnSoundlyUnderAnyRules(t *testing.T) {
	t.Parallel()
	all := []sim.RuleFile{bakingMod("bun"), bakingMod("tart"), {Name: "cramped", Mod: "cramped", Text: []byte(cramped)}}
	anyRules := func(t *rapid.T) sim.Migration {
		mods := rapid.Permutation(all).Draw(t, "mods")[:rapid.IntRange(0, len(all)).Draw(t, "how many")]
		return sim.Migration{Ruleset: rapid.SampledFrom([]string{"classic", "full"}).Draw(t, "ruleset"), Mods: mods, Force: true}
	}
	play := func(t *rapid.T, game *sim.Game) {
		for range 12 {
			_ = game.Apply(anyCommand(t, game)) // Many are refused.
			for range rapid.IntRange(0, 60).Draw(t, "ticks") {
				must(t, game.StepChecked())
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		if rapid.IntRange(0, 15).Draw(t, "one of the few cases that are played") < 15 {
			return
		}
		setup := sim.Setup{Seed: rapid.Int64().Draw(t, "seed"), Size: 64, Rules: []byte(hurried), Mods: all[:2]}
		if rapid.Bool().Draw(t, "borough") {
			setup.Map, setup.Buildings = borough().Map, borough().Buildings
		}
		if rapid.Bool().Draw(t, "full") {
			exposeToTheYear(t, &setup, xy(30, 30), 10*second)
			if lively := bustling(); setup.Map != nil {
				setup.Buildings, setup.Money, setup.Goals, setup.Mods = lively.Buildings, lively.Money, lively.Goals, slices.Concat(setup.Mods, lively.Mods)
			}
		}
		game, err := sim.New(setup)
		must(t, err)
		play(t, game)
		for range 2 {
			before := game.Report()
			game, _, err = game.Migrate(anyRules(t))
			must(t, err)
			after := game.Report()
			for name, good := range after.Goods {
				if good.Total != before.Goods[name].Total && after.Sites == 0 && before.Sites == 0 {
					t.Fatalf("%s has gone from %+v to %+v", name, before.Goods[name], good)
				}
			}
			game, err = sim.Restore(game.Record())
			must(t, err)
			play(t, game)
		}
		must(t, game.Verify(nil))
	})
}

func TestACategoryInAnotherLetterCaseIsTheSamePage(t *testing.T) {
	for _, kind := range hamlet(nil).modded("[[building]]\nname = 'home'\ncategory = ' colony'").begin(t).Catalog().Kinds {
		if kind.Name == "home" {
			equal(t, "its page", kind.Category, "Colony")
		}
	}
}
