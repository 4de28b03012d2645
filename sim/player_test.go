package sim_test

import (
	"fmt"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// player grows a colony with ordinary orders, knowing only what the report says.
func player(s *story) {
	r := s.look()
	have, emptyHomes := map[string]int32{}, 0
	for _, b := range r.Buildings {
		have[b.Kind]++
		if b.Kind == "home" && b.Residents == 0 {
			emptyHomes++
		}
	}
	if r.Sites >= 2+r.People.Alive/12 {
		return
	}
	people := r.People.Alive
	for _, want := range []struct {
		kind string
		n    int32
	}{
		{"woodcutter", 1 + people/25},
		{"farm", 1 + (people+2)/7},
		{"well", 1 + people/30},
		{"quarry", min(people/8, 1)},
		{"storage", 1 + (people+6)/22},
		{"sawmill", min(people/14, 1)},
		{"toolmaker", min(people/20, 1)},
		{"tavern", min(people/24, 1)},
		{"wheat_field", min(people/32, 1)},
		{"mill", min(people/32, 1)},
		{"bakery", min(people/32, 1)},
	} {
		if have[want.kind] < want.n {
			s.order(autoPlace(want.kind))
			return
		}
	}
	if emptyHomes < 2 {
		s.order(autoPlace("home"))
	}
}

func TestAPlayerGrowsTheCampToSixty(t *testing.T) {
	for seed := range int64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := (&stage{sim.Setup{Seed: seed}}).begin(t)
			for s.look().People.Alive < 60 && s.Tick() < 25*day {
				player(s)
				s.run(10 * second)
			}
			t.Logf("60 people on day %d", s.Tick().Day())
			s.run(4 * day)
			r := s.look()
			between(t, "alive four days on", r.People.Alive, 60, 100)
			equal(t, "died or left", r.People.Died+r.People.Left, 0)
			for name, good := range r.Goods {
				equal(t, name+" was made and used", good.Produced > 0 && good.Consumed > 0, true)
			}
		})
	}
}

func TestAPlayerWhoBuildsOnlyHomesRunsIntoVisibleTrouble(t *testing.T) {
	for seed := range int64(3) {
		s := (&stage{sim.Setup{Seed: seed}}).begin(t)
		for range 12 {
			s.order(autoPlace("home"))
		}
		seen := map[protocol.AlertKind]bool{}
		for range 15 * day / (10 * second) {
			s.run(10 * second)
			for _, alert := range s.Snapshot(protocol.View{}).Alerts {
				seen[alert.Kind] = true
			}
		}
		t.Logf("after 15 days: %+v", s.look().People)
		equal(t, "told that wood has run out", seen[protocol.AlertNoSupplier], true)
		equal(t, "told that food is short", seen[protocol.AlertFoodShort], true)
		between(t, "alive", s.look().People.Alive, 0, 20)
	}
}
