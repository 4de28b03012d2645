package sim_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// The barrier runs east from the west edge of the map, just south of the colony.
const (
	barrierTop   = 18
	barrierDepth = 9
)

// barriers draws something that makes the way to the land south of the colony about twice length long.
var barriers = []struct {
	name string
	draw func(s *stage, length int32)
}{
	{"river", func(s *stage, length int32) {
		s.paint(protocol.Water, xy(0, barrierTop), xy(length, barrierTop+2))
	}},
	{"wall", func(s *stage, length int32) {
		for x := range length {
			s.with("wall", x, barrierTop)
		}
	}},
	{"maze", func(s *stage, length int32) {
		for row := int32(0); row < barrierDepth; row += 2 {
			s.paint(protocol.Water, xy(0, barrierTop+row), xy(s.Map.Width-1, barrierTop+row))
			gap := length / 2 * (1 - row/2%2)
			s.paint(protocol.Grass, xy(gap, barrierTop+row), xy(gap+1, barrierTop+row))
		}
	}},
}

// farPlaces adds something tempting with its corner on a tile.
var farPlaces = []struct {
	name string
	add  func(s *stage, x, y int32)
}{
	{"farm", func(s *stage, x, y int32) { s.with("farm", x, y) }},
	{"empty storage", func(s *stage, x, y int32) { s.with("storage", x, y) }},
	{"storage of bread", func(s *stage, x, y int32) { s.with("storage", x, y, goods{"bread": 100}) }},
	{"storage of materials", func(s *stage, x, y int32) { s.with("storage", x, y, goods{"wood": 40, "stone": 40, "tools": 10}) }},
	{"tavern", func(s *stage, x, y int32) { s.with("tavern", x, y) }},
	{"well", func(s *stage, x, y int32) { s.with("well", x, y) }},
	{"wood", func(s *stage, x, y int32) { s.paint(protocol.Tree, xy(x, y), xy(x+6, y+3)) }},
	{"quarry", func(s *stage, x, y int32) { s.with("quarry", x, y).paint(protocol.Rock, xy(x+6, y), xy(x+7, y+3)) }},
}

// colonyBehindBarrier is six people with every need, a farm, a woodcutter and a quarry.
func colonyBehindBarrier(seed int64) *stage {
	s := meadow(240, 40).feeling(protocol.Hunger, protocol.Thirst, protocol.Sleep, protocol.Fun).
		with("home", 1, 1).with("home", 6, 1).with("home", 11, 1).with("well", 17, 1).
		with("storage", 8, 11, goods{"food": 40}).with("farm", 30, 1).with("woodcutter", 20, 12).with("quarry", 40, 10).
		paint(protocol.Tree, xy(21, 0), xy(26, 3)).paint(protocol.Rock, xy(46, 8), xy(47, 12))
	s.Seed = seed
	return s
}

// output plays a colony for three days, and returns how much it made and how many people died.
func output(t *testing.T, s *stage) (made int64, report sim.Report) {
	t.Helper()
	game := s.begin(t)
	for _, good := range []string{"food", "wood", "stone"} {
		game.order(target(good, protocol.NoTarget))
	}
	for range 3 * day {
		game.Step()
	}
	report = game.look()
	return report.Goods["food"].Produced + report.Goods["wood"].Produced + report.Goods["stone"].Produced, report
}

func TestAFarPlaceNeverMakesAColonyDoMarkedlyWorse(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 16))
	for _, barrier := range barriers {
		for _, place := range farPlaces {
			seed, length := random.Int64N(1000), 70+random.Int32N(160)
			x, y := 4+random.Int32N(24), barrierTop+barrierDepth+1+random.Int32N(3)
			t.Run(fmt.Sprintf("%s of %d, %s at %d,%d", barrier.name, length, place.name, x, y), func(t *testing.T) {
				t.Parallel()
				without, with := colonyBehindBarrier(seed), colonyBehindBarrier(seed)
				barrier.draw(without, length)
				barrier.draw(with, length)
				place.add(with, x, y)
				before, _ := output(t, without)
				after, report := output(t, with)
				if before < 100 {
					t.Fatalf("the colony makes only %d by itself, too little to compare", before)
				}
				if after < before*85/100 || report.People.Died > 0 {
					t.Errorf("it made %d with the far place and %d without, and %d died", after, before, report.People.Died)
				}
			})
		}
	}
}
