package sim_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestALockedOrderIsRefusedByTheNameOfItsRank(t *testing.T) {
	s := hamlet(nil).underFullRules().begin(t)
	equal(t, "the rank", s.look().Rank, "camp")
	s.refuse(place("sawmill", 20, 10), "rank of hamlet")
	s.refuse(autoPlace("trading_post"), "rank of village")
	s.refuse(drag(place("district", 10, 10), 30, 20), "rank of town")
	s.refuse(protocol.Command{Do: protocol.Stamp, At: xy(20, 10), Blueprint: "park 0,0"}, "rank of market_town")
	contains(t, "the ghost", s.Snapshot(protocol.View{Order: place("clinic", 20, 10)}).Preview.Refusal, "rank of large_town")
	s.order(protocol.Command{Do: protocol.Stamp, At: xy(20, 10), Blueprint: "park 0,0\nwell 5,0"})
	equal(t, "sites of a blueprint that is half locked", s.look().Sites, 1)

	hamlet(nil).underFullRules().sandbox().ranked("camp").begin(t).order(place("town_hall", 20, 10))
	hamlet(nil).ranked("camp").begin(t).order(place("power_station", 20, 10))
}

func TestARankTakesItsPeopleAndItsAchievementAndIsNeverLost(t *testing.T) {
	t.Parallel()
	s := village(nil).with("home", 33, 1).in("summer").needingOnly().ranked("camp").open().begin(t)
	s.run(5 * second)
	next := s.stats().Standing.Next
	equal(t, "its people", next[0], protocol.Target{Measure: protocol.MeasurePeople, Text: "Have 12 people", Have: 12, Need: 12, Met: true})
	equal(t, "its achievement", next[1], protocol.Target{Measure: protocol.MeasureMade, Of: "wood", Text: "Make 30 wood", Need: 30})
	equal(t, "the rank without that", s.look().Rank, "camp")

	s.order(place("woodcutter", 32, 12))
	s.until("the promotion", day, s.told("is now a hamlet"))
	between(t, "wood cut by then", s.look().Goods["wood"].Produced, 30, 36)
	s.order(place("sawmill", 20, 10))
	s.order(drag(bulldoze(13, 1), 36, 1))
	s.until("most have left", 3*day, func() bool { return s.look().People.Alive < 4 })
	equal(t, "the rank after that", s.look().Rank, "hamlet")
}

func TestAGeneratedTownStartsAtTheRankOfItsSize(t *testing.T) {
	for people, rank := range map[int32]string{10: "camp", 100: "market_town", 999: "town", 1000: "large_town"} {
		equal(t, "the rank", (&stage{sim.Setup{People: people}}).underFullRules().begin(t).look().Rank, rank)
	}
}

func TestAMonumentIsBuiltInStagesAndOnlyAMetropolisFinishesIt(t *testing.T) {
	t.Parallel()
	build := func(rank string, money protocol.Money) *story {
		s := hamlet(goods{"stone": 30}).in("summer").needingOnly().ranked(rank).holding(money).
			modded("building = [{ name = 'monument', cost = { stone = 6 }, labour = 90, stage_money = 100 }]").begin(t)
		s.order(place("monument", 10, 10))
		return s
	}
	s := build("great_city", 400)
	s.until("it waits for the rank", day, s.says(10, 10, "needs_rank"))
	equal(t, "its stages", s.Snapshot(protocol.View{Building: s.at(10, 10).ID}).Building.Stage, 3)
	equal(t, "the goal", s.look().Goal, "open")

	s = build("metropolis", 150)
	s.until("it waits for money", day, s.says(10, 10, "needs_money"))

	s = build("metropolis", 400)
	s.until("it stands", day, s.built(10, 10))
	equal(t, "stone used", s.look().Goods["stone"].Consumed, 24)
	equal(t, "money spent", s.look().Budget.Works, 400)
	equal(t, "the goal", s.look().Goal, "won")
}

func TestGoalsAreWonOrLostOnTheirDays(t *testing.T) {
	t.Parallel()
	food := func(need int64, day int32, onDay bool) sim.Goal {
		return sim.Goal{Measure: protocol.MeasureStock, Of: "food", Need: need, Day: day, OnDay: onDay}
	}
	nobodyLost := sim.Goal{Measure: protocol.MeasureLosses}
	for name, c := range map[string]struct {
		goals   []sim.Goal
		outcome protocol.Outcome
		day     int
	}{
		"by a day":                   {[]sim.Goal{food(4, 2, false)}, protocol.Won, 1},
		"on a day":                   {[]sim.Goal{food(4, 2, true)}, protocol.Lost, 3},
		"never reached":              {[]sim.Goal{food(9, 1, false)}, protocol.Lost, 2},
		"all have to be met":         {[]sim.Goal{food(4, 0, false), {Measure: protocol.MeasurePeople, Need: 2, Day: 2, OnDay: true}}, protocol.Won, 2},
		"a limit that holds":         {[]sim.Goal{food(4, 0, false), nobodyLost}, protocol.Won, 1},
		"a limit up to a day":        {[]sim.Goal{{Measure: protocol.MeasureLosses, Day: 1}}, protocol.Won, 2},
		"a limit that is overpassed": {[]sim.Goal{food(9, 0, false), nobodyLost}, protocol.Lost, 3},
	} {
		stage := hamlet(goods{"food": 4}).feeling(protocol.Hunger)
		stage.Goals = c.goals
		s := stage.begin(t)
		for s.PartialReport("goal").Goal == "open" {
			s.Step()
		}
		equal(t, name, s.stats().Goals.Outcome, c.outcome)
		equal(t, name+": the day", s.stats().Goals.Decided.Day(), c.day)
	}
}

func TestATavernWithNoAleSaysWhereItComesFrom(t *testing.T) {
	for rank, want := range map[string]string{"hamlet": "Nothing here makes ale. A village unlocks the brewery.", "village": "Nothing here makes ale. Order: brewery."} {
		s := hamlet(nil).in("summer").ranked(rank).with("tavern", 20, 10).begin(t)
		s.run(second)
		contains(t, "in a "+rank, s.statusRows(20, 10), want)
	}
}
