package sim_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// street is a sandbox with a road along y = 4 and a plant at its western end.
func street(t testing.TB, seed int64, length int32, rules string) *story {
	setting := meadow(length, 12).sandbox().ruled(rules)
	setting.Seed = seed
	s := setting.with("power_plant", 0, 0).begin(t)
	s.order(drag(place("road", 0, 4), length-1, 4))
	return s
}

// zone zones a row of lots on the south side of the street.
func zone(s *story, kind string, x, lots int32) { s.order(drag(place(kind, x, 5), x+3*lots-1, 7)) }

const frozen = "[town]\nbuild_percent = 0"

func TestAPlantPowersTheTenNearestLots(t *testing.T) {
	s := street(t, 1, 60, frozen)
	zone(s, "residential", 4, 12)
	for i, b := range s.look().Buildings[1:] {
		equal(t, "powered", b.Powered, i < 10)
		equal(t, "status", b.Status, [...]string{"ok", "no_power"}[i/10])
	}
	equal(t, "power", s.look().Power, sim.PowerReport{Capacity: 100, Supplied: 100})

	s.order(place("power_plant", 50, 0))
	equal(t, "loads", [...]protocol.Power{*s.at(0, 0).Load, *s.at(50, 0).Load}, [...]protocol.Power{60, 60})
	s.order(drag(bulldoze(0, 0), 59, 0))
	equal(t, "power with no plant", s.look().Power, sim.PowerReport{})
	equal(t, "lots without power", s.alert(protocol.AlertNoPower).Count, 12)
}

func TestCarelessZoningNeverBlacksOutALivingStreet(t *testing.T) {
	s := street(t, 1, 80, "")
	zone(s, "residential", 45, 10)
	s.run(60 * second)
	zone(s, "commercial", 4, 10)
	s.watch(60*second, func() {
		for _, b := range s.look().Buildings[1:] {
			equal(t, b.Kind+" is powered", b.Powered, b.Kind == "residential")
		}
	})
}

func TestRoadAccessIsThreeTilesByManhattanAndNoPowerShowsFirst(t *testing.T) {
	for road, near := range map[protocol.Tile]bool{xy(15, 11): true, xy(16, 11): false, xy(8, 9): true, xy(8, 8): false, xy(10, 7): true, xy(13, 15): false} {
		s := meadow(30, 30).with("residential", 10, 10).sandbox().begin(t)
		s.order(place("road", road.X, road.Y))
		equal(t, "access from "+road.String(), s.at(10, 10).RoadAccess, near)
		equal(t, "status", s.at(10, 10).Status, "no_power")
	}
	s := meadow(30, 30).with("power_plant", 0, 0).with("residential", 20, 0).sandbox().begin(t)
	s.order(drag(place("power_line", 4, 0), 19, 0))
	equal(t, "a plant with no road", s.at(0, 0).Status, "no_road_access")
	equal(t, "its lot", s.at(20, 0).Status, "no_power")
	s.order(place("road", 0, 6))
	equal(t, "the lot once the plant runs", s.at(20, 0).Status, "no_road_access")
}

func TestWorkshopsDrawWhatIsLeftAndWorkFaster(t *testing.T) {
	planks := func(lots int32) float64 {
		s := meadow(60, 24).with("power_plant", 0, 0).with("sawmill", 20, 9).with("storage", 24, 9, goods{"wood": 100}).
			with("home", 12, 9).sandbox().ruled(frozen).begin(t)
		s.order(drag(place("road", 0, 4), 59, 4))
		s.order(drag(place("power_line", 20, 5), 20, 8))
		s.order(target("planks", protocol.NoTarget))
		zone(s, "residential", 28, lots)
		equal(t, "the sawmill is powered", s.at(20, 9).Powered, lots < 10)
		s.run(day)
		return float64(s.look().Goods["planks"].Produced)
	}
	between(t, "output with power against without", planks(9)/planks(10), 1.15, 1.5)
}

// obviously works out each building's network and distance from the nearest
// running plant, tile by tile and with maps.
type obviously struct {
	conducts map[protocol.Tile]bool
	areas    []protocol.Rect // by building
}

func (o obviously) distances(from ...protocol.Rect) map[protocol.Tile]int {
	distance := map[protocol.Tile]int{}
	var queue []protocol.Tile
	for _, area := range from {
		for t := range area.Tiles() {
			distance[t], queue = 0, append(queue, t)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, side := range []protocol.Tile{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			next := queue[0].Add(side)
			if _, seen := distance[next]; !seen && o.conducts[next] {
				distance[next], queue = distance[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distance
}

func nearRoad(terrain *protocol.Terrain, area protocol.Rect) bool {
	for road := range terrain.Bounds().Tiles() {
		for t := range area.Tiles() {
			if terrain.At(road) == protocol.Road && max(t.X-road.X, road.X-t.X)+max(t.Y-road.Y, road.Y-t.Y) <= 3 {
				return true
			}
		}
	}
	return false
}

func checkPower(t *rapid.T, g *sim.Game) {
	buildings, terrain := g.Glance().Buildings, g.Snapshot(protocol.View{}).Terrain
	o := obviously{conducts: map[protocol.Tile]bool{}}
	for at := range terrain.Bounds().Tiles() {
		o.conducts[at] = terrain.At(at) == protocol.Road || terrain.At(at) == protocol.PowerLine
	}
	for _, b := range buildings {
		area := protocol.Square(xy(b.X, b.Y), map[string]int32{"power_plant": 4, "residential": 3, "industrial": 3, "farm": 4}[b.Kind])
		o.areas = append(o.areas, area)
		for at := range area.Tiles() {
			o.conducts[at] = b.Kind != "farm"
		}
		if b.RoadAccess != nearRoad(&terrain, area) {
			t.Fatalf("%+v has the wrong road access", b)
		}
	}
	type lot struct {
		turn, distance int
		powered        bool
	}
	for i, start := range buildings {
		if start.Kind == "farm" {
			continue
		}
		network := o.distances(o.areas[i])
		var plants []protocol.Rect
		var loads []protocol.Power
		for j, b := range buildings {
			if _, joined := network[o.areas[j].Min]; joined && b.Kind == "power_plant" && b.RoadAccess {
				plants, loads = append(plants, o.areas[j]), append(loads, *b.Load)
			}
		}
		var lots []lot
		var powered int
		fromPlants := o.distances(plants...)
		for j, b := range buildings {
			if _, joined := network[o.areas[j].Min]; !joined || b.Kind == "power_plant" {
				continue
			}
			l := lot{map[string]int{"developed": 0, "under_construction": 1, "abandoned": 1, "undeveloped": 2}[b.State], 1 << 30, b.Powered}
			if !b.RoadAccess {
				l.turn = 3
			}
			for at := range o.areas[j].Tiles() {
				l.distance = min(l.distance, fromPlants[at])
			}
			if lots = append(lots, l); b.Powered {
				powered++
			}
		}
		var load protocol.Power
		for _, l := range loads {
			load += l
		}
		if powered != min(len(lots), 10*len(plants)) || int(load) != 10*powered || len(loads) > 0 && slices.Max(loads)-slices.Min(loads) > 10 {
			t.Fatalf("%d plants with loads %v power %d of %d lots", len(plants), loads, powered, len(lots))
		}
		for _, a := range lots {
			for _, b := range lots {
				if b.powered && !a.powered && cmp.Or(a.turn-b.turn, a.distance-b.distance) < 0 {
					t.Fatalf("%+v is powered before %+v", b, a)
				}
			}
		}
	}
}

func TestPowerMatchesTheObviousWayOnRandomLayouts(t *testing.T) {
	t.Parallel()
	overloaded := 0
	rapid.Check(t, func(t *rapid.T) {
		g, err := sim.New(meadow(40, 32).sandbox().Setup)
		must(t, err)
		tile := rapid.Custom(func(t *rapid.T) protocol.Tile {
			n := int32(rapid.Uint32().Draw(t, "tile") * 2654435761 >> 8)
			return xy(n%40, n/40%32)
		})
		for range 4 {
			for range 8 {
				kind := rapid.SampledFrom([]string{"road", "power_plant", "residential", "industrial", "power_line", "farm", ""}).Draw(t, "kind")
				c := protocol.Command{Do: protocol.Place, Kind: kind, At: tile.Draw(t, "at"), To: tile.Draw(t, "to"), Drag: kind != "power_plant" && kind != "farm"}
				switch kind {
				case "residential", "industrial":
					c.To.Y = c.At.Y
				case "":
					c.Do, c.To = protocol.Bulldoze, c.At.Add(xy(3, 3))
				}
				_ = g.Apply(c) // a refusal leaves another random layout
				for range rapid.IntRange(0, 8).Draw(t, "steps") * int(second) {
					must(t, g.StepChecked())
				}
			}
			must(t, g.Apply(target("wood", 1))) // any order brings power up to date with the lots
			checkPower(t, g)
			if power := g.Snapshot(protocol.View{}).Stats.Power; power.Wanted > power.Capacity {
				overloaded++
			}
		}
	})
	between(t, "layouts with too little power", overloaded, 20, 400)
}

// BenchmarkPower sets a town step in which a road changed against one in which nothing did.
func BenchmarkPower(b *testing.B) {
	for _, side := range []int32{50, 100, 200} {
		b.Run(fmt.Sprint(side*side, " tiles"), func(b *testing.B) {
			s := meadow(side+10, side+10).with("power_station", 0, 0).sandbox().begin(b)
			s.order(drag(place("district", 6, 0), side, side))
			w, town := s.World(), s.Town()
			var idle time.Duration
			for b.Loop() {
				w.PowerEdits++
				town.Power()
				start := time.Now()
				town.Power()
				idle += time.Since(start)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(side*side), "ns/tile")
			b.ReportMetric(float64(idle)/float64(b.Elapsed()), "unchanged/changed")
		})
	}
}
