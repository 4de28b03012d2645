package sim_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// crowdedStreet is lots of eight people with a well, in the last of which sickness breaks out.
func crowdedStreet(rules string) *stage {
	s := avenue(60).in("spring").needingOnly().lot("residential", 4, 3).lot("residential", 7, 3).lot("residential", 10, 3).
		lot("industrial", 13, 2).lot("industrial", 16, 3).lot("industrial", 19, 2).with("well", 8, 10).struckBy(protocol.Sickness, 10*second, xy(11, 6))
	s.Buildings[0].Stock = goods{"coal": 24}
	return s.ruled(string(s.Rules) + "\n[hazards.sickness]\nincubates = 1800\nlasts = 3600\nrages = 14400\n" + rules)
}

// throughTheSickness plays until it has passed, and returns its toll.
func (s *story) throughTheSickness(look func()) sim.EventReport {
	s.t.Helper()
	for limit := s.Tick() + 4*day; s.Tick() < limit; look() {
		s.run(second)
		if events := s.look().Events; len(events) > 0 && events[0].Over {
			equal(s.t, "the sick at its end", s.look().People.Sick, 0)
			return events[0]
		}
	}
	s.t.Fatalf("the sickness has not passed: %+v", s.look().Events)
	return sim.EventReport{}
}

func TestSicknessPassesAtHomeAndAtWorkKeepsPeopleInBedAndEnds(t *testing.T) {
	t.Parallel()
	s := crowdedStreet("kills = 0\ncatches = 1000\nbuilds = 300\nwell_risk = 800").begin(t)
	homes := map[protocol.BuildingID]bool{}
	toll := s.throughTheSickness(func() {
		for _, p := range s.doing("lying_sick") {
			home, _ := s.Building(p.Home)
			homes[p.Home] = true
			equal(t, "they lie at home", protocol.Square(xy(home.X, home.Y), 3).Grow(1).Contains(xy(p.X, p.Y)), true)
		}
	})
	between(t, "people who fell sick, of whom eight share the first home", toll.Struck, 9, 24)
	between(t, "homes with someone sick", len(homes), 2, 3)
	equal(t, "people", s.look().People.Alive, 24)
}

func TestAClinicTakesInTheSickAndSavesMostOfThem(t *testing.T) {
	t.Parallel()
	const deadly = "kills = 1000\ncatches = 0"
	s := crowdedStreet(deadly).begin(t)
	s.until("it has broken out", day, s.told("Sickness has broken out"))
	equal(t, "the overlay", s.grade("sickness_risk", 11, 6), protocol.Severe)
	equal(t, "the alert", s.alert(protocol.AlertSick).Count, 1)
	toll := s.throughTheSickness(func() {})
	equal(t, "deaths with no clinic", [...]int32{toll.Struck, toll.Lost, s.look().Deaths["sickness"]}, [...]int32{8, 8, 8})
	equal(t, "where a death began", s.notice("ied of the sickness").Origin, protocol.Origin{Known: true, Tick: 10 * second, At: xy(11, 6)})

	s = crowdedStreet(deadly).with("clinic", 24, 5).begin(t)
	nursed := int32(0)
	toll = s.throughTheSickness(func() { nursed = max(nursed, s.drawn(24, 5).Sick) })
	between(t, "patients at once", nursed, 7, 8)
	between(t, "deaths with one", toll.Lost, 0, 4)
}

func TestTheSickStillEatAndDrink(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"food": 100}).with("well", 14, 2).in("spring").needingOnly("hunger", "thirst", "sleep", "fun").
		ruled("hazards.sickness.kills = 0").struckBy(protocol.Sickness, 0, xy(9, 2)).begin(t)
	toll := s.throughTheSickness(func() {
		equal(t, "the starving and the parched", s.alert(protocol.AlertStarving).Count+s.alert(protocol.AlertParched).Count, 0)
	})
	equal(t, "people who fell sick", toll.Struck, 2)
	equal(t, "people", s.look().People.Alive, 2)
}
