package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// playground is a meadow on which building is free, under the full rules. Plants burn fuel even there,
// so it has a row of trees along its southern edge for the mayor to have cut.
func playground(width, height int32) *stage {
	s := meadow(width, height).paint(protocol.Tree, xy(8, height-1), xy(width-1, height-1)).sandbox().open()
	s.Ruleset = "full"
	return s
}

func TestTheMayorSavesAColonyThatHasNoFarm(t *testing.T) {
	s := hamlet(goods{"food": 6, "wood": 8}).with("well", 14, 3).feeling(protocol.Hunger, protocol.Thirst).open().begin(t)
	s.SetMayor(true)
	s.run(4 * day)
	r := s.look()
	equal(t, "died or left", r.People.Died+r.People.Left, 0)
	equal(t, "food is grown", r.Goods["food"].Produced > 10, true)
}

func TestTheMayorPowersAPlayersDistrictsAndKeepsToTheirGrid(t *testing.T) {
	s := playground(90, 50).with("storage", 32, 4).begin(t)
	s.order(place("district", 5, 3))
	s.order(place("district", 57, 31))
	s.growTo(300, 2*day)
	equal(t, "the first district", s.at(9, 4).State, "developed")
	equal(t, "the second, which no road joined to it", s.at(61, 32).State, "developed")
	for _, b := range s.look().Buildings {
		if b.Kind == "residential" && ((b.X-5)%13%3 != 1 || (b.Y-3)%7%3 != 1) {
			t.Fatalf("the lot at %d,%d is off the grid", b.X, b.Y)
		}
	}
}

func TestTheMayorBridgesARiverOnceItsBankIsFull(t *testing.T) {
	s := playground(80, 24).paint(protocol.Water, xy(30, 0), xy(35, 23)).with("storage", 1, 1).begin(t)
	s.growTo(500, 3*day)
	equal(t, "there is a bridge", slices.Contains(s.World().Terrain.Ground, protocol.Bridge), true)
	equal(t, "people live beyond it", slices.ContainsFunc(s.look().Buildings, func(b sim.BuildingReport) bool { return b.X > 35 && b.Residents > 0 }), true)
}

func TestTheMayorStopsOrderingOnceTheMapIsFull(t *testing.T) {
	s := playground(42, 24).with("storage", 1, 1).begin(t)
	s.growTo(200, 2*day)
	s.run(3 * day)
	orders := s.Commands()
	s.run(day)
	equal(t, "orders on a later day", s.Commands()-orders, 0)
	equal(t, "orders refused", len(s.look().Rejected), 0)
}

func TestTheMayorTakesOverAfterRandomPlayAndIsNeverRefused(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g, err := sim.New(sim.Setup{
			Seed: rapid.Int64Range(0, 99).Draw(t, "seed"), Size: 64, Rules: []byte(hurried), Sandbox: rapid.Bool().Draw(t, "sandbox"),
			Ruleset: rapid.SampledFrom([]string{"classic", "full"}).Draw(t, "ruleset"),
		})
		must(t, err)
		for range 25 {
			_ = g.Apply(anyCommand(t, g)) // Many are refused, and the others make a mess.
		}
		refused := len(g.Glance().Rejected)
		g.SetMayor(true)
		for range day / 4 {
			g.Step()
		}
		must(t, g.Check())
		if since := g.Glance().Rejected[refused:]; len(since) > 0 {
			t.Fatalf("the mayor was refused: %+v", since)
		}
	})
}

func TestTheMayorBridgesWaterBetweenTwoStreetsIfTheWayRoundIsLong(t *testing.T) {
	t.Parallel()
	s := playground(54, 78).paint(protocol.Water, xy(27, 0), xy(30, 69)).with("storage", 1, 71).begin(t)
	for _, road := range []protocol.Command{drag(place("road", 26, 0), 26, 70), drag(place("road", 27, 70), 39, 0)} {
		s.order(road)
	}
	s.growTo(200, 2*day)
	s.run(day)
	northernmost := int32(slices.Index(s.World().Terrain.Ground, protocol.Bridge)) / 54
	equal(t, "there is a bridge", slices.Contains(s.World().Terrain.Ground, protocol.Bridge), true)
	equal(t, "the row of the furthest one from the way round", northernmost, 0)
}
