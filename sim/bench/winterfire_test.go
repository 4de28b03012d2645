package bench_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/bench"
	"hearthgrid/sim/protocol"
)

// tinderbox makes flames grow faster than buckets can put them out. Under the usual rules the town's
// people and fire stations would leave hardly any building alight.
const tinderbox = "[hazards.fire]\ngrows = 250\n"

// arson returns fires that cross the middle of a map in a day, on a front that is half as wide again as a ward.
func arson(middle protocol.Tile) (fires []protocol.Event) {
	const front, apart = 84, 7
	for tick := protocol.Tick(0); tick < protocol.TicksPerDay; tick += stint {
		x := middle.X + int32((tick-protocol.TicksPerDay/2)/stint)*apart
		for y := middle.Y - front/2; y < middle.Y+front/2; y += apart / 2 {
			fires = append(fires, protocol.Event{Tick: tick, Kind: protocol.Fire, At: protocol.Tile{X: x, Y: y}})
		}
	}
	return fires
}

func onFire(s *protocol.Snapshot) int32 {
	for _, alert := range s.Alerts {
		if alert.Kind == protocol.AlertFire {
			return alert.Count
		}
	}
	return 0
}

// newBurningTown makes the town of newFullTown in winter, with fires to come all through its first day.
func newBurningTown(b *testing.B, people int32, workers int) *sim.Game {
	middle := newTown(b, people, 1).Snapshots()(protocol.View{}).Terrain.Bounds().Centre()
	return newFullTown(b, sim.Setup{People: people, Rules: []byte(tinderbox), Season: "winter", Events: arson(middle)}, workers)
}

// BenchmarkEvenTicks times every tick of a day in the burning town, while its streets are edited.
func BenchmarkEvenTicks(b *testing.B) {
	withOneAndTwoWorkers(b, func(b *testing.B, workers int) {
		game := newBurningTown(b, 100_000, workers)
		day := bench.Town(game, bench.TownOptions{Ticks: protocol.TicksPerDay, Edits: true})
		b.ReportMetric(float64(day.P99Tick/day.MeanTick), "p99/mean")
		if burning := onFire(game.Snapshots()(protocol.View{})); day.Edits < 200 || burning == 0 {
			b.Errorf("%d edits were obeyed, and %d buildings are burning", day.Edits, burning)
		}
	})
}

// BenchmarkWinterFire times a day of 100,000 people under classic, and a winter's day under full in which
// a large fire burns throughout.
func BenchmarkWinterFire(b *testing.B) { withOneAndTwoWorkers(b, timeWinterFire) }

func timeWinterFire(b *testing.B, workers int) {
	const people, fewestBurning = 100_000, 100
	classic, full := newTown(b, people, workers), newBurningTown(b, people, workers)
	var alight, stints float64
	look := full.Snapshots()
	compareFirstDay(b, classic, full, func() {
		alight += float64(onFire(look(protocol.View{})))
		stints++
	})
	b.ReportMetric(alight/stints, "buildings-burning")
	if alive := full.Report().People.Alive; alight/stints < fewestBurning || alive < people {
		b.Errorf("not a working town with a large fire: %d people, and %.0f buildings burning", alive, alight/stints)
	}
}
