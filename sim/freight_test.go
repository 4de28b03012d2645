package sim_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// cartersTown has a full warehouse and an empty storage, 36 tiles apart across a meadow. The only road
// between them goes the long way round, by the south.
func cartersTown() *stage {
	s := meadow(48, 40).with("warehouse", 0, 0, goods{"wood": 1000}).with("storage", 36, 0).with("depot", 4, 10).with("home", 10, 1)
	s.Buildings = append(s.Buildings,
		sim.Founding{Kind: "road", At: xy(3, 6), To: new(xy(3, 36))},
		sim.Founding{Kind: "road", At: xy(4, 36), To: new(xy(39, 6))})
	s.Ruleset = "full"
	return s
}

func (s *story) woodAt(x, y int32) protocol.Amount {
	store, _ := s.BuildingAt(xy(x, y))
	return store.Stock["wood"]
}

func (s *story) loadedCart() (at protocol.Tile, found bool) {
	for _, p := range s.look().Persons {
		if p.Activity == "carting" {
			return xy(p.X, p.Y), true
		}
	}
	return at, false
}

func setWood(x, y int32, least, most protocol.Amount) protocol.Command {
	return protocol.Command{Do: protocol.SetStorage, At: xy(x, y), Good: "wood", Least: least, Most: most}
}

func TestACartKeepsToTheRoadThoughTheMeadowIsQuicker(t *testing.T) {
	s, visited := cartersTown().begin(t), map[protocol.Tile]bool{}
	s.until("the storage has wood", 60*second, func() bool {
		if at, found := s.loadedCart(); found {
			visited[at] = true
		}
		return s.woodAt(36, 0) > 0
	})
	for at := range visited {
		if s.World().Terrain.At(at) != protocol.Road {
			t.Errorf("the cart left the road at %v", at)
		}
	}
	if len(visited) != 96 {
		t.Errorf("the cart entered %d tiles, and the road has 96 after its first", len(visited))
	}
}

func TestALoadIsNotLostWhateverIsDemolishedOnItsWay(t *testing.T) {
	for name, c := range map[string]struct {
		demolished protocol.Tile
		store      protocol.Tile
		wood       protocol.Amount
	}{
		"the road":    {xy(20, 36), xy(36, 0), 80},
		"the kerb":    {xy(39, 6), xy(36, 0), 80},
		"the depot":   {xy(4, 10), xy(36, 0), 80},
		"the storage": {xy(36, 0), xy(0, 0), 1000},
	} {
		t.Run(name, func(t *testing.T) {
			s := cartersTown().begin(t)
			s.until("the cart is on its way", 30*second, func() bool { at, found := s.loadedCart(); return found && at.Y > 20 })
			s.order(protocol.Command{Do: protocol.Bulldoze, At: c.demolished})
			s.until("the load is in a store", 60*second, func() bool { return s.woodAt(c.store.X, c.store.Y) == c.wood })
		})
	}
}

func TestCartsTakeAwayWhatIsAboveTheMost(t *testing.T) {
	s := cartersTown().with("warehouse", 10, 30).begin(t)
	s.order(setWood(0, 0, 0, 600))
	s.until("400 have gone, which would take 67 trips by hand", 120*second, func() bool { return s.woodAt(0, 0) <= 600 })
}

func TestImpossibleLimitsAreRefused(t *testing.T) {
	s := cartersTown().begin(t)
	s.refuse(setWood(20, 20, 0, 10), "there is no building at 20,20")
	s.refuse(setWood(4, 10, 0, 10), "the depot at 4,10 is not a store")
	s.refuse(setWood(0, 0, -1, 10), "each must be zero or more")
	s.refuse(setWood(0, 0, 11, 10), "the least, 11, is above the most, 10")
	s.refuse(setWood(36, 0, 101, 200), "holds only 100")
	s.refuse(protocol.Command{Do: protocol.SetStorage, Good: "food", Most: 10}, "does not keep food")
}

func TestLimitsGoWithTheirStore(t *testing.T) {
	s := cartersTown().sandbox().begin(t)
	s.order(setWood(36, 0, 70, 5000))
	if store, _ := s.BuildingAt(xy(36, 0)); store.Least["wood"] != 70 || store.Most["wood"] != 100 {
		t.Errorf("it has the least %v and the most %v", store.Least, store.Most)
	}
	s.order(protocol.Command{Do: protocol.Bulldoze, At: xy(36, 0)})
	s.order(protocol.Command{Do: protocol.Place, Kind: "storage", At: xy(26, 0)})
	if store, _ := s.BuildingAt(xy(26, 0)); store.Least["wood"] != 40 {
		t.Errorf("a new storage has the least %v", store.Least)
	}
}

func TestAShortStoreSaysWhy(t *testing.T) {
	for want, order := range map[string]protocol.Command{
		"It takes a depot":      {Do: protocol.Bulldoze, At: xy(4, 10)},
		"no road joins it":      {Do: protocol.Bulldoze, At: xy(20, 36)},
		"its depot is paused":   {Do: protocol.SetActive, At: xy(4, 10)},
		"while it is paused":    {Do: protocol.SetActive, At: xy(36, 0)},
		"no store on its roads": setWood(0, 0, 1000, 2000),
		"has no carters":        {Do: protocol.SetPriority, At: xy(4, 10)},
	} {
		s := cartersTown().begin(t)
		s.order(order)
		store, _ := s.BuildingAt(xy(36, 0))
		if wood := s.Snapshot(protocol.View{Building: store.ID}).Building.Limits[1]; !strings.Contains(wood.Why, want) {
			t.Errorf("after %+v it says %q, want %q", order, wood.Why, want)
		}
	}
}

func TestTheFreightOverlayShowsShortagesAndFlows(t *testing.T) {
	s := cartersTown().begin(t)
	grade := func(overlay string, at protocol.Tile) protocol.Grade {
		for i, info := range s.Catalog().Overlays {
			if info.Name == overlay {
				return s.Snapshot(protocol.View{Wide: protocol.Square(xy(0, 0), 48), Overlay: protocol.Overlay(i)}).Grades.At(at)
			}
		}
		t.Fatalf("there is no overlay %s", overlay)
		return 0
	}
	expect := func(overlay string, at protocol.Tile, want protocol.Grade) {
		t.Helper()
		if got := grade(overlay, at); got != want {
			t.Errorf("at tick %d, %s grades %v as %d, want %d", s.Tick(), overlay, at, got, want)
		}
	}
	expect("freight_wood", xy(1, 1), protocol.Slight)
	expect("freight_wood", xy(37, 1), protocol.Severe)
	expect("freight_stone", xy(1, 1), protocol.Severe)
	expect("freight", xy(1, 1), protocol.Slight) // No store has stone to spare.
	expect("freight", xy(37, 1), protocol.Severe)
	s.until("the cart is on its way", 30*second, func() bool { at, found := s.loadedCart(); return found && at.Y > 20 })
	expect("freight_wood", xy(37, 1), protocol.Marked)
	expect("freight", xy(20, 36), protocol.Marked)
	expect("freight_stone", xy(20, 36), protocol.Ungraded)
}

// The stores and their ring road lie where anyCommand gives its orders, so carts meet every kind of edit.
func TestRandomPlayAmongCartsKeepsTheInvariantsAndRepeatsExactly(t *testing.T) {
	t.Parallel()
	town := meadow(36, 36).feeling(protocol.Hunger, protocol.Sleep).
		with("warehouse", 6, 2, goods{"wood": 900, "stone": 900, "tools": 90}).with("granary", 14, 2, goods{"food": 900}).
		with("storage", 12, 20).with("storage", 22, 2).with("depot", 10, 10).with("home", 15, 10).with("home", 20, 10).with("home", 20, 15)
	town.Ruleset = "full"
	town.Buildings = append(town.Buildings,
		sim.Founding{Kind: "road", At: xy(8, 8), To: new(xy(27, 27))},
		sim.Founding{Kind: "road", At: xy(27, 27), To: new(xy(8, 8))})
	s := town.begin(t)
	s.until("a cart is out", 10*second, func() bool { _, found := s.loadedCart(); return found })
	rapid.Check(t, func(t *rapid.T) { playRandomly(t, town.Setup, rapid.IntRange(3, 8).Draw(t, "commands"), 31) })
}

func TestCartingAllocatesNothing(t *testing.T) {
	s := cartersTown().with("warehouse", 10, 30).begin(t)
	s.order(setWood(10, 30, 900, 2000))
	s.order(setWood(0, 0, 0, 2000))
	s.until("the carter has been both ways", 120*second, func() bool { return s.woodAt(10, 30) >= 200 })
	w := s.World()
	w.Chronicle, w.Recent = slices.Grow(w.Chronicle, 64), slices.Grow(w.Recent, 64) // These grow in any game.
	// One run of many ticks, as AllocsPerRun rounds its mean down.
	before := s.woodAt(10, 30)
	allocations := testing.AllocsPerRun(1, func() {
		for range 30 * second {
			s.StepWithoutHistory()
		}
	})
	if allocations > 0 || s.woodAt(10, 30) == before {
		t.Errorf("%v allocations, while the wood went from %d to %d", allocations, before, s.woodAt(10, 30))
	}
}
