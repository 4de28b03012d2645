package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/ecs"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// stakesOf returns the rows of an order's preview, after "! " if the player would be asked.
func (s *story) stakesOf(c protocol.Command) string {
	s.World().Draft()
	preview := orders.Preview(s.World(), c)
	var rows []string
	for _, row := range preview.Rows {
		rows = append(rows, row.Label)
	}
	if preview.Weighty {
		return "! " + strings.Join(rows, ". ")
	}
	return strings.Join(rows, ". ")
}

// litStreet has a plant at the east end of its road, and three lots of four people at the west end.
func litStreet() *stage {
	return highStreet().lot("residential", 4, 2).lot("residential", 7, 2).lot("residential", 10, 2).sandbox().open()
}

func (s *story) filled(people int32) *story {
	s.until("the lots fill", day, func() bool { return s.look().People.Alive >= people })
	return s
}

func TestDemolishingWhatMuchDependsOnIsWeighty(t *testing.T) {
	s := litStreet().modded("town.level_percent = 0").begin(t).filled(12)
	dark := "! 3 buildings would lose all power, where 12 people live. Lots without power are abandoned after 2 days"
	equal(t, "the only plant", s.stakesOf(bulldoze(60, 0)), dark+". The town of 12 people would have no power plant")
	equal(t, "the only road to it", s.stakesOf(bulldoze(30, 4)), dark)
	equal(t, "pausing it", s.stakesOf(activate(60, 0, false)), dark)
	equal(t, "the road beyond the lots", s.stakesOf(bulldoze(0, 4)), "")
	equal(t, "a lot with a third of the town", s.stakesOf(bulldoze(4, 5)), "! 4 people would lose their homes")

	s.order(drag(place("power_line", 29, 3), 31, 3))
	equal(t, "a road with a way round", s.stakesOf(bulldoze(30, 4)), "")
	s.order(bulldoze(30, 4))
	equal(t, "the only line", s.stakesOf(bulldoze(30, 3)), dark)

	s.order(place("power_plant", 14, 5))
	equal(t, "one plant of two", s.stakesOf(bulldoze(60, 0)), "")
	contains(t, "the road before the lots", s.stakesOf(drag(bulldoze(0, 4), 9, 4)), "! 1 lot would lose road access, where 4 people live")
}

func TestTheStakesOfAPlantThatOthersCannotStandInFor(t *testing.T) {
	s := street(t, 1, 60, frozen)
	s.order(place("power_plant", 10, 0))
	zone(s, "residential", 0, 15)
	equal(t, "the stakes", s.stakesOf(bulldoze(0, 0)), "! Power would fall to 100 of the 150 that is used by 15 buildings")
}

func TestTheStakesOfStoresWaterAndWorkplaces(t *testing.T) {
	setting := meadow(90, 28).with("storage", 1, 1, goods{"food": 9}).with("home", 8, 1).with("well", 14, 2).with("farm", 20, 8).feeling(protocol.Thirst)
	s := setting.sandbox().begin(t)
	equal(t, "the only store", s.stakesOf(bulldoze(1, 1)), "! No other store would keep food for 2 people. 9 food would be left on the ground")
	equal(t, "the only well", s.stakesOf(bulldoze(14, 2)), "! 2 people would have nothing to drink")
	equal(t, "the only farm", s.stakesOf(bulldoze(20, 8)), "! The town of 2 people would have no farm")
	s.order(place("storage", 1, 8))
	s.order(place("well", 80, 2))
	s.order(place("farm", 30, 8))
	equal(t, "a store of two", s.stakesOf(bulldoze(1, 1)), "9 food would be left on the ground")
	equal(t, "a well with another far off", s.stakesOf(bulldoze(14, 2)), "! There is no other water within 32 tiles, where 2 people live")
	equal(t, "a farm of two", s.stakesOf(bulldoze(20, 8)), "")
	s.order(place("well", 14, 14))
	equal(t, "a well with another near by", s.stakesOf(bulldoze(14, 2)), "")
	equal(t, "two buildings at once", s.stakesOf(drag(bulldoze(14, 14), 20, 8)), "! ")

	full := hamlet(goods{"food": 60, "wood": 50, "stone": 4, "planks": 3, "tools": 2}).with("storage", 1, 8).begin(t)
	equal(t, "a full store", full.stakesOf(bulldoze(1, 1)), "! 60 food, 50 wood, 4 stone and 5 other goods would be left on the ground")
}

func TestTheStakesOfCartsPipesAndMonuments(t *testing.T) {
	equal(t, "the carts' only road", cartersTown().begin(t).stakesOf(bulldoze(20, 36)), "! Carts would no longer reach 1 store")

	s := litStreet().with("waterworks", 14, 5).with("monument", 30, 12).modded("town.level_percent = 0").begin(t).filled(12)
	contains(t, "the waterworks", s.stakesOf(bulldoze(14, 5)), "! 12 people would lose piped water")
	contains(t, "the monument", s.stakesOf(bulldoze(30, 12)), "The monument would be lost, with 4 of its 4 stages built, which cost ")
}

func powered(w *world.World) map[protocol.BuildingID]bool {
	w.Draft()
	lit := map[protocol.BuildingID]bool{}
	for place, b := range ecs.Query(w.Buildings) {
		if w.KindOf(place).Draws > 0 {
			lit[b.ID] = b.Powered
		}
	}
	return lit
}

func TestThePreviewCountsTheBuildingsThatReallyLosePower(t *testing.T) {
	t.Parallel()
	cuts := 0
	checkSome(t, func(t *rapid.T) {
		game, err := sim.New(borough().modded("building = [{ name = 'power_plant', supplies = 5000 }]").Setup)
		must(t, err)
		s := &story{Game: game}
		for range 12 {
			at := xy(rapid.Int32Range(19, 37).Draw(t, "x"), rapid.Int32Range(23, 38).Draw(t, "y"))
			c := drag(bulldoze(at.X, at.Y), at.X+rapid.Int32Range(0, 1).Draw(t, "width"), at.Y+rapid.Int32Range(0, 15).Draw(t, "height"))
			before, said := powered(game.World()), s.stakesOf(c)
			_ = game.Apply(c) // There may be nothing left there.
			lost := 0
			for id, lit := range powered(game.World()) {
				if before[id] && !lit {
					lost++
				}
			}
			if lost > 0 {
				cuts++
			}
			if strings.Contains(said, "lose all power") != (lost > 0) || lost > 0 && !strings.HasPrefix(said, fmt.Sprint("! ", lost, " building")) {
				t.Fatalf("%d buildings lost power, after the preview said %q", lost, said)
			}
		}
	})
	if cuts < 10 {
		t.Errorf("only %d demolitions cut the power", cuts)
	}
}

// BenchmarkStakes times the preview of a demolition in a town of 100,000, as a share of the budget of a tick.
func BenchmarkStakes(b *testing.B) {
	for _, rules := range []string{"classic", "full"} {
		game, err := sim.New(sim.Setup{Seed: 1, People: 100_000, Ruleset: rules})
		if err != nil {
			b.Fatal(err)
		}
		w := game.World()
		cases := map[string]protocol.Command{}
		for place, building := range ecs.Query(w.Buildings) {
			switch kind, at := w.KindOf(place), building.At; {
			case kind.Supplies > 0:
				cases["plant"] = bulldoze(at.X, at.Y)
			case kind.Stores:
				cases["store"] = bulldoze(at.X, at.Y)
			case kind.Zone == protocol.Residential && w.Terrain.At(at.Add(xy(0, -1))).IsRoad():
				cases["lot"], cases["road"] = bulldoze(at.X, at.Y), bulldoze(at.X, at.Y-1)
			}
		}
		middle := w.Terrain.Bounds().Centre()
		cases["cut in two"] = drag(bulldoze(middle.X, 0), middle.X, w.Terrain.Height-1)
		for _, name := range []string{"road", "lot", "store", "plant", "cut in two"} {
			b.Run(rules+"/"+name, func(b *testing.B) {
				for b.Loop() {
					orders.Preview(w, cases[name])
				}
				b.ReportMetric(inBudgets(b.Elapsed())/float64(b.N), "budgets")
			})
		}
	}
}
