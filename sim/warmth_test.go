package sim_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func (s *story) drawn(x, y int32) protocol.Building {
	return s.Snapshot(protocol.View{Area: protocol.Square(xy(x+1, y+1), 1)}).Buildings[0]
}

func TestAHomeBurnsWoodOnlyInTheColdAndTwiceAsMuchInASnap(t *testing.T) {
	t.Parallel()
	burnt := func(setting *stage) int64 {
		s := setting.needingOnly("warmth").begin(t)
		s.run(day - second)
		used := s.look().Goods["wood"].Consumed
		equal(t, "the chimney smokes", s.drawn(8, 1).Smoking, used > 0)
		return used
	}
	stock := goods{"wood": 100}
	equal(t, "in summer", burnt(hamlet(stock).in("summer")), 0)
	between(t, "in winter", burnt(hamlet(stock).in("winter")), 6, 7)
	between(t, "in a cold snap", burnt(hamlet(stock).in("winter").struckBy(protocol.ColdSnap, 0, protocol.Tile{})), 12, 13)
}

func TestPeopleWithNoFuelAreWarnedOfAndFreezeAndTheCauseIsShown(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"wood": 1}).in("winter").needingOnly("warmth").begin(t)
	s.until("the hearth has been lit", day, func() bool { return s.drawn(8, 1).Smoking })
	s.until("it goes out", day, s.says(8, 1, "no_fuel"))
	equal(t, "the chimney smokes", s.drawn(8, 1).Smoking, false)
	equal(t, "the overlay", s.grade("cold_risk", 9, 2), protocol.Severe)
	s.until("they are freezing", day, func() bool { return s.alert(protocol.AlertFreezing).Count == 2 })
	warned := s.Tick()
	s.until("they die", season, func() bool { return s.look().GameOver })
	between(t, "the warning", s.Tick()-warned, day/2, 2*day)
	equal(t, "deaths of cold", s.look().Deaths["cold"], 2)
	origin := s.notice("roze").Origin
	equal(t, "where it began", origin.Known && protocol.Square(xy(8, 1), 4).Contains(origin.At), true)
	between(t, "when it began", origin.Tick, 0, warned)
}

func TestNobodyFreezesBesideFuel(t *testing.T) {
	t.Parallel()
	for name, prepare := range map[string]func(*story){
		"without a home":          func(s *story) { s.order(bulldoze(8, 1)) },
		"with the home paused":    func(s *story) { _ = s.Apply(activate(8, 1, false)) },
		"with the fuel in piles":  func(s *story) { s.order(bulldoze(1, 1)) },
		"with no building at all": func(s *story) { s.order(drag(bulldoze(1, 1), 12, 6)) },
		"with a site to supply":   func(s *story) { s.order(place("home", 20, 10)) },
	} {
		for _, fuel := range []string{"wood", "coal"} {
			s := hamlet(goods{fuel: 100}).in("winter").needingOnly("warmth").begin(t)
			prepare(s)
			for range season {
				s.Step()
			}
			if r := s.look(); r.People.Alive != 2 {
				t.Errorf("%s and %s: %+v, of %v", name, fuel, r.People, r.Deaths)
			}
		}
	}
}

// heatedStreet is a plant with some fuel, and full residential lots beside it.
func heatedStreet(lots int32, fuel goods) *stage {
	s := avenue(60).in("winter").needingOnly("warmth")
	s.Buildings[0].Stock = fuel
	for i := range lots {
		s.lot("residential", 4+3*i, 1)
	}
	return s
}

func TestAShortageCutsHeatingBeforeItCutsPower(t *testing.T) {
	s := heatedStreet(8, goods{"coal": 20}).modded("building = [{ name = 'power_plant', supplies = 100 }]").begin(t)
	s.run(10 * second)
	unheated := int32(0)
	for _, lot := range s.look().Buildings[1:] {
		equal(t, "a lot is powered", lot.Powered, true)
		if lot.Status == "no_heating" {
			unheated++
		}
	}
	equal(t, "lots without heat, of eight that draw 10 and 6 more for it from 100", unheated, 5)
	equal(t, "the alert", s.alert(protocol.AlertNoHeating).Count, unheated)
}

func TestAPlantNeedsAStokerAndFuelAndRunsThroughTheNight(t *testing.T) {
	t.Parallel()
	s := heatedStreet(0, goods{"coal": 20}).begin(t)
	s.run(5 * second)
	equal(t, "power with nobody to stoke", s.look().Power.Capacity, 0)

	s = heatedStreet(4, nil).begin(t)
	s.run(5 * second)
	equal(t, "power with nothing to burn", s.look().Power.Capacity, 0)
	equal(t, "the plant's status", s.at(0, 0).Status, "no_fuel")
	equal(t, "the power that the winter still takes", s.stats().Outlook.Power, 64)

	s = heatedStreet(4, goods{"coal": 20}).with("storage", 20, 10, goods{"food": 100}).with("well", 18, 10).
		needingOnly("hunger", "thirst", "sleep", "warmth").begin(t)
	s.run(5 * second)
	s.watch(day, func() { equal(t, "power", s.look().Power, sim.PowerReport{Capacity: 300, Supplied: 64}) })
	between(t, "coal burnt in a day", s.look().Goods["coal"].Consumed, 1, 2)
}

func TestATownWithNoFuelAndNoPowerStartsAgainAfterADayOfWinter(t *testing.T) {
	t.Parallel()
	s := heatedStreet(5, nil).paint(protocol.Tree, xy(4, 16), xy(30, 19)).with("woodcutter", 10, 11).
		with("storage", 22, 9, goods{"food": 100}).with("well", 19, 10).needingOnly("hunger", "thirst", "sleep", "warmth").begin(t)
	people := s.look().People.Alive
	s.order(activate(10, 11, false))
	s.run(2 * second)
	s.watch(day, func() { equal(t, "power in the blackout", s.look().Power.Supplied, 0) })
	equal(t, "the freezing", s.alert(protocol.AlertFreezing).Count, people)

	s.order(activate(10, 11, true))
	s.until("the power is back", day/4, func() bool { return s.look().Power.Supplied > 0 })
	s.run(day)
	equal(t, "people", s.look().People.Alive, people)
	equal(t, "the freezing afterwards", s.alert(protocol.AlertFreezing).Count, 0)
	for x := int32(4); x < 19; x += 3 {
		equal(t, "a lot's status", s.at(x, 5).Status, "ok")
	}
}
