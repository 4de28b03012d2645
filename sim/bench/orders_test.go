package bench_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// orderRuns is how often each measurement is made. The quickest counts, as a few milliseconds are
// easily disturbed.
const orderRuns = 5

// workload returns a game and orders for it. At scale 10 there are ten times the orders of scale 1, and
// a town has ten times the people.
type workload func(b *testing.B, scale int32) (*sim.Game, []protocol.Command)

// channel readies a way of giving orders to a game. It returns the part to be timed, which ends with
// the step that follows them.
type channel func(b *testing.B, game *sim.Game, orders []protocol.Command) (timed func())

// BenchmarkOrders gives some orders, and then ten times as many. The target for 10x/1x is 13.
func BenchmarkOrders(b *testing.B) {
	for _, c := range []struct {
		name string
		work workload
		via  channel
	}{
		{"roads", roads, directly},
		{"roads_paused", roads, whilePaused},
		{"roads_scenario", roads, fromScenario},
		{"roads_replay", roads, inReplay},
		{"undo", undoneRoads, directly},
		{"stamp", stamps, directly},
		{"stamp_dragged", draggedStamp, directly},
		{"auto_place_home", autoPlaced("home"), directly},
		{"auto_place_lot_no_road", autoPlaced("residential"), directly},
		{"auto_place_lot_blocks", autoPlaced("residential", streets(true)...), directly},
		{"auto_place_lot_long_rows", autoPlaced("residential", streets(false)...), directly},
		{"town_bulldoze", inTown(protocol.Command{Do: protocol.Bulldoze}), directly},
		{"town_bulldoze_paused", inTown(protocol.Command{Do: protocol.Bulldoze}), whilePaused},
		{"town_rezone", inTown(protocol.Command{Do: protocol.Bulldoze}, protocol.Command{Do: protocol.Place, Kind: "commercial"}), directly},
		{"town_set_priority", inTown(protocol.Command{Do: protocol.SetPriority, Priority: 1}), directly},
		{"town_set_active", inTown(protocol.Command{Do: protocol.SetActive, Active: true}), directly},
		{"town_targets", inTown(protocol.Command{Do: protocol.SetStockTarget, Good: "wood"}, protocol.Command{Do: protocol.ResetStockTarget, Good: "wood"}), directly},
		{"town_set_storage", storageLimits, directly},
		{"town_auto_place", inTown(protocol.Command{Do: protocol.AutoPlace, Kind: "well"}), directly},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				few, _ := timeOrders(b, c.work, c.via, 1)
				many, count := timeOrders(b, c.work, c.via, 10)
				b.ReportMetric(float64(many)/float64(few), "10x/1x")
				b.ReportMetric(float64(count), "orders")
				b.ReportMetric(many.Seconds()*1000, "ms")
			}
		})
	}
}

// BenchmarkOrderEachTick plays a town of 20,000 with an order before every tick, and with none.
func BenchmarkOrderEachTick(b *testing.B) {
	eachTick := func(obeyed bool) channel {
		return func(b *testing.B, game *sim.Game, orders []protocol.Command) func() {
			return func() {
				for _, order := range orders {
					if obeyed {
						succeed(b, game.Apply(order))
					}
					game.Step()
				}
			}
		}
	}
	work := inTown(protocol.Command{Do: protocol.SetPriority, Priority: 1})
	for b.Loop() {
		with, _ := timeOrders(b, work, eachTick(true), 10)
		without, _ := timeOrders(b, work, eachTick(false), 10)
		b.ReportMetric(float64(with)/float64(without), "with/without")
	}
}

func timeOrders(b *testing.B, work workload, via channel, scale int32) (quickest time.Duration, count int) {
	original, orders := work(b, scale)
	times := make([]time.Duration, orderRuns)
	for i := range times {
		timed := via(b, warmCopy(b, original), orders)
		runtime.GC()
		began := time.Now()
		timed()
		times[i] = time.Since(began)
	}
	return slices.Min(times), len(orders)
}

// warmCopy returns a copy of a game that has played for long enough to fill its caches.
func warmCopy(b *testing.B, original *sim.Game) *sim.Game {
	game, err := sim.Restore(original.Record())
	succeed(b, err)
	game.Step()
	game.Step()
	return game
}

func succeed(b *testing.B, err error) {
	if err != nil {
		b.Helper() // It would cost more than an order does.
		b.Fatal(err)
	}
}

func allObeyed(b *testing.B, game *sim.Game, count int) {
	b.Helper()
	if r := game.PartialReport("rejected"); len(r.Rejected) > 0 || r.Commands != count {
		b.Fatalf("%d of %d orders were given, and these were refused: %v", r.Commands, count, r.Rejected)
	}
}

func directly(b *testing.B, game *sim.Game, orders []protocol.Command) func() {
	return func() {
		for _, order := range orders {
			succeed(b, game.Apply(order))
		}
		game.Step()
	}
}

// whilePaused sends each order to a Runner and waits for it, and takes snapshots as a window does.
func whilePaused(b *testing.B, game *sim.Game, orders []protocol.Command) func() {
	const frame = time.Second / 60
	runner := sim.Start(game, sim.Options{Speed: protocol.Paused})
	runner.Watch(protocol.View{Area: protocol.Square(protocol.Tile{}, 64)})
	return func() {
		defer runner.Close()
		var drawn time.Time
		for _, order := range orders {
			succeed(b, runner.Do(func(g *sim.Game) { _ = g.Apply(order) }))
			if time.Since(drawn) >= frame {
				runner.Snapshot()
				drawn = time.Now()
			}
		}
		runner.Step()
		runner.Close()
		allObeyed(b, game, len(orders))
	}
}

func fromScenario(b *testing.B, game *sim.Game, orders []protocol.Command) func() {
	record := game.Record()
	for _, order := range orders {
		record.Pending = append(record.Pending, protocol.TimedCommand{Tick: game.Tick() + 1, Command: order})
	}
	game, err := sim.Restore(record)
	succeed(b, err)
	game.Step()
	return func() {
		game.Step()
		allObeyed(b, game, len(orders))
	}
}

// inReplay times only the tick of the orders, and not the loading of the history's start.
func inReplay(b *testing.B, game *sim.Game, orders []protocol.Command) func() {
	ordered := game.Tick()
	directly(b, game, orders)()
	ready, proceed, done := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		_, err := game.Rewind(game.Tick(), func(reached protocol.Tick) {
			if reached == ordered {
				close(ready)
				<-proceed
			}
		})
		done <- err
	}()
	<-ready
	return func() {
		close(proceed)
		succeed(b, <-done)
	}
}

// meadowSide is that of a large map.
const meadowSide = 1024

// hamlet returns a storage and a home in the middle of a large meadow, with any more buildings given.
func hamlet(b *testing.B, more ...sim.Founding) *sim.Game {
	const middle = meadowSide / 2
	game, err := sim.New(sim.Setup{
		Map:       &protocol.Terrain{Width: meadowSide, Height: meadowSide, Ground: make([]protocol.Ground, meadowSide*meadowSide)},
		OnlyNeeds: []string{}, NoNewcomers: true,
		Buildings: append(more,
			sim.Founding{Kind: "storage", At: protocol.Tile{X: middle, Y: middle}},
			sim.Founding{Kind: "home", At: protocol.Tile{X: middle + 7, Y: middle}},
		),
	})
	succeed(b, err)
	return game
}

func roads(b *testing.B, scale int32) (game *sim.Game, orders []protocol.Command) {
	for t := range (protocol.Rect{Max: protocol.Tile{X: 100, Y: 10 * scale}}).Tiles() {
		orders = append(orders, protocol.Command{Do: protocol.Place, Kind: "road", At: protocol.Tile{X: 400 + t.X, Y: 400 + 2*t.Y}})
	}
	return hamlet(b), orders
}

// undoneRoads takes back every other road.
func undoneRoads(b *testing.B, scale int32) (game *sim.Game, orders []protocol.Command) {
	game, placed := roads(b, scale)
	for pair := range slices.Chunk(placed, 2) {
		orders = append(append(orders, pair...), protocol.Command{Do: protocol.Undo})
	}
	return game, orders
}

func stamps(b *testing.B, scale int32) (game *sim.Game, orders []protocol.Command) {
	const pitch = 48
	text := blueprint.Neighbourhood.Text()
	for t := range (protocol.Rect{Max: protocol.Tile{X: 20, Y: scale}}).Tiles() {
		orders = append(orders, protocol.Command{Do: protocol.Stamp, Blueprint: text, At: protocol.Tile{X: 2 + pitch*t.X, Y: 2 + pitch*t.Y}})
	}
	return hamlet(b), orders
}

// draggedStamp is a single order, with ten times the pieces at scale 10.
func draggedStamp(b *testing.B, scale int32) (*sim.Game, []protocol.Command) {
	const yard, yardSide = "size: 8x8\nhome 1,1\nwell 7,1\nroad 0,6-7,6", 8
	at := protocol.Tile{X: 2, Y: 2}
	return hamlet(b), []protocol.Command{{Do: protocol.Stamp, Blueprint: yard, At: at, Drag: true, To: at.Add(protocol.Tile{X: 100*yardSide - 1, Y: scale*yardSide - 1})}}
}

func autoPlaced(kind string, standing ...sim.Founding) workload {
	return func(b *testing.B, scale int32) (*sim.Game, []protocol.Command) {
		return hamlet(b, standing...), slices.Repeat([]protocol.Command{{Do: protocol.AutoPlace, Kind: kind}}, int(100*scale))
	}
}

// streets returns roads from west to east around a hamlet. Unless others cross them, the lots along them
// make long walls, and the way to every spot has to be searched for.
func streets(crossed bool) (roads []sim.Founding) {
	const first, last, apart = meadowSide/2 - 99, meadowSide/2 + 97, 14
	for y := int32(first); y <= last; y += apart {
		roads = append(roads, sim.Founding{Kind: "road", At: protocol.Tile{X: first, Y: y}, To: &protocol.Tile{X: last, Y: y}})
		for x := int32(first); crossed && y < last && x <= last; x += apart {
			roads = append(roads, sim.Founding{Kind: "road", At: protocol.Tile{X: x, Y: y + 1}, To: &protocol.Tile{X: x, Y: y + apart - 1}})
		}
	}
	return roads
}

// ordersPerScale with peoplePerScale makes 730 demolitions in a town of 20,000.
const ordersPerScale, peoplePerScale = 73, 2000

// busyTown returns a town whose people have had time to set about their work, and its buildings of one kind.
func busyTown(b *testing.B, scale int32, kind string) (*sim.Game, []sim.BuildingReport) {
	game := newTown(b, peoplePerScale*scale, 1)
	for range 10*protocol.TicksPerSecond + 1 {
		game.Step()
	}
	return game, slices.DeleteFunc(game.PartialReport("buildings.kind").Buildings, func(at sim.BuildingReport) bool { return at.Kind != kind })
}

// inTown gives the same orders at residential lots all over a town.
func inTown(each ...protocol.Command) workload {
	return func(b *testing.B, scale int32) (game *sim.Game, orders []protocol.Command) {
		game, lots := busyTown(b, scale, "residential")
		count := int(ordersPerScale * scale)
		for i := range count {
			lot := lots[i*len(lots)/count]
			for _, order := range each {
				order.At = protocol.Tile{X: lot.X, Y: lot.Y}
				orders = append(orders, order)
			}
		}
		return game, orders
	}
}

func storageLimits(b *testing.B, scale int32) (game *sim.Game, orders []protocol.Command) {
	game, stores := busyTown(b, scale, "storage")
	for i := range ordersPerScale * scale {
		store := stores[int(i)%len(stores)]
		orders = append(orders, protocol.Command{Do: protocol.SetStorage, At: protocol.Tile{X: store.X, Y: store.Y}, Good: "wood", Most: protocol.Amount(i)})
	}
	return game, orders
}
