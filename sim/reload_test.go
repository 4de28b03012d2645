package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"hearthgrid/ecs"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// twoBanks is a town on a river, whose carts have to cross its one bridge.
func twoBanks() *stage {
	s := meadow(48, 40).feeling(protocol.Hunger, protocol.Sleep, protocol.Thirst).ruled("[people]\nstep = 4\nroad_step = 3\navenue_step = 2\n").
		paint(protocol.Water, xy(23, 0), xy(24, 39)).paint(protocol.Tree, xy(12, 28), xy(17, 31)).
		with("warehouse", 10, 13, goods{"wood": 900, "stone": 900, "planks": 300, "tools": 90}).with("granary", 4, 13, goods{"food": 900}).
		with("depot", 17, 15).with("storage", 27, 13).with("storage", 36, 13).
		with("home", 4, 21).with("home", 9, 21).with("home", 14, 21).with("home", 28, 21).with("home", 33, 21)
	s.Ruleset, s.Rank = "full", "large_town"
	s.Buildings = append(s.Buildings, sim.Founding{Kind: "bridge", At: xy(4, 19), To: new(xy(42, 19))})
	return s
}

func anyone(w *world.World, is func(world.Person) bool) bool {
	for p := range ecs.Query(w.Tasks) {
		if is(p) {
			return true
		}
	}
	return false
}

func TestAGameLoadedInTheMiddleOfAnythingGoesOnTheSame(t *testing.T) {
	moments := map[string]func(w *world.World) bool{
		"a recount is owed": func(w *world.World) bool { return w.Recount.Owed },
		"a loaded cart is on a bridge": func(w *world.World) bool {
			return anyone(w, func(p world.Person) bool {
				return w.Loads.At(p).Carted && w.Terrain.At(w.Positions.At(p).Tile) == protocol.Bridge
			})
		},
		"a builder is part of the way along a stretch": func(w *world.World) bool {
			return anyone(w, func(p world.Person) bool {
				return w.Tasks.At(p).Stretch.Length > 0 && w.Tasks.At(p).Purpose == world.Build
			})
		},
	}
	orders := map[protocol.Tick][]protocol.Command{
		7:    {{Do: protocol.Stamp, At: xy(19, 27), Blueprint: "bridge 0,0-11,0\nstorage north 7,1\nkeep: wood 60-90"}},
		400:  {drag(place("avenue", 4, 36), 20, 36), setWood(36, 13, 90, 100)},
		900:  {{Do: protocol.Undo}, bulldoze(27, 13)},
		1500: {bulldoze(17, 15)},
	}
	s, twins := twoBanks().begin(t), map[string]*sim.Game{}
	for s.Tick() < 1800 {
		for _, c := range orders[s.Tick()] {
			s.order(c)
			for _, twin := range twins {
				_ = twin.Apply(c) // A refusal would show in the hash.
			}
		}
		for moment, has := range moments {
			if twins[moment] == nil && has(s.World()) {
				twin, err := sim.Restore(s.Record())
				if err != nil {
					t.Fatal(err)
				}
				twins[moment] = twin
			}
		}
		s.run(1)
		for _, twin := range twins {
			twin.Step()
		}
	}
	for moment := range moments {
		if twin := twins[moment]; twin == nil {
			t.Errorf("it never happened that %s", moment)
		} else if twin.Hash() != s.Hash() {
			t.Errorf("the game that was loaded while %s went another way", moment)
		}
	}
}

func TestUndoSaysWhenABridgeHasToStay(t *testing.T) {
	s := meadow(30, 12).paint(protocol.Water, xy(14, 0), xy(15, 11)).with("home", 2, 2).with("home", 22, 2).sandbox()
	s.Ruleset = "full"
	game := s.begin(t)
	game.order(drag(place("bridge", 12, 8), 17, 8))
	game.order(protocol.Command{Do: protocol.Undo})
	equal(t, "the ground in the river", game.World().Terrain.At(xy(14, 8)), protocol.Bridge)
	equal(t, "the ground on the bank", game.World().Terrain.At(xy(12, 8)), protocol.Grass)
	if said := fmt.Sprint(game.World().Notices); !strings.Contains(said, "but for its bridge") {
		t.Errorf("the notices are %s", said)
	}
}
