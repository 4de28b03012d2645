package sim_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// example returns the rules under a heading of the manual's page on buildings.
func example(t testing.TB, heading string) string {
	t.Helper()
	return exampleOn(t, "modding-buildings.md", heading)
}

// exampleOn returns the rules under a heading of one of the manual's pages.
func exampleOn(t testing.TB, name, heading string) string {
	t.Helper()
	page, err := os.ReadFile("../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(strings.ReplaceAll(string(page), "\r", ""), "\n## "+heading+"\n")
	_, rules, found := strings.Cut(section, "```toml\n")
	if !found {
		t.Fatalf("the manual has no example under %q", heading)
	}
	rules, _, _ = strings.Cut(rules, "```")
	return rules
}

// playExample tells a story under both rulesets, in a hamlet with one of the manual's examples as its mod.
func playExample(t *testing.T, heading string, stock goods, tell func(t *testing.T, setting *stage)) {
	underBothRulesets(t, func(t *testing.T, ruleset string) {
		setting := hamlet(stock).modded(example(t, heading)).needingOnly()
		setting.Ruleset, setting.NoHazards = ruleset, true
		tell(t, setting)
	})
}

// keepsItsModInASave checks that a loaded copy of the game has the same kinds and goods, and plays on as the game does.
func (s *story) keepsItsModInASave() {
	s.t.Helper()
	loaded, err := sim.Restore(s.Record())
	if err != nil {
		s.t.Fatal(err)
	}
	for range 10 * second {
		s.Step()
		loaded.Step()
	}
	equal(s.t, "the hash after loading", loaded.Hash(), s.Hash())
	equal(s.t, "the loaded kinds", slices.Equal(loaded.Catalog().Kinds, s.Catalog().Kinds), true)
	equal(s.t, "the loaded goods", slices.Equal(loaded.Catalog().Goods, s.Catalog().Goods), true)
}

// await is until for a long wait. It checks the invariants and looks only once a second.
func (s *story) await(what string, limit protocol.Tick, so func() bool) {
	s.t.Helper()
	for end := s.Tick() + limit; !so(); s.skip(second) {
		if s.Tick() >= end {
			s.t.Fatalf("by tick %d, still not so: %s\n%+v", s.Tick(), what, s.look())
		}
	}
}

// skip plays on, and checks the invariants only at the end.
func (s *story) skip(ticks protocol.Tick) {
	s.t.Helper()
	for range ticks - 1 {
		s.Step()
	}
	s.run(1)
}

func (s *story) used(good string) int64 { return s.look().Goods[good].Consumed }

func (s *story) areaAt(x, y int32) protocol.Rect {
	return s.World().PlanOf(s.World().Occupant(xy(x, y))).Area
}

func TestAModsBuildingStandsOnlyOnAShore(t *testing.T) {
	playExample(t, "On a shore", goods{"wood": 8}, func(t *testing.T, setting *stage) {
		s := setting.paint(protocol.Water, xy(20, 10), xy(23, 13)).begin(t)
		s.refuse(place("jetty", 10, 10), "has to stand beside water")
		s.refuse(place("jetty", 18, 8), "has to stand beside water") // It touches only at a corner.
		s.order(place("jetty", 18, 12))
		s.await("it makes food", day, s.made("food", 2))
		s.order(autoPlace("jetty"))
		second := s.look().Buildings[3]
		equal(t, "the second touches the pond", s.areaAt(second.X, second.Y).Grow(1).Intersect(protocol.Square(xy(20, 10), 4)).Empty(), false)
		s.keepsItsModInASave()
	})
	hamlet(nil).modded(example(t, "On a shore")).begin(t).refuse(autoPlace("jetty"), "no room for a jetty beside water")
}

func TestAModsBuildingStandsOnlyOnItsGround(t *testing.T) {
	playExample(t, "On certain ground", nil, func(t *testing.T, setting *stage) {
		s := setting.fertilise(protocol.Rich, xy(12, 10), xy(17, 12)).begin(t)
		s.refuse(place("orchard", 11, 10), "has to stand on rich soil")
		s.order(autoPlace("orchard"))
		equal(t, "where auto-place puts it", s.at(12, 10).Kind, "orchard")
		s.await("it makes food", day, s.made("food", 3))
		s.keepsItsModInASave()
	})
}

func TestABuildingStandsOnOrBesideAGroundThatAModAdds(t *testing.T) {
	s := hamlet(goods{"wood": 8}).fertilise(protocol.FirstAddedGround, xy(12, 10), xy(17, 13)).modded(`
ground = [{ name = "bog", title = "Peat bog", mark = "b", builds = "nothing" }]
building = [{ name = "farm", stands_on = ["bog"] }, { name = "well", beside = ["bog"], stands_on = ["grass"] }]`).begin(t)
	s.refuse(place("farm", 11, 10), "has to stand on peat bog")
	s.refuse(place("home", 12, 10), "cannot be built on the peat bog")
	s.refuse(place("well", 10, 10), "has to stand on grass and beside peat bog")
	s.order(place("well", 11, 10))
	s.order(autoPlace("farm"))
	equal(t, "where auto-place puts it", s.at(13, 10).Kind, "farm")
	s.await("it makes food", day, s.made("food", 2))
}

func TestAModThatNeedsTheFullRulesSaysSoUnderClassic(t *testing.T) {
	for mod, needsFull := range map[string]bool{
		"building = [{ name = 'mill', burns = 100, fuels = ['coal'] }]":    true,
		"building = [{ name = 'tavern', serves_good = 'ale', holds = 6 }]": true,
		"building = [{ name = 'fishery', hidden = true }]":                 true,
		"building = [{ name = 'mill', burns = 100, fuels = ['coke'] }]":    false,
	} {
		_, err := sim.New(hamlet(nil).modded(mod).Setup)
		equal(t, fmt.Sprint(mod, " gave ", err), err != nil && strings.Contains(err.Error(), "needs the ruleset full") == needsFull, true)
	}
}

func TestABuildingThatIsNotSquareIsBuiltAndLivedInWhicheverWayItFaces(t *testing.T) {
	doors := [...]protocol.Tile{protocol.South: xy(15, 13), protocol.West: xy(12, 13), protocol.North: xy(15, 10), protocol.East: xy(15, 13)}
	for facing, door := range doors {
		s := hamlet(goods{"wood": 16, "food": 100}).modded(example(t, "Not square")).feeling(protocol.Sleep).open().begin(t)
		want := [...]protocol.Rect{protocol.Span(xy(12, 10), xy(18, 13)), protocol.Span(xy(12, 10), xy(15, 16))}[facing%2]
		s.order(undoable(turned(place("longhouse", 12, 10), protocol.Facing(facing))))
		equal(t, "its tiles", s.areaAt(12, 10), want)
		s.refuse(place("well", want.Max.X-1, want.Max.Y-1), "overlaps the longhouse")
		s.await("six live there", day, func() bool { return s.at(12, 10).Residents == 6 })
		equal(t, "its door", s.groundAt(door.X, door.Y), protocol.Door)
		s.await("they sleep", day, func() bool { return len(s.doing("sleeping")) == 8 })
		inside := slices.DeleteFunc(s.doing("sleeping"), func(p sim.PersonReport) bool { return !want.Grow(-1).Contains(xy(p.X, p.Y)) })
		equal(t, "those on its floor", len(inside), 6)
		s.order(undoable(bulldoze(want.Max.X-1, want.Max.Y-1)))
		s.order(protocol.Command{Do: protocol.TakeBack})
		equal(t, "its tiles once it is put back", s.areaAt(12, 10), want)
		s.keepsItsModInASave()
	}
}

// longSawmill makes the sawmill, which has no door, five tiles by two.
const longSawmill = "building = [{ name = 'sawmill', size = 5, depth = 2 }]"

func TestASolidOblongIsUsedFromItsOnlyOpenSide(t *testing.T) {
	s := hamlet(goods{"wood": 10}).modded(longSawmill).
		paint(protocol.Rock, xy(13, 9), xy(16, 15)).paint(protocol.Grass, xy(14, 10), xy(15, 14)).paint(protocol.Grass, xy(16, 14), xy(16, 14))
	s.Buildings = append(s.Buildings, sim.Founding{Kind: "sawmill", At: xy(14, 10), Facing: protocol.East})
	story := s.begin(t)
	story.await("it saws", day, story.made("planks", 2))
}

func TestOblongsAreDraggedCopiedAndTurnedWithTheirBlueprint(t *testing.T) {
	s := meadow(48, 32).sandbox().modded(longSawmill).begin(t)
	s.order(turned(drag(place("sawmill", 2, 2), 5, 6), protocol.West))
	equal(t, "the second of the drag", s.areaAt(4, 2), protocol.Span(xy(4, 2), xy(5, 6)))
	s.order(place("sawmill", 8, 2))
	text := s.copyOf(xy(0, 0), xy(14, 8)).Blueprint
	equal(t, "the copy", text, "size: 11x5\nsawmill west 0,0-3,4\nsawmill 6,0\n")
	s.order(turned(stamp(text, 20, 10), protocol.West))
	equal(t, "one that stood deep", s.areaAt(20, 12), protocol.Span(xy(20, 12), xy(24, 13)))
	equal(t, "one that stood wide", s.areaAt(23, 16), protocol.Span(xy(23, 16), xy(24, 20)))
	s.refuse(stamp("sawmill east 0,0-4,1", 30, 2), "cannot be filled with the sawmill, at 2×5")
}

func TestAWorkplaceMakesTwoGoodsWhileEitherIsWanted(t *testing.T) {
	playExample(t, "Two goods", nil, func(t *testing.T, setting *stage) {
		s := setting.with("sheepfold", 8, 8).begin(t)
		s.await("both are in the storage", day, func() bool { return s.at(1, 1).Stock["mutton"] > 0 && s.at(1, 1).Stock["wool"] > 0 })
		made := func(good string) int64 { return s.look().Goods[good].Produced }
		equal(t, "mutton for the wool", made("mutton"), 2*made("wool"))
		mutton := made("mutton")
		s.order(target("mutton", 0))
		s.order(target("wool", 6))
		s.await("it stops", day, func() bool { return s.at(8, 8).Status == "enough_in_stock" && made("wool") == 6 })
		equal(t, "the mutton since its target was 0", made("mutton"), mutton)
		s.order(target("mutton", 40))
		s.await("wool comes with the mutton", day, s.made("wool", 8))
		s.keepsItsModInASave()
	})
}

func TestASecondGoodDoesNotPileUpWhereNoStoreHasRoomAndIsBuiltWith(t *testing.T) {
	s := hamlet(goods{"wool": 100}).modded(example(t, "Two goods")).with("sheepfold", 8, 8).begin(t)
	s.await("ten batches are made", day, s.made("mutton", 20))
	equal(t, "the wool that fits in the fold", s.look().Goods["wool"].Produced, 6)

	s = hamlet(goods{"wood": 10}).modded(example(t, "Two goods")).with("sheepfold", 8, 8).begin(t)
	s.order(place("home", 16, 8))
	s.await("a home is built with the wool", day, s.built(16, 8))
}

func TestAWorkplaceBurnsFuelAsItWorksAndStopsWithoutAny(t *testing.T) {
	playExample(t, "Burning fuel", goods{"wood": 3, "stone": 30}, func(t *testing.T, setting *stage) {
		s := setting.paint(protocol.Tree, xy(24, 8), xy(26, 8)).with("kiln", 8, 8).begin(t)
		s.await("it runs out", day, func() bool { return s.at(8, 8).Status == "no_fuel" && !s.someone("working")() })
		equal(t, "the wood that it burnt", s.used("wood"), 3)
		bricks := s.look().Goods["bricks"].Produced
		between(t, "bricks from three batches' worth of wood", bricks, 6, 8)
		contains(t, "its chain", fmt.Sprint(s.FullReport().Buildings[2].Chain), "Nothing here makes wood")
		s.skip(day / 8)
		equal(t, "bricks without fuel", s.look().Goods["bricks"].Produced, bricks)
		s.order(place("woodcutter", 20, 8))
		s.await("it starts again", day, s.made("bricks", bricks+2))
		s.keepsItsModInASave()
		s.order(activate(8, 8, false))
		burnt := s.used("wood")
		s.skip(day / 8)
		equal(t, "wood burnt while it is paused", s.used("wood"), burnt)
	})
}

func TestGuestsAreServedAGoodAndStayAwayWhileThereIsNone(t *testing.T) {
	playExample(t, "Serving guests", goods{"food": 1}, func(t *testing.T, setting *stage) {
		s := setting.modded("needs.fun.span = 900").needingOnly("fun").with("cider_house", 8, 8).begin(t)
		guests := func() int32 { return s.World().Guests(s.World().Occupant(xy(8, 8))) }
		s.await("someone relaxes elsewhere", day, s.someone("relaxing"))
		equal(t, "guests with nothing to serve", guests(), 0)
		equal(t, "its status", s.at(8, 8).Why, "Sold out (cider)")
		equal(t, "the alert", s.alert(protocol.AlertSoldOut).ByGood[s.good("cider")], 1)
		s.order(place("press", 14, 1))
		s.await("a guest is on the way", day, func() bool { return guests() > 0 })
		s.keepsItsModInASave()
		s.await("one batch is served", day, func() bool { return s.used("cider") == 4 })
		s.await("it is sold out again", day/4, s.says(8, 8, "sold_out"))
	})
}

func TestAGoodIsServedForHungerThirstOrAnAddedNeed(t *testing.T) {
	const inn = `
needs.comfort = { met_by = "home", span = 900, seek = 500, weight = 800, takes = 30 }
good = [{ name = "bread", quenches = 1000 }]
building = [{ name = "tavern", serves = %q, serves_good = "bread", holds = 8 }]`
	for need, title := range map[string]string{"hunger": "Hunger", "thirst": "Thirst", "comfort": "Comfort"} {
		rules := fmt.Sprintf(inn, need)
		if need == "comfort" {
			rules = strings.Replace(rules, `"home"`, `"service"`, 1)
		}
		s := hamlet(nil).needing(rules, need).with("tavern", 8, 8, goods{"bread": 4}).begin(t)
		s.await(title+" presses", day, func() bool { return s.level(title) >= 450 })
		s.await(title+" is met in the tavern", day/4, func() bool { return s.level(title) < 200 })
		between(t, "bread served for "+need, s.used("bread"), 1, 2)
	}
}

func TestAModsNeedIsFeltShownByItsTitleAndMet(t *testing.T) {
	playExample(t, "A need and its service", goods{"wood": 10}, func(t *testing.T, setting *stage) {
		s := setting.needingOnly("bathing").begin(t)
		s.await("both lack it", day, func() bool { return s.stats().Lacking[protocol.NeedCount] == 2 })
		between(t, "its gauge", int32(s.level("Dirt")), 500, 1000)
		equal(t, "the inspector's words", s.troubled("No bath within reach")(), true)
		needs := s.screen(ask{Name: "needs"})
		equal(t, "on the screen", needs.cell(needs.row("Dirt"), "unmet").Text, "2")
		report := s.FullReport().Needs[0]
		equal(t, "in the report", fmt.Sprint(report.Title, report.Unmet, report.Mean >= 500), "Dirt2 true")
		happy := setting.Ruleset == "full"
		equal(t, "it costs happiness", s.happinessPart("Unmet needs") < 0, happy)
		s.order(place("bathhouse", 8, 8))
		s.await("both have bathed", day, func() bool { return s.FullReport().Needs[0].Mean < 200 })
		equal(t, "it adds to happiness", s.happinessPart("Needs") > 0, happy)
		s.keepsItsModInASave()
	})
}

func TestADrinkIsPreferredToWaterAndKeepsPeopleAliveWithoutAny(t *testing.T) {
	playExample(t, "A drink", goods{"milk": 2}, func(t *testing.T, setting *stage) {
		setting.modded("needs.thirst = { span = 900, fatal = 900 }").needingOnly("thirst")
		dry := *setting
		s := setting.with("well", 13, 3).begin(t)
		s.await("someone sets out", day, s.someone("going_to_water"))
		s.keepsItsModInASave()
		s.skip(600)
		equal(t, "milk drunk, though the well is as near", s.used("milk"), 2)
		s.skip(2000)
		equal(t, "alive on water", s.look().People.Alive, 2)

		dry.Buildings = dry.Buildings[:2:2]
		s = dry.with("dairy", 8, 8).begin(t)
		s.skip(3000)
		equal(t, "alive on milk", s.look().People.Alive, 2)
		between(t, "milk drunk", s.used("milk"), 6, 16)
	})
}

func TestADrinkIsNotWorthALongWalk(t *testing.T) {
	s := meadow(64, 16).with("home", 1, 1).with("well", 6, 3).with("storage", 56, 1, goods{"milk": 9}).
		modded(example(t, "A drink")).modded("people.near_home_percent = 100").feeling(protocol.Thirst).begin(t)
	s.await("someone drinks", day, s.someone("drinking"))
	equal(t, "milk drunk", s.used("milk"), 0)
}

func TestAModsCropIsGrownKeptInAGranaryAndEaten(t *testing.T) {
	playExample(t, "A crop", nil, func(t *testing.T, setting *stage) {
		setting.Buildings[0].Kind = "granary"
		s := setting.needingOnly("hunger").with("potato_patch", 8, 8).begin(t)
		s.await("some is stored and some eaten", day, func() bool { return s.at(1, 1).Stock["potatoes"] > 0 && s.look().People.Meals > 0 })
		s.keepsItsModInASave()
	})
	s := hamlet(nil).modded(example(t, "A crop")).with("potato_patch", 8, 8).in("winter").begin(t)
	s.await("it rests in winter", 3*second, s.says(8, 8, "dormant"))
}

func TestAHiddenBuildingCannotBeOrderedAndOneThatStandsStillWorks(t *testing.T) {
	playExample(t, "Hiding a building", goods{"wood": 4, "stone": 20}, func(t *testing.T, setting *stage) {
		s := setting.with("well", 13, 3).needingOnly("thirst").begin(t)
		s.refuse(place("well", 10, 10), "these rules hide the well, and have the pump instead")
		s.refuse(autoPlace("well"), "hide the well")
		s.order(stamp("well 0,0\npump 2,0", 10, 10))
		equal(t, "what the blueprint ordered", s.at(10, 10).Kind+s.at(12, 10).Kind, "pump")
		s.order(bulldoze(12, 10))
		s.await("someone drinks at the well", day, s.someone("drinking"))
		s.keepsItsModInASave()
	})
}

func TestAGoodsTitleIsWhatThePlayerReads(t *testing.T) {
	playExample(t, "A title for a good", goods{"stone": 8}, func(t *testing.T, setting *stage) {
		s := setting.with("toolmaker", 8, 8).begin(t)
		s.order(undoable(target("planks", 7)))
		s.skip(2 * second)
		report := s.FullReport()
		equal(t, "in the report", report.Goods["planks"].Title, "Sawn timber")
		equal(t, "in the catalog", s.Catalog().Goods[s.good("planks")].Label(), "Sawn timber")
		for where, text := range map[string]string{
			"a status": report.Buildings[2].Why, "a chain": fmt.Sprint(report.Buildings[2].Chain), "undo": s.undoing().TakeBack.Text,
			"the goods": s.screen(ask{Name: "goods"}).String(), "the buildings": s.screen(ask{Name: "buildings"}).String(),
		} {
			contains(t, where, strings.ToLower(text), "sawn timber")
			equal(t, "the name in "+where, strings.Contains(strings.ToLower(text), "planks"), false)
		}
	})
}

func TestWhatCannotWorkInAModsBuildingIsRefused(t *testing.T) {
	building := func(name, keys string) string { return fmt.Sprintf("building = [{ name = %q, %s }]", name, keys) }
	for mod, want := range map[string]string{
		building("mill", "beside = ['watter']"):                                                    `unknown ground "watter"; did you mean "water"?`,
		building("mill", "stands_on = ['shore']"):                                                  `write beside = ["water"]`,
		building("mill", "stands_on = ['rock']"):                                                   `nothing can be built on rock`,
		building("district", "beside = ['water']"):                                                 "give them to its lots",
		building("bridge", "stands_on = ['grass']"):                                                "a bridge stands on water",
		building("home", "depth = 2"):                                                              "a depth of 3 or more",
		building("mill", "depth = 17"):                                                             "depth is 17",
		building("mill", "width = 2"):                                                              "give a size and a depth",
		building("residential", "depth = 2"):                                                       "is square",
		building("industrial", "makes = { wares = 1, ale = 1 }"):                                   "set inputs_last = 0",
		building("mill", "makes = { flour = 1, grain = 1 }"):                                       "does not take what it makes",
		building("sawmill", "burns = 100, fuels = ['wood']"):                                       "does not burn what it takes",
		building("industrial", "burns = 100, fuels = ['coal']"):                                    "a lot runs on power",
		building("well", "serves_good = 'ale', holds = 1"):                                         "has to have seats",
		building("tavern", "serves = 'ale'"):                                                       `write serves_good = "ale"`,
		building("tavern", "serves_good = 'wood'"):                                                 "both burn and serve wood",
		building("tavern", "serves_good = 'ale', serves = 'thirst'"):                               "one that quenches",
		building("bakery", "hidden = true"):                                                        `the rank "village" needs it (Make 12 bread)`,
		building("school", "hidden = true"):                                                        `the rank "large_town" needs it`,
		building("mill", "hidden = true"):                                                          `"mill": it cannot be hidden, as nothing else makes flour, which the bakery needs`,
		building("well", "stand_in = 'waterworks'"):                                                "hidden = true",
		building("well", "hidden = true, stand_in = 'well'"):                                       "is hidden too",
		building("residential", "hidden = true, stand_in = 'home'"):                                "cannot stand in for it",
		"good = [{ name = 'tea' }]\n" + building("tavern", "serves_good = 'tea'"):                  "it serves tea, which nothing can supply",
		"good = [{ name = 'peat', heat = 1 }]\n" + building("mill", "burns = 1, fuels = ['peat']"): "nothing can supply any of its fuels",
		"good = [{ name = 'ale', quenches = 1001 }]":                                               "quenches is 1001",
		"good = [{ name = 'ale', kept_with = 'fod' }]":                                             `did you mean "food"?`,
		`good = [{ name = 'ale', title = "Two\nlines" }]`:                                          "one line",
		worship + "hidden = true":                                                                  `nothing else serves the need "worship"`,
	} {
		_, err := sim.New(hamlet(nil).underFullRules().modded(mod).Setup)
		contains(t, mod, fmt.Sprint(err), want)
	}
}

func TestTheMayorPlaysByAModsBuildings(t *testing.T) {
	setting := &stage{sim.Setup{Seed: 1, Size: 96}}
	for _, heading := range []string{"A crop", "Hiding a building", "A need and its service", "Not square", "Serving guests"} {
		setting.modded(example(t, heading))
	}
	s := setting.modded(`
needs.bathing.span = 7200
building = [
	{ name = "farm", hidden = true },
	{ name = "home", hidden = true, stand_in = "longhouse" },
	{ name = "longhouse", size = 5, beds = 3 },
	{ name = "bathhouse", beside = ["water"] },
]`).begin(t)
	farms, homes := s.ordered("farm"), s.ordered("home")
	s.SetMayor(true)
	for s.Tick() < 8*day && (s.look().People.Alive < 20 || s.ordered("potato_patch") == 0) {
		s.skip(day / 8)
	}
	r := s.look()
	between(t, "people", r.People.Alive, 20, 100)
	equal(t, "refused orders, deaths and leavers", len(r.Rejected)+int(r.People.Died+r.People.Left), 0)
	equal(t, "hidden buildings", s.ordered("farm")+s.ordered("home"), farms+homes)
	for _, kind := range []string{"longhouse", "potato_patch", "bathhouse"} {
		between(t, kind, s.ordered(kind), 1, 12)
	}
}
