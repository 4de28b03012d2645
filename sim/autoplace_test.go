package sim_test

import (
	"testing"

	"hearthgrid/sim"
)

// lane is a storage and a street of four lots under a ruleset, with a road of some length.
func lane(t *testing.T, ruleset string, length int32) *story {
	setting := meadow(64, 28).with("storage", 8, 10).sandbox()
	setting.Ruleset = ruleset
	setting.Buildings = append(setting.Buildings, sim.Founding{Kind: "road", At: xy(0, 4), To: new(xy(length-1, 4))})
	if ruleset == "full" {
		setting.ranked("market_town")
	}
	s := setting.begin(t)
	zone(s, "residential", 0, 4)
	return s
}

func (s *story) newest() sim.BuildingReport {
	all := s.look().Buildings
	return all[len(all)-1]
}

func TestAutoPlaceRefusesALotWhenTheStreetIsFull(t *testing.T) {
	full := func(ruleset string) *story {
		s := lane(t, ruleset, 12)
		s.order(drag(place("residential", 0, 1), 14, 3))
		s.order(place("residential", 12, 4))
		return s
	}
	full("full").refuse(autoPlace("commercial"), "beside a road")
	s := full("classic")
	s.order(autoPlace("commercial"))
	equal(t, "what classic puts off the road", s.newest().Kind, "commercial")
}

func TestAutoPlaceKeepsSmokeFromHomes(t *testing.T) {
	for _, c := range []struct {
		ruleset           string
		road, least, most int32
	}{{"full", 64, 22, 24}, {"full", 19, 17, 18}, {"full", 13, 0, 12}, {"classic", 64, 0, 13}} {
		s := lane(t, c.ruleset, c.road)
		s.order(autoPlace("power_plant"))
		between(t, "where the plant stands under "+c.ruleset, s.newest().X, c.least, c.most)
	}
}

func TestAutoPlaceFindsARoadBeyondItsDetourForSmoke(t *testing.T) {
	setting := meadow(64, 28).with("storage", 1, 10).sandbox().in("spring").ranked("market_town")
	setting.Buildings = append(setting.Buildings, sim.Founding{Kind: "road", At: xy(62, 0), To: new(xy(62, 27))})
	s := setting.begin(t)
	s.order(autoPlace("power_plant"))
	equal(t, "where the plant stands", s.newest().X, 58)
}
