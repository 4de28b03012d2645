package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestTheHungryGoToStorageEatAndReturnHome(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"food": 50}).feeling(protocol.Hunger).begin(t)
	contains(t, "a day of the first settler", s.follow(day), "going_to_storage eating returning_home idle")
	r := s.look()
	between(t, "meals of two people in a day", r.People.Meals, 2, 4)
	equal(t, "food eaten", r.Goods["food"].Consumed, r.People.Meals)
}

func TestIdlePeopleMostlyWanderNearHome(t *testing.T) {
	t.Parallel()
	s := meadow(100, 100).with("home", 48, 48).begin(t)
	var near, all float64
	resting := map[protocol.PersonID]bool{}
	s.watch(10*day, func() {
		for _, p := range s.look().Persons {
			if idle := p.Activity == "idle"; idle && !resting[p.ID] {
				if all++; protocol.Square(xy(50, 50), 1).Grow(5).Contains(xy(p.X, p.Y)) {
					near++
				}
			}
			resting[p.ID] = p.Activity == "idle"
		}
	})
	// A twentieth of exploring walks end near home by chance.
	between(t, fmt.Sprint("share of ", all, " walks that end near home"), near/all, 0.66, 0.77)
}

func TestWithNoFoodPeopleAreWarnedAndDieInOneToThreeDays(t *testing.T) {
	s := hamlet(nil).feeling(protocol.Hunger).open().begin(t)
	s.until("a warning", day, func() bool { return s.alert(protocol.AlertNoFood).Count == 2 })
	s.until("a grave warning", day, func() bool { return s.alert(protocol.AlertStarving).Count > 0 })
	warned := s.Tick()
	s.until("a death", 2*day, func() bool { return s.look().People.Died > 0 })
	between(t, "the first death", s.Tick(), max(day, warned+day-second), 3*day)
	s.until("the end", 3*day-s.Tick(), func() bool { return s.look().GameOver })

	s.run(day)
	view := s.Snapshot(protocol.View{})
	equal(t, "starved", view.Stats.Gone[protocol.Starved], 2)
	equal(t, "the last cause", view.Stats.Last.Cause, protocol.Starved)
	equal(t, "people at the start of the plot", view.Chronicle[0].People, 2)
	between(t, "the end of the plot", view.Chronicle[len(view.Chronicle)-1].Tick, view.Stats.Last.Tick, view.Stats.Last.Tick+10*second)
}

func TestAnEmptyMapIsNotALostGame(t *testing.T) {
	s := meadow(10, 10).begin(t)
	s.run(second)
	equal(t, "game over", s.look().GameOver, false)
}

func TestNobodyDiesOfANeedThatCouldBeMet(t *testing.T) {
	far := func() *stage { return meadow(400, 12).with("home", 1, 1) }
	for name, tale := range map[string]struct {
		stage *stage
		first []protocol.Command
	}{
		"food in piles":               {hamlet(goods{"food": 30}).feeling(protocol.Hunger), []protocol.Command{bulldoze(1, 1)}},
		"food in a paused storage":    {hamlet(goods{"food": 30}).feeling(protocol.Hunger), []protocol.Command{activate(1, 1, false)}},
		"only bread":                  {hamlet(goods{"bread": 30}).feeling(protocol.Hunger), nil},
		"a farm and no storage":       {meadow(20, 12).with("home", 1, 1).with("farm", 8, 1).feeling(protocol.Hunger), nil},
		"food far away":               {far().with("storage", 390, 1, goods{"food": 30}).feeling(protocol.Hunger, protocol.Sleep, protocol.Fun), nil},
		"food and water far apart":    {far().with("storage", 390, 1, goods{"food": 30}).with("well", 0, 10).feeling(protocol.Hunger, protocol.Thirst, protocol.Sleep), nil},
		"a shore":                     {far().paint(protocol.Water, xy(200, 0), xy(200, 0)).feeling(protocol.Thirst), nil},
		"nearer food out of reach":    {far().with("storage", 8, 1, goods{"food": 30}).paint(protocol.Rock, xy(10, 8), xy(12, 8)).paint(protocol.Rock, xy(10, 7), xy(10, 7)).paint(protocol.Rock, xy(12, 7), xy(12, 7)).with("storage", 60, 1, goods{"food": 30}).feeling(protocol.Hunger), nil},
		"a farm and only the retired": {hamlet(nil).with("farm", 8, 8).feeling(protocol.Hunger).ruled("[life]\noldest_settler = 20\nretire = 20"), nil},
	} {
		t.Run(name, func(t *testing.T) {
			s := tale.stage.begin(t)
			for _, c := range tale.first {
				s.order(c)
			}
			s.run(5 * day)
			equal(t, "alive", s.look().People.Alive, 2)
		})
	}
}

func TestPeopleGoToWhatIsNearestOnFootNotBehindALongWall(t *testing.T) {
	s := meadow(900, 30).paint(protocol.Wall, xy(0, 10), xy(895, 10)).paint(protocol.Water, xy(0, 8), xy(40, 8)).
		with("storage", 1, 1, goods{"food": 50}).with("home", 2, 11).with("storage", 40, 20, goods{"food": 50}).with("well", 38, 28)
	s.Buildings[0].Facing, s.Buildings[0].At = protocol.East, xy(1, 2)
	story := s.feeling(protocol.Hunger, protocol.Thirst).begin(t)
	story.watch(3*day, func() {
		for _, p := range story.look().Persons {
			if p.X > 60 {
				t.Fatalf("%+v has set out round the wall", p)
			}
		}
	})
	equal(t, "alive", story.look().People.Alive, 2)
	between(t, "meals", story.look().People.Meals, 10, 13)
}

func TestThirstKillsUntilThereIsAWell(t *testing.T) {
	dry := hamlet(goods{"stone": 6}).feeling(protocol.Thirst)
	s := dry.begin(t)
	s.run(4 * day)
	equal(t, "died of thirst", s.Snapshot(protocol.View{}).Stats.Gone[protocol.DiedOfThirst], 2)

	s = dry.begin(t)
	s.until("a warning", day, func() bool { return s.alert(protocol.AlertParched).Count == 2 })
	s.order(autoPlace("well"))
	s.until("someone drinks", day, s.someone("drinking"))
	s.run(4 * day)
	equal(t, "alive", s.look().People.Alive, 2)
}

func TestPeopleSleepAtNightInTheirBedsOrOnTheGround(t *testing.T) {
	s := hamlet(nil).feeling(protocol.Sleep).begin(t)
	s.watch(day*3/4, func() { equal(t, "asleep by day", len(s.doing("sleeping")), 0) })
	s.run(day/4 - second)
	sleepers := s.doing("sleeping")
	equal(t, "asleep before dawn", len(sleepers), 2)
	for i, p := range sleepers {
		equal(t, "bed", xy(p.X, p.Y), xy(9+int32(i), 2))
	}

	s.order(bulldoze(8, 1))
	s.run(day)
	equal(t, "asleep with no home", len(s.doing("sleeping")), 2)
	equal(t, "homeless", s.alert(protocol.AlertHomeless).Count, 2)
}

func TestATavernLiftsMoreBoredomThanCompany(t *testing.T) {
	t.Parallel()
	breaks := func(setting *stage, where protocol.Rect) (visits int) {
		s, was := setting.feeling(protocol.Fun).begin(t), false
		s.watch(8*day, func() {
			p := s.look().Persons[0]
			if is := p.Activity == "relaxing"; is && !was {
				visits++
				equal(t, "relaxing in the right place", where.Contains(xy(p.X, p.Y)), true)
			}
			was = p.Activity == "relaxing"
		})
		return visits
	}
	outside := breaks(hamlet(nil), protocol.Span(xy(3, 7), xy(5, 9)))
	inside := breaks(hamlet(nil).with("tavern", 15, 1), protocol.Square(xy(16, 2), 3))
	between(t, "visits to the tavern", inside, 5, outside-1)
}

func TestScoresExplainAChoiceAndHungerCountsSquared(t *testing.T) {
	s := hamlet(goods{"food": 50}).with("well", 14, 8).feeling(protocol.Hunger, protocol.Thirst).ruled("[choice]\nper_tile = 0").begin(t)
	seen := map[protocol.Option]bool{}
	for was := protocol.OptionWander; s.Tick() < 2*day; s.run(1) {
		p := s.Snapshot(protocol.View{Person: 1}).Person
		if p.Chosen != was && p.Chosen <= protocol.OptionDrink && p.Walking {
			level := float64(p.Needs[p.Chosen]) / 1000
			want := [...]float64{1500 * level * level, 900 * level}[p.Chosen]
			between(t, "the score of "+p.Chosen.Text(), float64(p.Scores[p.Chosen]), want-3, want+3)
			equal(t, "the best score", slices.Max(p.Scores[:]), p.Scores[p.Chosen])
			between(t, "tiles of the route", len(p.Route), 1, 60)
			seen[p.Chosen] = true
		}
		was = p.Chosen
	}
	equal(t, "options seen", len(seen), 2)
}

func TestNobodyDithers(t *testing.T) {
	t.Parallel()
	s := (&stage{sim.Setup{Seed: 3, Size: 64}}).begin(t)
	for _, kind := range []string{"woodcutter", "home", "home", "quarry", "well", "farm"} {
		s.order(autoPlace(kind))
	}
	type trip struct {
		activity string
		broken   int // trips given up one after another
	}
	trips := map[protocol.PersonID]trip{}
	travelling := []string{"going_to_storage", "going_to_food", "going_to_water", "going_to_bed", "going_to_relax", "going_to_work"}
	for range 4 * day {
		s.run(1)
		for _, p := range s.look().Persons {
			switch last := trips[p.ID]; {
			case !slices.Contains(travelling, p.Activity):
				trips[p.ID] = trip{}
			case last.activity == "":
				trips[p.ID] = trip{activity: p.Activity}
			case last.activity != p.Activity:
				trips[p.ID] = trip{p.Activity, last.broken + 1}
				between(t, p.Name+"'s trips given up in a row", last.broken+1, 1, 2)
			}
		}
	}
}
