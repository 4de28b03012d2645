package remote

import (
	"context"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// screen is the tiles that a window of 1280×720 asks for at 16 pixels a tile, the
// furthest zoom with everything in full.
var screen = protocol.Tile{X: 102, Y: 67}

const syncedStart = `{"type":"Synced"`

// addSubscribers has subscribers watch a screen each, all over a town. They read every byte
// but decode none, as that is work for other machines. leave returns what each read, on average.
func addSubscribers(s *testServer, n int32, town protocol.Rect) (leave func() (bytes, updates int64)) {
	var (
		read, syncs atomic.Int64
		reading     sync.WaitGroup
	)
	ctx, stop := context.WithCancel(context.Background())
	for i := range n {
		c := s.subscribe(nil)
		c.until("Synced")
		area := fmt.Sprintf(`{"x": %d, "y": %d, "width": %d, "height": %d}`,
			town.Min.X+(town.Max.X-town.Min.X-screen.X)*(i%5)/4, town.Min.Y+(town.Max.Y-town.Min.Y-screen.Y)*(i/5)/3, screen.X, screen.Y)
		c.send(watchOf(`"minimap": true, "area": ` + area + `, "wide": ` + area))
		c.until("PeopleChanged")
		reading.Go(func() {
			for _, from, err := c.Reader(ctx); err == nil; _, from, err = c.Reader(ctx) {
				start := make([]byte, len(syncedStart))
				n, _ := io.ReadFull(from, start)
				rest, _ := io.Copy(io.Discard, from)
				read.Add(int64(n) + rest)
				if string(start) == syncedStart {
					syncs.Add(1)
				}
			}
		})
	}
	return func() (bytes, updates int64) {
		stop()
		reading.Wait()
		return read.Load() / int64(max(n, 1)), syncs.Load() / int64(max(n, 1))
	}
}

// measurement is a run of ticks, and what they cost.
type measurement struct {
	wall, busy     time.Duration
	bytes, updates int64 // for each subscriber
	ticks          protocol.Tick
}

func (a *measurement) add(b measurement) {
	*a = measurement{a.wall + b.wall, a.busy + b.busy, a.bytes + b.bytes, a.updates + b.updates, a.ticks + b.ticks}
}

func (a *measurement) perTick(d time.Duration) float64 { return d.Seconds() * 1000 / float64(a.ticks) }

// play serves a copy of a game for so many ticks.
func play(b *testing.B, game *sim.Game, speed protocol.Speed, ticks protocol.Tick, subscribers int32) measurement {
	game = must(sim.Restore(game.Record()))
	game.SetWorkers(2)
	for range protocol.TicksPerSecond { // which fills its caches
		game.Step()
	}
	town, first := protocol.Rect{Min: protocol.Tile{X: 1 << 20, Y: 1 << 20}}, game.Tick()
	for _, at := range game.FullReport().Buildings {
		town = protocol.Rect{Min: protocol.Tile{X: min(town.Min.X, at.X), Y: min(town.Min.Y, at.Y)}, Max: protocol.Tile{X: max(town.Max.X, at.X), Y: max(town.Max.Y, at.Y)}}
	}
	s := serve(b, game, ServerOptions{})
	defer s.stop()
	stop := addSubscribers(s, subscribers, town.Grow((town.Min.X-town.Max.X)/5)) // its corners are empty
	began, busy, last := time.Now(), s.game.Busy(), first
	s.game.SetSpeed(speed)
	for ; last < first+ticks; time.Sleep(50 * time.Millisecond) {
		s.withGame(func(g *sim.Game) { last = g.Tick() })
	}
	cost := measurement{wall: time.Since(began), busy: s.game.Busy() - busy, ticks: last - first}
	cost.bytes, cost.updates = stop()
	return cost
}

// BenchmarkSubscribers runs the same ticks with no subscribers and with twenty, turn
// about, at four times of a day. Flat out, a tick is the wall clock's time for it, so
// encoding and sending count too. At normal speed it is all the time that the
// runner's goroutine works.
func BenchmarkSubscribers(b *testing.B) {
	const twenty = 20
	for b.Loop() {
		var flat, paced [2]measurement
		var village measurement
		large, small := must(sim.New(sim.Setup{Seed: 1, People: 100_000})), must(sim.New(sim.Setup{Seed: 1, People: 10_000}))
		large.SetWorkers(2)
		for quarter := range 4 {
			for _, with := range []int{quarter % 2, 1 - quarter%2} {
				flat[with].add(play(b, large, protocol.FlatOut, protocol.TicksPerDay/4, int32(with*twenty)))
				paced[with].add(play(b, large, protocol.Normal, 10*protocol.TicksPerSecond, int32(with*twenty)))
			}
			village.add(play(b, small, protocol.Normal, 10*protocol.TicksPerSecond, twenty))
			for range protocol.TicksPerDay / 4 {
				large.Step()
				small.Step()
			}
		}
		b.ReportMetric(flat[0].perTick(flat[0].wall), "flat-out-ms")
		b.ReportMetric(flat[1].perTick(flat[1].wall)/flat[0].perTick(flat[0].wall), "flat-out-20/none")
		b.ReportMetric(paced[0].perTick(paced[0].busy), "normal-ms")
		b.ReportMetric(paced[1].perTick(paced[1].busy)/paced[0].perTick(paced[0].busy), "normal-20/none")
		b.ReportMetric(float64(flat[1].updates)/flat[1].wall.Seconds(), "flat-out-updates/s")
		b.ReportMetric(float64(paced[1].updates)/paced[1].wall.Seconds(), "normal-updates/s")
		b.ReportMetric(float64(paced[1].bytes)/paced[1].wall.Seconds()/1000, "kB/s-each")
		b.ReportMetric(float64(paced[1].bytes/paced[1].updates)/float64(village.bytes/village.updates), "update-100k/10k")
	}
}
