package sim_test

import (
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func city(t testing.TB, people int32, rules string) *story {
	return (&stage{sim.Setup{Seed: 3, People: people, Rules: []byte(rules)}}).begin(t)
}

func TestAGeneratedTownHasItsPeopleHousedEmployedAndServed(t *testing.T) {
	for _, people := range []int32{10, 11, 137, 1000, 1001, 4321} {
		var told []protocol.Permille
		s := (&stage{sim.Setup{Seed: int64(people), People: people, Progress: func(done protocol.Permille) { told = append(told, done) }}}).begin(t)
		equal(t, "progress only rises", len(told) > 0 && slices.IsSorted(told), true)
		r := s.look()
		equal(t, "people", r.People.Alive, people)
		equal(t, "homeless", r.People.Homeless, 0)
		between(t, "employed", r.People.Employed, people/2, people)
		kinds := map[string]bool{}
		for _, b := range r.Buildings {
			if kinds[b.Kind] = true; b.State == "developed" && (!b.Powered || !b.RoadAccess) {
				t.Errorf("not served: %+v", b)
			}
		}
		for _, kind := range []string{"home", "residential", "commercial", "industrial", "farmland", "well", "granary", "storage", "power_station"} {
			equal(t, "has a "+kind, kinds[kind], true)
		}
		s.run(second)
	}
}

// With lives and trees hurried, the days of these towns have deaths, births,
// regrowth and a night in them, and each has the same streets torn up and built on.
func TestTheNumberOfWorkersAndReloadingChangeNothingInATown(t *testing.T) {
	const rules = "[life]\nyear = 120\nsettling = 0\n[work]\nregrow = 300\n[comfort]\nnight = 3600\nearly_risers = 3000"
	var hashes []string
	for _, workers := range []int{1, 2, 7} {
		s := city(t, 7000, rules)
		shops := slices.DeleteFunc(s.look().Buildings, func(b sim.BuildingReport) bool { return b.Kind != "commercial" })
		for i := range 12 {
			s.SetWorkers(workers)
			shop := shops[i*7]
			for _, c := range []protocol.Command{bulldoze(shop.X, shop.Y+3), place("wall", shop.X, shop.Y+3), bulldoze(shop.X, shop.Y-1)} {
				equal(t, "refusal", s.Apply(c), nil)
			}
			for range 101 {
				s.Step()
			}
			equal(t, "passes were shared", s.ParallelPasses() > 0, workers > 1)
			if workers == 2 && i%4 == 3 {
				game, err := sim.Restore(s.Record())
				equal(t, "reloading", err, nil)
				s.Game = game
			}
		}
		equal(t, "invariants", s.Check(), nil)
		between(t, "died of old age", s.look().People.Died, 1, 1000)
		hashes = append(hashes, s.Hash())
	}
	equal(t, "different hashes", len(slices.Compact(hashes)), 1)
}

func TestATownRisesOverSomeSecondsAndNotInOneTick(t *testing.T) {
	s := city(t, 1000, "")
	for s.Tick() < day-15*second {
		s.Step()
	}
	asleep := func() (n int) {
		for p := range s.People() {
			if p.Activity == protocol.Sleeping {
				n++
			}
		}
		return n
	}
	before := asleep()
	between(t, "asleep late at night", before, 800, 1100)
	for ; s.Tick() <= day; before = asleep() {
		s.run(1)
		between(t, "woken in one tick", before-asleep(), -20, 20)
	}
	equal(t, "asleep at dawn", before, 0)
}

func TestInATownErrandsGoToThoseNearThemAndYetNoneIsLeftUndone(t *testing.T) {
	const near = "[work]\nerrand = 20\nfar_lookers = 1"
	street := func() *stage {
		s := meadow(120, 24).ruled(near).with("storage", 0, 14, goods{"stone": 50})
		s.Buildings = append(s.Buildings, sim.Founding{Kind: "home", At: xy(0, 0), To: new(xy(39, 9))})
		return s
	}
	local := 0
	for seed := range int64(10) {
		both := street().with("storage", 110, 14, goods{"stone": 50})
		both.Seed, both.Buildings = seed, append(both.Buildings, sim.Founding{Kind: "home", At: xy(100, 5), To: new(xy(119, 8))})
		s := both.begin(t)
		s.run(10*second + 1) // the next to look round are eight from afar, and then those who live near
		s.order(place("well", 106, 16))
		s.until("someone fetches its stone", 20*second, s.someone("fetching"))
		if s.doing("fetching")[0].X > 80 {
			local++
		}
	}
	between(t, "times in ten that it was one of the fifth who live near", local, 8, 10)

	s := street().begin(t)
	s.order(place("well", 118, 20))
	s.until("the well that is near nobody stands", 2*day, s.built(118, 20))
}

func TestThirstyPeopleGoToTheWellThatIsNearestOnFoot(t *testing.T) {
	s := meadow(40, 20).paint(protocol.Rock, xy(14, 0), xy(14, 12)).feeling(protocol.Thirst).ruled("[people]\nexplore = 1\nnear_home = 1").
		with("home", 10, 0).with("well", 16, 2).with("well", 1, 6).begin(t)
	s.until("someone drinks", day, s.someone("drinking"))
	between(t, "where", s.doing("drinking")[0].X, 0, 2)
}

func TestAGameLoadedAfterItsNewestPersonDiedPlaysOn(t *testing.T) {
	s := hamlet(nil).begin(t)
	w := s.World()
	w.Dismiss(w.People.At(w.People.Slots()-1), protocol.Starved, 0, protocol.Origin{})
	w.People.Flush()
	game, err := sim.Restore(s.Record())
	equal(t, "reloading", err, nil)
	for range 10 * second {
		s.Step()
		game.Step()
	}
	equal(t, "hash", game.Hash(), s.Hash())
}
