package sim_test

import (
	"fmt"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func TestTheManualsRankIsReachedUnlocksAndWinsAScenario(t *testing.T) {
	outpost := worldExample(t, "Add a rank")
	s := hamlet(goods{"wood": 40, "stone": 40}).with("home", 14, 1).with("home", 20, 1).in("spring").needingOnly().ranked("camp").modded(outpost).begin(t)
	s.refuse(place("quarry", 20, 14), "outpost")
	equal(t, "what it takes", s.stats().Standing.Next[1].Text, "Build one well")
	s.order(place("well", 8, 8))
	s.until("the camp is promoted", day, s.told("is now an outpost"))
	equal(t, "the rank", s.look().Rank, "outpost")
	s.order(place("quarry", 20, 14))
	s.keepsItsModInASave()

	goal := scenarioWith(t, "size = 64\nrank = 'outpost'\n[[goal]]\nrank = 'outpost'", outpost)
	goal.run(60)
	equal(t, "the goal", goal.stats().Goals.Targets[0].Text, "Become an outpost")
	equal(t, "the outcome", goal.look().Goal, "won")
}

func TestTheManualsPartOfHappinessIsShownWithItsReason(t *testing.T) {
	seaAir := worldExample(t, "Add a part of happiness") + "[happiness]\nsettling = 0"
	shore := hamlet(nil).paint(protocol.Water, xy(16, 0), xy(17, 9)).in("spring").needingOnly().modded(seaAir).begin(t)
	inland := hamlet(nil).in("spring").needingOnly().modded(seaAir).begin(t)
	equal(t, "by the water", shore.happinessPart("Sea air: they live near water"), 40)
	equal(t, "inland", inland.happinessPart("Sea air: missed, unless they live near water"), -20)

	shore.keepsItsModInASave()
	shore.run(world.Round)
	equal(t, "the mean", shore.stats().Happiness.AddedParts[0], 40)
	shore.screen(ask{Name: "happiness"}).row("Sea air, if they live near water")
	plain := hamlet(nil).in("spring").needingOnly().modded("happiness.settling = 0").begin(t)
	equal(t, "what it takes off happiness", inland.stats().Happiness.Mean, plain.stats().Happiness.Mean-20)
}

func TestEachConditionOfAPartOfHappinessHoldsOnlyWhenItShould(t *testing.T) {
	const marsh = "\n[[ground]]\nname = 'marsh'\nmark = 'm'"
	plain := func() *stage { return hamlet(goods{"wood": 20}).in("spring").needingOnly() }
	for condition, c := range map[string]struct{ with, without *stage }{
		"near = 'well'\nreach = 8":                 {plain().with("well", 14, 3), plain().with("well", 30, 3)},
		"near_ground = 'marsh'\nreach = 8" + marsh: {plain().fertilise(protocol.FirstAddedGround, xy(14, 3), xy(14, 3)), plain().fertilise(protocol.FirstAddedGround, xy(30, 3), xy(30, 3))},
		"works_at = 'farm'":                        {plain().with("farm", 8, 8), plain().with("woodcutter", 8, 8)},
		"season = 'autumn'":                        {plain().in("autumn"), plain()},
		"season = 'spring'\nchildren = false":      {plain(), plain().modded("happiness_part = [{ name = 'mood', children = true }]")},
		"hazard = 'drought'":                       {plain().struckBy(protocol.Drought, 0, protocol.Tile{}), plain().struckBy(protocol.Drought, day, protocol.Tile{})},
		"need = 'thirst'":                          {plain().with("well", 14, 3).needingOnly("thirst"), plain().needingOnly("thirst").ruled("needs.thirst.span = 300")},
		"eats = 'fish'": {
			hamlet(goods{"fish": 20}).in("spring").needingOnly("hunger").ruled("needs.hunger.span = 600"),
			hamlet(goods{"food": 20}).in("spring").needingOnly("hunger").ruled("needs.hunger.span = 600"),
		},
	} {
		for setting, want := range map[*stage]int64{c.with: -30, c.without: 0} {
			part := sim.RuleFile{Name: "part", Text: []byte("[[happiness_part]]\nname = 'mood'\nreason = 'so it is'\ngives = -30\n" + condition)}
			setting.Mods = append([]sim.RuleFile{part}, setting.Mods...)
			s := setting.begin(t)
			s.run(600)
			equal(t, fmt.Sprintf("with %q", condition), s.happinessPart("Mood: so it is"), want)
		}
	}
}

func TestWhatAModCannotDoToTheWorldIsRefusedByName(t *testing.T) {
	const lasting, marsh = "spell = { lasts = 300 }", "name = 'marsh', mark = 'm'"
	refused := func(setting *stage, mod, want string) {
		t.Helper()
		_, err := sim.New(setting.modded(mod).Setup)
		contains(t, mod, fmt.Sprint(err), want)
	}
	for mod, want := range map[string]string{
		"\n[[season]]\nname = 'monsoon'":                                              `modded:2: season "monsoon": it needs the built-in season that it is like`,
		"[year.monsoon]\ngrowth_percent = 5":                                          "to add a season, write a [[season]]",
		"[hazards.locusts]\ncut_percent = 5":                                          "to add a hazard, write a [[hazard]]",
		"[land.marsh]\nspacing = 50":                                                  "to add a kind of ground, write a [[ground]]",
		"happiness.sea_air = 5":                                                       "to add a part, write a [[happiness_part]]",
		"season = [{ name = 'winter', like = 'winter' }]":                             "it is built in; to change it, give winter",
		"season = [{ name = 'monsoon', like = 'sumer' }]":                             `did you mean "summer"?`,
		"season = [{ name = 'monsoon', like = 'summer', length = 5 }]":                "300 ticks or more",
		"hazard = [{ name = 'fire', fires = 1 }]":                                     "change it under [hazards.fire]",
		"hazard = [{ name = 'bane', fires = 1 }]":                                     "it needs a spell that lasts",
		"hazard = [{ name = 'bane', " + lasting + " }]":                               "it does nothing",
		"hazard = [{ name = 'bane', spoils = { rice = 5 }, " + lasting + " }]":        `unknown good "rice"`,
		"hazard = [{ name = 'bane', fire_percent = 50, " + lasting + " }]":            "must be from 100 to 1000",
		"happiness_part = [{ name = 'joy', gives = 5 }]":                              "it needs a condition",
		"happiness_part = [{ name = 'joy', gives = 5, near = 'well' }]":               "it needs a reach",
		"happiness_part = [{ name = 'joy', gives = 5, near = 'road', reach = 3 }]":    "a road leaves no building",
		"happiness_part = [{ name = 'joy', gives = 5, eats = 'wood' }]":               "nobody eats wood",
		"happiness_part = [{ name = 'joy', gives = 5, works_at = 'well' }]":           "nobody works at a well",
		"ground = [{ name = 'marsh' }]":                                               `its mark is ""`,
		"ground = [{ name = 'marsh', mark = '~' }]":                                   `its mark is "~"`,
		"ground = [{ " + marsh + " }, { name = 'moor', mark = 'm' }]":                 "is that of the ground marsh",
		"ground = [{ name = 'water', mark = 'w' }]":                                   "water is built in",
		"ground = [{ " + marsh + ", colour = 'green' }]":                              `its colour is "green"`,
		"ground = [{ " + marsh + ", blocks = true, builds = 'roads' }]":               "nobody can walk, build or farm",
		"ground = [{ " + marsh + ", radius = 4 }]":                                    "which takes a spacing",
		"rank = [{ name = 'hamlet', achieve = { standing = { school = 1 } } }]":       "the school is locked until the rank of town",
		"rank = [{ name = 'hamlet', achieve = { standing = { road = 9 } } }]":         "a road leaves no building",
		"rank = [{ name = 'hamlet', achieve = { made = { ale = 9 } } }]":              "no building that is unlocked before it makes ale",
		"rank = [{ name = 'fair', title = 'Fair', people = 9, achieve.exports = 5 }]": "no trade before it",
	} {
		refused(hamlet(nil).underFullRules(), mod, want)
	}
	for mod, want := range map[string]string{
		worldExample(t, "Add a season"):                            "these rules have no seasons",
		worldExample(t, "Add a hazard"):                            "these rules have no seasons",
		worldExample(t, "Add a part of happiness"):                 "these rules have no happiness",
		"hazard = [{ name = 'bane', fires = 1, " + lasting + " }]": "these rules have no fire",
		"ground = [{ " + marsh + ", yield_percent = 50 }]":         "no building of these rules has soil",
	} {
		refused(hamlet(nil), mod, want)
	}
}
