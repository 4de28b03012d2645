package sim_test

import (
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func (s *story) standing(kind string) bool {
	return slices.ContainsFunc(s.look().Buildings, func(b sim.BuildingReport) bool { return b.Kind == kind && b.State != "site" })
}

func TestTheMayorBringsTheCampThroughItsFirstWinter(t *testing.T) {
	t.Parallel()
	s := (&stage{sim.Setup{Seed: 2, Size: 96, Ruleset: "full", Season: "autumn"}}).begin(t)
	s.SetMayor(true)
	for range 7 * day {
		s.Step()
	}
	r := s.look()
	equal(t, "season", r.Calendar.Season, "spring")
	equal(t, "died or left", r.People.Died+r.People.Left, 0)
	between(t, "alive", r.People.Alive, 12, 200)
}

func TestTheMayorRebuildsWhatAFireHasDestroyed(t *testing.T) {
	t.Parallel()
	stage := playground(42, 24).with("storage", 1, 1).with("sawmill", 20, 2).with("toolmaker", 34, 12).ruled("[hazards.fire]\ngrows = 1000\nruins = 60\n")
	stage.Events = []protocol.Event{{Kind: protocol.Fire, At: xy(21, 3)}, {Kind: protocol.Fire, At: xy(35, 13)}}
	s := stage.begin(t)
	s.run(9 * second)
	equal(t, "the sawmill", s.at(20, 2).Status, "ruined")
	equal(t, "the toolmaker", s.at(34, 12).Status, "ruined")
	s.SetMayor(true)
	s.run(3 * second)
	equal(t, "both stand again", s.at(20, 2).State+" "+s.at(34, 12).State, s.at(1, 1).State+" "+s.at(1, 1).State)
	equal(t, "orders", s.Commands(), 1)
}

func TestTheMayorFuelsItsPlantsAndGivesALargeTownItsServices(t *testing.T) {
	t.Parallel()
	s := playground(90, 50).paint(protocol.Coal, xy(30, 0), xy(35, 1)).with("storage", 1, 1).begin(t)
	s.SetMayor(true)
	for s.Tick() < 3*day && (s.Tick()%(10*second) != 0 || !s.standing("clinic")) {
		s.Step()
	}
	for _, kind := range []string{"woodcutter", "mine", "fire_station", "clinic"} {
		equal(t, kind, s.standing(kind), true)
	}
	equal(t, "wood is cut and burnt", s.look().Goods["wood"].Consumed > 0, true)
}
