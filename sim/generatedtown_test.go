package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// townOnItsLand returns a generated town under the full rules, once its people have taken their jobs.
func townOnItsLand(t *testing.T, seed int64, people int32, rules string) sim.Report {
	t.Helper()
	game, err := sim.New(sim.Setup{Seed: seed, People: people, Ruleset: "full", NoNewcomers: true, Rules: []byte(rules)})
	if err != nil {
		t.Fatal(err)
	}
	for range 2*protocol.TicksPerSecond + 1 {
		game.Step()
	}
	if err := game.Check(); err != nil {
		t.Error(err)
	}
	return game.FullReport()
}

func checkAllIsServed(t *testing.T, r sim.Report, people int32) {
	t.Helper()
	if r.People.Alive != people || r.People.Homeless > 0 {
		t.Errorf("%d are alive and %d homeless", r.People.Alive, r.People.Homeless)
	}
	for _, b := range r.Buildings {
		isLot := slices.Contains([]string{"residential", "commercial", "industrial"}, b.Kind)
		if isLot && (b.State != "developed" || !b.Powered) || slices.Contains([]string{"unreachable", "too_far", "no_road_access", "no_power", "no_trees", "no_rock", "no_coal", "no_way_in"}, b.Status) {
			t.Errorf("the %s at %d,%d is %s: %s", b.Kind, b.X, b.Y, b.State, b.Status)
		}
	}
}

func TestATownThatFollowsItsLandHousesAndServesEveryone(t *testing.T) {
	t.Parallel()
	for seed, people := range []int32{10, 61, 300, 501, 1001, 2000, 5000} {
		t.Run(fmt.Sprint(people), func(t *testing.T) { checkAllIsServed(t, townOnItsLand(t, int64(seed), people, ""), people) })
	}
}

func TestAGeneratedTownMakesRoomForABuildingThatAModHasEnlarged(t *testing.T) {
	t.Parallel()
	checkAllIsServed(t, townOnItsLand(t, 1, 400, "[[building]]\nname = 'park'\nsize = 5\n[[building]]\nname = 'bakery'\nsize = 6"), 400)
	_, err := sim.New(sim.Setup{People: 400, Ruleset: "full", Rules: []byte("[[building]]\nname = 'bakery'\nsize = 7")})
	if err == nil || !strings.Contains(err.Error(), "there is no room for its bakery") {
		t.Errorf("a bakery that is deeper than a block gave %v", err)
	}
}

func TestAGeneratedCityHasACentreAndBridgesItsRiver(t *testing.T) {
	t.Parallel()
	r := townOnItsLand(t, 2, 6000, "")
	hall := r.Buildings[slices.IndexFunc(r.Buildings, func(b sim.BuildingReport) bool { return b.Kind == "town_hall" })]
	// meanWay returns how far from the town hall some buildings are, on average.
	meanWay := func(kind string, lowest, highest protocol.Level) int32 {
		var sum, count int32
		for _, b := range r.Buildings {
			if b.Kind == kind && b.Level >= lowest && b.Level <= highest {
				sum, count = sum+max(b.X-hall.X, hall.X-b.X, b.Y-hall.Y, hall.Y-b.Y), count+1
			}
		}
		if count == 0 {
			t.Fatalf("there is no %s of level %d to %d", kind, lowest, highest)
		}
		return sum / count
	}
	if tall, low, fields := meanWay("residential", 4, 5), meanWay("residential", 1, 2), meanWay("farmland", 1, 1); 3*tall > 2*min(low, fields) {
		t.Errorf("tall lots are %d tiles out, low ones %d and fields %d", tall, low, fields)
	}
	for _, b := range r.Buildings {
		if (b.Kind == "industrial" || b.Kind == "farmland") && max(b.X-hall.X, hall.X-b.X, b.Y-hall.Y, hall.Y-b.Y) < 20 {
			t.Errorf("the %s at %d,%d is in the centre", b.Kind, b.X, b.Y)
		}
	}
	if ground := strings.Join(r.Ground, "\n"); strings.Count(ground, "A") < 500 || strings.Count(ground, "B") < 30 || !strings.Contains(r.Ground[hall.Y+8], "______") {
		t.Errorf("there are %d tiles of avenue and %d of bridge, and before the hall is %q", strings.Count(ground, "A"), strings.Count(ground, "B"), r.Ground[hall.Y+8])
	}
}

func TestAGeneratedTownHasPowerBeforeItsFirstTick(t *testing.T) {
	t.Parallel()
	s := (&stage{sim.Setup{Seed: 1, People: 1000, Ruleset: "full"}}).begin(t)
	for _, b := range s.look().Buildings {
		if b.State == "developed" && (!b.Powered || b.Status == "no_power") {
			t.Fatalf("it has no power: %+v", b)
		}
	}
}
