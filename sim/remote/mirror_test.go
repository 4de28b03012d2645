package remote

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	diff "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// sameGame leaves out what is a reader's own: its revisions, its notices and its clock. Like traffic,
// the wear of the grass depends on how long a game has been watched, and has a test of its own.
var sameGame = diff.Options{
	cmpopts.EquateEmpty(),
	cmpopts.IgnoreFields(protocol.Snapshot{}, "Pace", "Notices"),
	cmpopts.IgnoreFields(protocol.Terrain{}, "Revisions"),
	cmpopts.IgnoreFields(protocol.Block{}, "Revision", "Wear"),
	cmpopts.IgnoreFields(protocol.Person{}, "Previous"),
	cmpopts.IgnoreFields(protocol.Caravan{}, "Previous"),
	cmpopts.IgnoreFields(protocol.Diagnosis{}, "Cost"),
	cmpopts.SortSlices(func(a, b protocol.Person) int { return cmp.Compare(a.ID, b.ID) }),
	diff.Comparer(slices.Equal[[]protocol.Ground]),
}

// localCopy starts a paused copy of the server's game that answers a view. The caller closes it.
func (s *testServer) localCopy(view protocol.View) *sim.Runner {
	r := sim.Start(must(sim.Restore(must(s.game.Record()))), sim.Options{})
	r.Watch(view)
	await(s.t, "the copy answers", func() bool { return r.Snapshot().View == view })
	return r
}

// awaitEqual waits until a client's read model equals the paused server's game.
func (s *testServer) awaitEqual(c *Client, view protocol.View) *protocol.Snapshot {
	s.t.Helper()
	local := s.localCopy(view)
	defer local.Close()
	same := sameGame
	if view.Overlay != protocol.JobOverlay { // it means nothing then, and is there if another subscriber wants it
		same = diff.Options{same, cmpopts.IgnoreFields(protocol.Outline{}, "Staffing")}
	}
	c.Watch(view)
	for end := time.Now().Add(testTimeout); ; time.Sleep(10 * time.Millisecond) {
		// The copy is read again each time, because a distant overlay of over 1,024 people
		// takes several snapshots to fill in.
		want, got := new(*local.Snapshot()), *c.Snapshot()
		want.Blocks, got.Blocks = slices.Clone(want.Blocks), slices.Clone(got.Blocks)
		for i := range got.Blocks { // those out of view may be old, and so may wires that are not shown
			if got.Terrain.Chunk(i).Intersect(view.Wide).Empty() {
				want.Blocks[i], got.Blocks[i] = protocol.Block{}, protocol.Block{}
			} else if view.Overlay != protocol.PowerOverlay || view.Crowd == protocol.NoCrowd {
				got.Blocks[i].Wires = nil
			}
		}
		if got.View == view && got.Tick == want.Tick && diff.Equal(want, &got, same) {
			return want
		} else if time.Now().After(end) {
			s.t.Fatalf("the read model of %+v (-server +client):\n%s", view, diff.Diff(want, &got, same))
		}
	}
}

func randomCommand(dice *rand.Rand, catalog *protocol.Catalog, around protocol.Tile) protocol.Command {
	near := func(t protocol.Tile, reach int32) protocol.Tile {
		return t.Add(protocol.Tile{X: dice.Int32N(2*reach) - reach, Y: dice.Int32N(2*reach) - reach})
	}
	at, kind := near(around, 30), catalog.Kinds[dice.IntN(len(catalog.Kinds))]
	return [...]protocol.Command{
		{Do: protocol.Place, Kind: kind.Name, At: at, Facing: protocol.Facing(dice.IntN(4))},
		{Do: protocol.Place, Kind: kind.Name, At: at, Drag: true, To: near(at, 8)},
		{Do: protocol.Place, Kind: "road", At: at, Drag: true, To: near(at, 12)},
		{Do: protocol.AutoPlace, Kind: kind.Name},
		{Do: protocol.Bulldoze, At: at, Drag: true, To: near(at, 3)},
		{Do: protocol.SetPriority, At: at, Priority: protocol.Priority(dice.IntN(5))},
		{Do: protocol.SetActive, At: at, Active: dice.IntN(2) == 0},
		{Do: protocol.SetStockTarget, Good: catalog.Goods[dice.IntN(len(catalog.Goods))].Name, Amount: protocol.Amount(dice.IntN(200))},
		{Do: protocol.Undo},
		{Do: protocol.Stamp, Blueprint: blueprint.Water.Text(), At: at, Facing: protocol.Facing(dice.IntN(4))},
	}[dice.IntN(10)]
}

// viewsOf has every kind of request in it but traffic, which depends on how long it has been watched.
func viewsOf(s *protocol.Snapshot) []protocol.View {
	near, all := protocol.Square(s.Stats.Hub, 1).Grow(25), s.Terrain.Bounds().Grow(40)
	drag := protocol.Command{Do: protocol.Place, Kind: "home", At: near.Min, Drag: true, To: near.Centre(), Facing: protocol.East}
	stamp := protocol.Command{Do: protocol.Stamp, Blueprint: blueprint.Farms.Text(), At: near.Min, Drag: true, To: near.Max, Facing: protocol.West}
	return []protocol.View{
		{Area: all, Wide: all, Person: s.People[0].ID, Building: s.Buildings[0].ID, Order: drag, Minimap: true, Overlay: protocol.PowerOverlay},
		{Area: near, Wide: all, Crowd: protocol.Outdoors, Overlay: protocol.JobOverlay, Order: protocol.Command{Do: protocol.Bulldoze, At: near.Centre()}},
		{Area: near, Wide: all, Crowd: protocol.Walkers, Overlay: protocol.PowerOverlay, Order: stamp, Probe: protocol.Probe{On: true, Layer: protocol.WaterFlow}},
		{Area: near, Wide: all, Crowd: protocol.Walkers, Overlay: protocol.HungerOverlay, Copy: near},
		{Area: near, Wide: near, Overlay: protocol.NeedsOverlay, Person: s.People[1].ID, Probe: protocol.Probe{On: true, Routes: true}},
	}
}

func TestEarlyAndLateClientsEqualTheServerAfterRandomCommands(t *testing.T) {
	for seed, name := range []string{"village", "town", "sandbox"} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, must(scenario.Builtin(name, scenario.Options{})), ServerOptions{})
			line := newProxy(t, s.address())
			early, dropped, tiles := s.join(), join(t, line.Addr().String()), follow(s)
			everything := protocol.View{Area: early.Snapshot().Terrain.Bounds(), Wide: early.Snapshot().Terrain.Bounds()}
			start := s.awaitEqual(early, everything)
			dropped.Watch(protocol.View{Area: protocol.Square(start.Stats.Hub, 20), Wide: everything.Wide})

			dice := rand.New(rand.NewPCG(uint64(seed), 8))
			early.SetSpeed(100)
			for i := range 120 {
				early.Send(randomCommand(dice, early.Catalog(), start.Stats.Hub))
				await(t, "the game has had it, and gone on", func() bool {
					dropped.Snapshot()
					return early.Snapshot().Tick >= protocol.Tick(20*i) && s.commands() > i
				})
				if i == 60 {
					line.cut()
				}
			}
			s.expect(200, "tick", "POST", speedPath, `{"speed": 0}`)
			end := s.awaitEqual(early, everything)
			if slices.Equal(start.Terrain.Ground, end.Terrain.Ground) || len(end.Timeline.Orders) < 10 {
				t.Fatal("next to nothing has happened")
			}
			late, report := s.join(), dataOf[sim.Report](message{Data: []byte(second(s.request("GET", reportPath+"?full=true", "")))})
			if len(end.People) != int(report.People.Alive) || len(end.Buildings) != len(report.Buildings) || end.Tick != report.Tick {
				t.Errorf("%d people and %d buildings at tick %d are not those of the report", len(end.People), len(end.Buildings), end.Tick)
			}
			for _, view := range viewsOf(end) {
				for _, c := range []*Client{early, late, dropped} {
					c.Watch(view)
				}
				for _, c := range []*Client{early, late, dropped} {
					s.awaitEqual(c, view)
				}
			}
			tiles.equals(end, early.Catalog())
			follow(s).equals(end, early.Catalog())
		})
	}
}

func second[A, B any](_ A, b B) B { return b }

// mapMirror is a script's read model of the whole map. It watches nothing.
type mapMirror struct {
	t      testing.TB
	events chan message
	maps   int
	tiles  map[protocol.Tile]string
}

func follow(s *testServer) *mapMirror {
	a := &mapMirror{t: s.t, events: make(chan message, 1<<17)}
	c := s.subscribe(&websocket.DialOptions{CompressionMode: websocket.CompressionContextTakeover})
	a.take(c.next())
	go func() {
		for m, err := c.try(); err == nil; m, err = c.try() {
			a.events <- m
		}
	}()
	return a
}

var marks = map[string]byte{"grass": '.', "floor": '_', "wall": '#', "door": '+', "water": '~', "tree": 'T', "rock": '^', "road": '=', "power_line": '-'}

func (a *mapMirror) take(m message) {
	switch m.Type {
	case "WorldSnapshot":
		world := dataOf[struct {
			Ground    []string
			Buildings []struct {
				ID   int
				Kind string
				Area struct{ X, Y, Width, Height int32 }
			}
		}](m)
		a.maps, a.tiles = a.maps+1, map[protocol.Tile]string{}
		for y, row := range world.Ground {
			for x, mark := range row {
				a.tiles[protocol.Tile{X: int32(x), Y: int32(y)}] = string(mark)
			}
		}
		for _, b := range world.Buildings {
			for t := range protocol.Square(protocol.Tile{X: b.Area.X, Y: b.Area.Y}, b.Area.Width).Tiles() {
				a.tiles[t] += fmt.Sprint(b.Kind, b.ID)
			}
		}
	case "TileChanged":
		t := dataOf[struct {
			protocol.Tile
			Ground, Kind string
			Building     json.Number
		}](m)
		a.tiles[t.Tile] = string(marks[t.Ground]) + t.Kind + string(t.Building)
	case "PeopleChanged", "BuildingsChanged", "BlockChanged", "CrowdChanged":
		a.t.Errorf("%s came unasked", m.Type)
	}
}

// equals compares with a snapshot of the whole map.
func (a *mapMirror) equals(s *protocol.Snapshot, catalog *protocol.Catalog) {
	a.t.Helper()
	want := map[protocol.Tile]string{}
	for t := range s.Terrain.Bounds().Tiles() {
		want[t] = string("._#+~T^=-"[s.Terrain.At(t)])
	}
	for _, b := range s.Buildings {
		for t := range b.Area.Tiles() {
			want[t] += fmt.Sprint(catalog.Kinds[b.Kind].Name, b.ID)
		}
	}
	await(a.t, "the script's map is the server's", func() bool {
		for range len(a.events) {
			a.take(<-a.events)
		}
		for t, mark := range want {
			if a.tiles[t] != mark {
				return false
			}
		}
		return true
	})
	if a.maps != 1 {
		a.t.Errorf("%d WorldSnapshots came", a.maps)
	}
}

func TestEachChangedTileIsToldOnceWithItsTick(t *testing.T) {
	s := serve(t, parse(meadow(8)+`
[[command]]
tick = 1
do = "place"
kind = "road"
x = 0
y = 0
to_x = 2
[[command]]
tick = 1
do = "bulldoze"
x = 1
y = 0
[[command]]
tick = 2
do = "place"
kind = "well"
x = 5
y = 6`), ServerOptions{})
	c := s.subscribe(nil)
	if first := c.next(); first.Type != "WorldSnapshot" || c.next().Type != "StatsChanged" {
		t.Fatalf("it began with %s", first.Type)
	}
	s.expect(200, `{"tick":0}`, "POST", speedPath, `{"speed": -1}`)
	var told []string
	for m := c.next(); m.Type != "Synced" || m.Tick < 3; m = c.next() {
		if m.Type == "TileChanged" {
			told = append(told, fmt.Sprint(m.Tick, " ", string(m.Data)))
		}
	}
	want := []string{
		`2 {"x":0,"y":0,"ground":"road"}`, `2 {"x":1,"y":0,"ground":"grass"}`, `2 {"x":2,"y":0,"ground":"road"}`,
		`3 {"x":5,"y":6,"ground":"grass","building":4,"kind":"well"}`,
	}
	if d := diff.Diff(want, told); d != "" {
		t.Error(d)
	}
}

func TestOneSubscribersOverlayIsNoNewsToAnother(t *testing.T) {
	s := serve(t, must(scenario.Builtin("town", scenario.Options{})), ServerOptions{})
	plain, friend := s.subscribe(nil), s.subscribe(nil)
	afar := `"wide": {"width": 200, "height": 200}, "crowd": "walkers"`
	plain.send(watchOf(afar))
	plain.until("BlockChanged")
	plain.until("Synced")
	for overlay, sign := range map[string]string{"jobs": "staffing", "power": "supply"} {
		friend.send(watchOf(afar + `, "overlay": "` + overlay + `"`))
		for !strings.Contains(string(friend.until("BlockChanged").Data), sign) {
			continue
		}
	}
	s.game.Tell("The end")
	for m := plain.next(); m.Type != "NoticePosted"; m = plain.next() {
		if m.Type == "BlockChanged" {
			t.Fatalf("it was sent %.200s", m.Data)
		}
	}
}

func TestTrafficFollowsTheViewAndNotThePopulation(t *testing.T) {
	sent := func(people, side int32) int {
		s := serve(t, must(sim.New(sim.Setup{Seed: 1, People: people})), ServerOptions{})
		c := s.subscribe(nil)
		middle := dataOf[struct{ Width int32 }](c.next()).Width / 2
		c.until("Synced")
		c.bytes = 0
		c.send(watchOf(fmt.Sprintf(`"area": {"x": %d, "y": %[1]d, "width": %d, "height": %[2]d}`, middle-side/2, side)))
		for _, p := range dataOf[struct{ Changed []struct{ X, Y float32 } }](c.until("PeopleChanged")).Changed {
			if min(p.X, p.Y) < float32(middle-side/2-1) || max(p.X, p.Y) > float32(middle+side/2) {
				t.Errorf("someone at %v is not in view", p)
			}
		}
		return c.bytes
	}
	if small, large, wider := sent(4000, 100), sent(20_000, 100), sent(20_000, 300); large > 2*small || wider < 4*large {
		t.Errorf("%d bytes of a small town, %d of one five times as large, and %d for nine times the view", small, large, wider)
	}
}
