package guide_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func fullCatalog(t *testing.T) *protocol.Catalog {
	t.Helper()
	game, err := sim.New(sim.Setup{Seed: 1, Size: 64, Ruleset: "full"})
	if err != nil {
		t.Fatal(err)
	}
	return game.Catalog()
}

func (w *town) goal() guide.Goal { return guide.Next(&w.Snapshot, w.catalog) }

func (w *town) advice() guide.Advice { return new(guide.Adviser).Advise(&w.Snapshot, w.catalog) }

// hasBeds gives a town so many, of which its people take one each.
func (w *town) hasBeds(beds int32) {
	w.Stats.Beds, w.Stats.FreeBeds = beds, max(beds-w.Stats.People, 0)
}

func (w *town) good(name string) *protocol.GoodStats { return &w.Stats.ByGood[w.goodID(name)] }

func (w *town) goodID(name string) protocol.GoodID {
	return protocol.GoodID(slices.IndexFunc(w.catalog.Goods, func(g protocol.Good) bool { return g.Name == name }))
}

// grownTo gives a town a rank, and people and beds for it. It has no monument.
func (w *town) grownTo(rank string, people int32) {
	w.atRank(rank)
	w.Stats.People, w.Stats.Employed = people, people
	w.hasBeds(2 * people)
	w.kind("mine").Standing, w.kind("granary").Standing, w.kind("monument").Standing = 2, 10, 0
}

// needs sets what the next rank takes besides its people.
func (w *town) needs(measure protocol.Measure, of string, need int64) {
	w.Stats.Standing.Next[1] = protocol.Target{Measure: measure, Of: of, Text: "The target", Need: need}
}

// story is a change to a town, and the advice that has to follow. The order is a kind, or the label of an action.
type story struct {
	change       func(w *town)
	order, words string
}

func tell(t *testing.T, stories map[string]story) {
	catalog := fullCatalog(t)
	for name, c := range stories {
		t.Run(name, func(t *testing.T) {
			w := newTown(catalog)
			c.change(w)
			goal := w.goal()
			goal.Order += goal.Action.Label
			expect(t, goal, c.order, c.words)
		})
	}
}

func TestEveryRankHasStepsOfItsOwnAndNoneIsLocked(t *testing.T) {
	catalog := fullCatalog(t)
	for rank, info := range catalog.Ranks {
		w := newTown(catalog)
		w.grownTo(info.Name, 3*info.People)
		for k, kind := range catalog.Kinds {
			if int(kind.Rank) >= rank {
				w.Stats.Kinds[k].Standing = 0
			}
		}
		if info.Name == "metropolis" { // It unlocks nothing, and finishes what a great city began.
			w.kind("monument").Coming = 1
			expect(t, w.goal(), "", "Finish the monument")
			continue
		}
		steps := 0
		for goal := w.goal(); goal.Order != "" && !strings.HasPrefix(goal.Title, "Next"); goal = w.goal() {
			kind := catalog.Kinds[slices.IndexFunc(catalog.Kinds, func(k protocol.Kind) bool { return k.Name == goal.Order })]
			if int(kind.Rank) > rank || goal.RankTitle != info.Title || steps > 20 {
				t.Fatalf("a %s is told %+v", info.Name, goal)
			}
			w.kind(goal.Order).Standing++
			steps++
		}
		if steps == 0 {
			t.Errorf("a %s has no steps", info.Name)
		}
	}
}

func TestNothingLockedIsAdvisedWhateverGoesWrong(t *testing.T) {
	catalog := fullCatalog(t)
	for rank, info := range catalog.Ranks {
		for alert := range protocol.AlertCount {
			for season := range protocol.SeasonCount {
				w := newTown(catalog)
				w.grownTo(info.Name, 2000) // It has the people for far more than its rank allows.
				w.inSeason(season)
				w.warn(alert)
				w.Stats.Outlook.Fuel.Verdict, w.Stats.Power.Wanted, w.Stats.Sick, w.Stats.Happiness.Mean = protocol.Short, 100, 9, 400
				w.hasBeds(0)
				w.Stats.Demand[protocol.Residential], w.good("tools").Owed = protocol.Full, 50
				var locked []string
				for k, kind := range catalog.Kinds {
					if int(kind.Rank) > rank {
						w.Stats.Kinds[k].Standing, locked = 0, append(locked, kind.Name)
					}
				}
				goal, winter := w.goal(), w.advice().Winter
				for _, order := range [...]string{goal.Order, winter.Food.Order, winter.Fuel.Order, winter.Power.Order} {
					if slices.Contains(locked, order) {
						t.Errorf("a %s in %v with the alert %q is told to order a %s", info.Name, season, alert.Text(), order)
					}
				}
			}
		}
	}
}

func TestAdviceOnWhatARankTakes(t *testing.T) {
	bread := func(w *town) {
		w.grownTo("hamlet", 20)
		w.needs(protocol.MeasureMade, "bread", 12)
		w.good("grain").Stock, w.good("flour").Stock = 0, 0
		w.lacks("bakery")
	}
	exports := func(w *town) { w.grownTo("village", 70); w.needs(protocol.MeasureExports, "", 100) }
	money := func(w *town) { w.grownTo("large_town", 5000); w.needs(protocol.MeasureMoney, "", 10_000) }
	building := func(w *town) { w.grownTo("metropolis", 100_000); w.kind("monument").Coming = 1 }
	tell(t, map[string]story{
		"bread begins with grain": {func(w *town) { bread(w); w.lacks("mill"); w.lacks("wheat_field") }, "wheat_field", "It takes grain to make flour"},
		"and ends in a bakery":    {bread, "bakery", "Next: Village"},
		"exports take a post":     {func(w *town) { exports(w); w.lacks("trading_post") }, "trading_post", "Caravans buy"},
		"and a standing order": {func(w *town) {
			exports(w)
			w.Stats.Trade.Posts, w.good("stone").Stock, w.good("stone").Target = 1, 60, 60
		}, "Sell stone above 30", "stone to spare"},
		"more homes would not help": {func(w *town) { exports(w); w.Stats.Trade.Posts = 1; w.hasBeds(70) }, "", "nothing to spare"},
		"a school has to stand": {func(w *town) {
			w.grownTo("town", 1000)
			w.needs(protocol.MeasureBuildings, "school", 2)
		}, "school", "It takes 2 standing"},
		"and be open": {func(w *town) {
			w.grownTo("town", 1000)
			w.needs(protocol.MeasureBuildings, "school", 1)
		}, "", "counts only while it is open"},
		"an epidemic keeps people away": {func(w *town) { w.grownTo("large_town", 1500); w.Stats.Happiness.Epidemic = true }, "", "so many are sick"},
		"money comes too slowly":        {money, "Set tax to 15%", "9,000 coins short"},
		"money can wait for the people": {func(w *town) {
			money(w)
			w.Stats.People, w.Stats.Standing.Next[0] = 1500, protocol.Target{Measure: protocol.MeasurePeople, Need: 5000}
		}, "", "People come"},
		"money is on its way": {func(w *town) { money(w); w.Stats.Budget.Daily[protocol.Taxes] = 3050 }, "", "there in 3 days"},
		"tall lots take appeal": {func(w *town) {
			w.grownTo("city", 25_000)
			w.needs(protocol.MeasureTallLots, "", 100)
			w.kind("residential").Standing = 100
		}, "park", "above level 3"},
		"the monument is unlocked": {func(w *town) { w.grownTo("great_city", 25_000) }, "monument", "wins the game"},
		"a stage takes money":      {building, "Set tax to 15%", "Finish the monument. Each stage has to be paid for"},
		"and stone":                {func(w *town) { building(w); w.Stats.Budget.Money, w.good("stone").Owed = 200_000, 1200 }, "quarry", "waits for stone"},
		"the game is won":          {func(w *town) { w.grownTo("metropolis", 100_000); w.kind("monument").Standing = 1 }, "", "Keep growing"},
	})
}

func TestAPromotionBringsItsProblemAsATipForADay(t *testing.T) {
	w := newTown(fullCatalog(t))
	w.Tick, w.Stats.Standing.Since = 1000, 1000
	if tip := w.goal().Tip; tip != w.catalog.Ranks[w.Stats.Standing.Rank].Problem {
		t.Errorf("the tip is %q", tip)
	}
	w.Tick += protocol.TicksPerDay
	if tip := w.goal().Tip; tip != "" {
		t.Errorf("a day later the tip is %q", tip)
	}
}

func TestAScenarioIsAdvisedOnItsGoalsAndOnRanksOnlyIfTheyStandInTheWay(t *testing.T) {
	goal := func(measure protocol.Measure, of string, have, need int64) func(w *town) {
		return func(w *town) {
			w.grownTo("hamlet", 20)
			w.lacks("sawmill")
			w.lacks("school")
			w.hasBeds(20)
			w.Stats.Goals.Targets[0] = protocol.Target{Measure: measure, Of: of, Text: "The goal", Have: have, Need: need}
		}
	}
	tell(t, map[string]story{
		"people":                  {goal(protocol.MeasurePeople, "", 20, 30), "home", "The goal. Everyone has a bed, but newcomers need more"},
		"people on a day to come": {goal(protocol.MeasurePeople, "", 20, 20), "", "Hold on"},
		"no losses":               {goal(protocol.MeasureLosses, "", 0, 5), "", "Hold on"},
		"comforts can wait":       {func(w *town) { goal(protocol.MeasureLosses, "", 0, 5)(w); w.misses("Park", 20) }, "", "Hold on"},
		"unless people would leave": {func(w *town) {
			goal(protocol.MeasureLosses, "", 0, 5)(w)
			w.misses("Park", 20)
			w.Stats.Happiness.Unhappy = 3
		}, "park", "no park"},
		"a good":                   {goal(protocol.MeasureMade, "planks", 0, 50), "sawmill", "The goal. Order a sawmill, to make planks"},
		"a rank":                   {goal(protocol.MeasureRank, "", 1, 3), "sawmill", "It turns wood into planks"},
		"a building that's locked": {goal(protocol.MeasureBuildings, "school", 0, 1), "sawmill", "It turns wood into planks"},
		"a stock above its target": {func(w *town) { goal(protocol.MeasureStock, "stone", 60, 200)(w); w.good("stone").Target = 60 }, "Raise it to 200", "stock target"},
		"play goes on once it is won": {func(w *town) {
			goal(protocol.MeasureLosses, "", 0, 5)(w)
			w.Stats.Goals.Outcome = protocol.Won
		}, "sawmill", "It turns wood into planks"},
	})
}
