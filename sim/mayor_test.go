package sim_test

import (
	"testing"
	"testing/synctest"
	"time"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// growTo lets the mayor play until so many people are alive, which has to be within the limit.
func (s *story) growTo(people int32, limit protocol.Tick) {
	s.t.Helper()
	s.SetMayor(true)
	for end := s.Tick() + limit; s.look().People.Alive < people; s.run(10 * second) {
		if s.Tick() >= end {
			s.t.Fatalf("on day %d there are only %d people, not %d", s.Tick().Day(), s.look().People.Alive, people)
		}
	}
	s.t.Logf("%d people on day %d, after %d orders", people, s.Tick().Day(), s.Commands())
}

func TestTheMayorGrowsTheCampToSixtyAndLosesNobody(t *testing.T) {
	for seed := range int64(6) {
		t.Run(seedName(seed, 2), func(t *testing.T) {
			t.Parallel()
			s := (&stage{sim.Setup{Seed: seed, Size: 96}}).begin(t)
			s.growTo(60, 15*day)
			s.SetMayor(false)
			orders := s.Commands()
			s.run(4 * day)
			r := s.look()
			equal(t, "orders once it is off", s.Commands(), orders)
			between(t, "alive four days on", r.People.Alive, 60, 200)
			// Some who move into lots are already old, which no mayor can help.
			equal(t, "left, or died before their time", r.People.Died-r.Deaths["old_age"]+r.People.Left, 0)
		})
	}
}

func TestTheMayorGrowsTheCampIntoAPoweredTownOfFiveHundred(t *testing.T) {
	for seed := range int64(3) {
		t.Run(seedName(seed, 1), func(t *testing.T) {
			t.Parallel()
			s := (&stage{sim.Setup{Seed: seed, Size: 128}}).begin(t)
			s.growTo(500, 30*day)
			s.SetMayor(false)
			s.run(2 * day)
			r, living := s.look(), map[string]bool{}
			between(t, "alive two days on", r.People.Alive, 500, 1000)
			gone := s.Snapshot(protocol.View{}).Stats.Gone
			equal(t, "starved or died of thirst", gone[protocol.Starved]+gone[protocol.DiedOfThirst], 0)
			equal(t, "orders refused", len(r.Rejected), 0)
			for _, b := range r.Buildings {
				living[b.Kind] = living[b.Kind] || b.State == "developed" && b.Powered && b.Residents+b.Workers > 0
			}
			equal(t, "all three zones live", living["residential"] && living["commercial"] && living["industrial"], true)
			for name, good := range r.Goods {
				equal(t, name+" was made and used", good.Produced > 0 && good.Consumed > 0, true)
			}
		})
	}
}

func TestTheMayorPlaysOnFromASaveAsWithoutOneAndItsGameVerifies(t *testing.T) {
	t.Parallel()
	s := (&stage{sim.Setup{Seed: 4, Size: 96, Ruleset: "full"}}).begin(t)
	s.growTo(40, 15*day)
	s.run(7)
	reloaded, err := sim.Restore(s.Record())
	if err != nil {
		t.Fatal(err)
	}
	reloaded.SetMayor(true)
	reloaded.SetWorkers(3)
	saved := s.Commands()
	for range 2 * day {
		s.Step()
		reloaded.Step()
	}
	between(t, "orders since the save", s.Commands()-saved, 3, 100)
	equal(t, "hash", reloaded.Report().Hash, s.Report().Hash)

	withoutMayor, err := sim.Restore(s.Record())
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "verifying", withoutMayor.Verify(nil), nil)
}

func TestTheRunnersMayorPlaysThePresentWhileItIsOnAndSaysWhy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := sim.Start((&stage{sim.Setup{Seed: 1, Size: 64}}).begin(t).Game, sim.Options{})
		defer r.Close()
		orders := func() int { return len(recordOf(t, r).History.Log) }
		r.Step()
		r.SetMayor(true)
		equal(t, "on", latest(r).Mayor.On, true)
		equal(t, "orders while paused", orders(), 0)

		r.Step()
		recent := latest(r).Mayor.Recent
		equal(t, "decisions after a step", len(recent), 1)
		equal(t, "what", recent[0].What, "Woodcutter")
		equal(t, "why", recent[0].Why, "Building takes wood, and there is no working woodcutter.")

		r.SetSpeed(protocol.Faster)
		time.Sleep(5 * time.Second)
		r.Seek(1)
		before := orders()
		between(t, "orders after fifty seconds", before, 2, 6)
		time.Sleep(3 * time.Second)
		equal(t, "orders while the past is shown", orders(), before)

		r.TakeOver()
		taken := orders()
		time.Sleep(5 * time.Second)
		between(t, "orders in the new present", orders(), taken+1, 8)

		r.SetMayor(false)
		before = orders()
		time.Sleep(30 * time.Second)
		equal(t, "orders once it is off", orders(), before)
		equal(t, "on", latest(r).Mayor.On, false)
	})
}
