package sim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/spatial"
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

// mayor carries on from player: it lays out one block after another, and keeps
// power, materials and food ahead of the people who come. It zones no more once
// there are enough of them.
func mayor(s *story, enough int32) {
	r, stats := s.look(), s.Snapshot(protocol.View{}).Stats
	have, unbuilt, homes := map[string]int32{}, 0, protocol.Tile{}
	for _, b := range r.Buildings {
		have[b.Kind]++
		have[b.Status]++
		homes = homes.Add(xy(b.X*b.Residents, b.Y*b.Residents))
		if b.Kind == "residential" && b.Level < 2 && b.Status != "no_power" {
			unbuilt++
		}
	}
	people, lots := r.People.Alive, have["residential"]+have["commercial"]+have["industrial"]
	if r.Sites > 3 {
		return
	}
	if have["farmland"] < people/45 || have["no_food_to_spare"] > 0 && have["farmland"] < people/30 {
		layAField(s, xy(homes.X/people, homes.Y/people))
		return
	}
	for _, want := range []struct {
		kind string
		n    int32
	}{
		{"woodcutter", 3 + people/70},
		{"quarry", 2 + people/150},
		{"sawmill", 2 + people/120},
		{"granary", 1},
		{"power_plant", min(lots, 1)},
		{"power_station", min(lots/16, 1)},
		{"waterworks", min(people/200, 1)},
	} {
		if have[want.kind] < want.n && s.Apply(autoPlace(want.kind)) == nil {
			return
		}
	}
	if people < enough && unbuilt < 4 && (lots < 16 || stats.Power.Capacity > 100) {
		zoneABlock(s, stats.Hub)
	}
}

// govern gives the next order on the way from the camp to a town of enough people.
func govern(s *story, enough int32) {
	if s.look().People.Alive < 40 {
		player(s)
	} else {
		mayor(s, enough)
	}
}

// layAField orders farmland as near as it fits to the middle of people's homes,
// since they take no job far from there.
func layAField(s *story, middle protocol.Tile) {
	for ring := range int32(60) {
		for t := range spatial.Ring(protocol.Square(middle, 1).Grow(ring)) {
			order := place("farmland", t.X-3, t.Y-3)
			if pieces := orders.Preview(s.World(), order).Pieces; len(pieces) > 0 && pieces[0].Allowed {
				s.order(order)
				return
			}
		}
	}
}

// zoneABlock orders the free block nearest the hub that adjoins those before it.
func zoneABlock(s *story, hub protocol.Tile) {
	roads := s.Snapshot(protocol.View{}).Terrain
	first := !slices.Contains(roads.Ground, protocol.Road)
	for ring := range int32(8) {
		for block := range spatial.Ring(protocol.Square(xy(0, 0), 1).Grow(ring)) {
			order := place("district", hub.X+13*block.X, hub.Y+7*block.Y)
			lots, joined, broken := 0, first, false
			for _, piece := range orders.Preview(s.World(), order).Pieces {
				isLot, isRoad := piece.Area != protocol.Square(piece.Area.Min, 1), roads.At(piece.Area.Min) == protocol.Road
				if joined = joined || isRoad; isLot && piece.Allowed {
					lots++
				}
				broken = broken || !isLot && !isRoad && !piece.Allowed
			}
			if lots == 8 && joined && !broken {
				s.order(order)
				return
			}
		}
	}
}

func TestAPlayerGrowsTheCampIntoAPoweredTownOfFiveHundred(t *testing.T) {
	for seed := range int64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := (&stage{sim.Setup{Seed: seed}}).begin(t)
			for people := int32(0); people < 500 && s.Tick() < 30*day; people = s.look().People.Alive {
				govern(s, math.MaxInt32)
				s.run(10 * second)
			}
			t.Logf("500 people on day %d", s.Tick().Day())
			s.run(2 * day)
			r, living := s.look(), map[string]bool{}
			between(t, "alive two days on", r.People.Alive, 500, 1000)
			gone := s.Snapshot(protocol.View{}).Stats.Gone
			equal(t, "starved or died of thirst", gone[protocol.Starved]+gone[protocol.DiedOfThirst], 0)
			for _, b := range r.Buildings {
				living[b.Kind] = living[b.Kind] || b.State == "developed" && b.Powered && b.Residents+b.Workers > 0
			}
			equal(t, "all three zones live", living["residential"] && living["commercial"] && living["industrial"], true)
		})
	}
}
