package sim_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// entangled joins the manual's examples to each other, and makes them quick, cheap and oblong.
const entangled = `
needs = { bathing.span = 600, thirst.span = 900, fun.span = 900 }
building = [
	{ name = "kiln", size = 4, depth = 1, jobs = 2, batch = 60, makes = { bricks = 2, cider = 5 }, holds = 5, burns = 20000, fire_risk = 500 },
	{ name = "cider_house", depth = 3, fuels = ["wood"], burns = 600, fire_risk = 500 },
	{ name = "bathhouse", depth = 6, serves_good = "milk", holds = 2, fire_risk = 500 },
	{ name = "tavern", serves = "thirst", serves_good = "milk", holds = 6 },
	{ name = "sheepfold", depth = 2, batch = 60, makes = { mutton = 2, wool = 1, milk = 3 } },
	{ name = "woodcutter", depth = 2, beside = ["tree"] },
	{ name = "storage", depth = 4 },
]`

func TestRandomPlayAmongAModsBuildingsKeepsTheInvariantsAndRepeatsExactly(t *testing.T) {
	t.Parallel()
	setting := meadow(32, 32).paint(protocol.Water, xy(0, 0), xy(0, 31)).paint(protocol.Tree, xy(26, 8), xy(28, 24)).
		with("storage", 4, 4, goods{"wood": 60, "stone": 60, "milk": 4, "cider": 4, "food": 30}).with("longhouse", 12, 4).
		with("kiln", 4, 12).with("sheepfold", 4, 16).with("cider_house", 11, 11).with("bathhouse", 18, 11).with("tavern", 11, 18).
		needingOnly("bathing", "thirst", "fun", "hunger")
	var mods []sim.RuleFile
	for _, heading := range []string{"Not square", "Two goods", "Burning fuel", "Serving guests", "A need and its service", "A drink"} {
		mods = append(mods, sim.RuleFile{Name: heading, Text: []byte(example(t, heading))})
	}
	mods = append(mods, sim.RuleFile{Name: "entangled", Text: []byte(entangled)})
	used := map[string]int64{}
	rapid.Check(t, func(t *rapid.T) {
		setup := setting.Setup
		setup.Seed = rapid.Int64().Draw(t, "seed")
		if rapid.Bool().Draw(t, "full ruleset") {
			exposeToTheYear(t, &setup, xy(14, 14), 30*second)
		}
		setup.Mods = append(setup.Mods, mods...)
		report, _ := playRandomly(t, setup, rapid.IntRange(20, 50).Draw(t, "commands"), 97)
		for name, good := range report.Goods {
			used[name] += min(good.Produced, good.Consumed)
		}
	})
	for _, good := range []string{"cider", "milk", "mutton"} {
		between(t, good+" that was made and used", used[good], 1, 1<<40)
	}
}
