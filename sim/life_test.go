package sim_test

import (
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestTheStandardCamp(t *testing.T) {
	r := (&stage{}).begin(t).look()
	var kinds []string
	for _, b := range r.Buildings {
		kinds = append(kinds, b.Kind)
	}
	equal(t, "buildings", strings.Join(kinds, " "), "storage home home farm")
	equal(t, "food", r.Buildings[0].Stock["food"], 50)
	equal(t, "settlers", r.People.Alive, 4)
	for _, p := range r.Persons {
		between(t, "age", p.Age, 20, 40)
		equal(t, "words in "+p.Name, len(strings.Fields(p.Name)), 2)
	}
}

func TestTheUntouchedCampLivesThirtyDays(t *testing.T) {
	for seed := range int64(20) {
		t.Run(seedName(seed, 4), func(t *testing.T) {
			t.Parallel()
			s := (&stage{sim.Setup{Seed: seed}}).begin(t)
			s.run(30 * day)
			if err := s.Check(); err != nil {
				t.Fatal(err)
			}
			r := s.look()
			equal(t, "died", r.People.Died, 0)
			between(t, "alive", r.People.Alive, 4, 12)
		})
	}
}

func TestAHomeBringsTwoSettlersWhileThereIsFood(t *testing.T) {
	s := hamlet(goods{"food": 50, "wood": 12}).feeling(protocol.Hunger).open().begin(t)
	s.order(place("home", 14, 1))
	s.until("the home stands", day, s.built(14, 1))
	equal(t, "alive", s.look().People.Alive, 4)
	equal(t, "residents", s.at(14, 1).Residents, 2)
}

func TestAHomeWaitsForFoodAndSaysSo(t *testing.T) {
	s := hamlet(goods{"food": 6}).with("farm", 8, 8).feeling(protocol.Hunger).open().sandbox().begin(t)
	s.order(place("home", 14, 1))
	s.run(2 * second)
	equal(t, "status", s.at(14, 1).Status, "no_food_to_spare")
	equal(t, "alive", s.look().People.Alive, 2)
	s.until("settlers come once the farm has caught up", 2*day, func() bool { return s.at(14, 1).Residents == 2 })
}

func TestNobodyMovesInWhereOthersGoThirstyOrWhereNobodyCanReach(t *testing.T) {
	s := hamlet(nil).paint(protocol.Rock, xy(30, 0), xy(30, 27)).feeling(protocol.Thirst).open().sandbox().begin(t)
	s.run(day)
	s.order(place("home", 14, 1))
	s.order(place("home", 34, 1))
	s.run(2 * second)
	equal(t, "near home", s.at(14, 1).Status, "no_water")
	equal(t, "far home", s.at(34, 1).Status, "unreachable")
}

func TestWithoutNewcomersAHomeStaysEmptyUntilSomeoneMovesOver(t *testing.T) {
	s := hamlet(goods{"food": 50}).sandbox().begin(t)
	s.order(place("home", 14, 1))
	s.run(10 * second)
	equal(t, "status", s.at(14, 1).Status, "no_newcomers")
	s.order(bulldoze(8, 1))
	s.run(2 * second)
	equal(t, "residents", s.at(14, 1).Residents, 2)
	equal(t, "alive", s.look().People.Alive, 2)
}

func TestTheMiserableLeaveUnlessTheGameIsClosed(t *testing.T) {
	for _, newcomers := range []bool{true, false} {
		setting := hamlet(nil)
		setting.NoNewcomers = !newcomers
		s := setting.begin(t)
		s.order(bulldoze(8, 1))
		s.run(day)
		equal(t, "warned", s.alert(protocol.AlertMiserable).Count == 2, newcomers)
		equal(t, "left early", s.look().People.Left, 0)
		s.run(day)
		equal(t, "all left", s.look().People.Left == 2, newcomers)
		equal(t, "died", s.look().People.Died, 0)
	}
}

func TestALifeFromBirthToOldAge(t *testing.T) {
	s := hamlet(nil).with("farm", 8, 8).open().ruled("[life]\nyear = 300\nsettling = 0\nbirths_per_million = 200000\nchildren = 1").begin(t)
	s.until("a birth", day, func() bool { return s.look().People.Alive == 3 })
	r := s.look()
	child := r.Persons[2]
	equal(t, "age", child.Age, 0)
	equal(t, "family", strings.Fields(child.Name)[1], strings.Fields(r.Persons[0].Name)[1])
	equal(t, "residents of a home with two beds", s.at(8, 1).Residents, 3)
	s.run(2 * second)
	equal(t, "why the child is idle", s.look().Persons[2].Status, "too_young")

	s.until("the child grows up and has no bed", 17*300, func() bool { return s.look().People.Homeless == 1 })
	equal(t, "age", s.look().Persons[2].Age, 16)
	s.until("a parent retires", 50*300, func() bool { return s.Snapshot(protocol.View{Person: 1}).Person.Stage == protocol.Retired })
	equal(t, "age", s.look().Persons[0].Age, 65)
	s.until("and is idle for that reason", 3*300, func() bool { return s.look().Persons[0].Status == "retired" })
	s.until("someone dies", 30*300, func() bool { return s.look().People.Died > 0 })
	equal(t, "cause", s.Snapshot(protocol.View{}).Stats.Last.Cause, protocol.OldAge)
}

func TestNoChildIsBornWithoutFoodToSpareOrInAClosedGame(t *testing.T) {
	const fertile = "[life]\nsettling = 0\nbirths_per_million = 1000000"
	for name, tale := range map[string]struct {
		stage *stage
		alive int32
	}{
		"fed":    {hamlet(goods{"food": 50}).open(), 4},
		"hungry": {hamlet(goods{"food": 8}).open(), 2},
		"closed": {hamlet(goods{"food": 50}), 2},
	} {
		s := tale.stage.feeling(protocol.Hunger).ruled(fertile).begin(t)
		s.run(10 * second)
		equal(t, name, s.look().People.Alive, tale.alive)
	}
}
