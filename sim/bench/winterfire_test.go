package bench_test

import (
	"fmt"
	"testing"
	"time"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// stint is how long one game runs before the other has its turn. Taking turns gives both the same
// share of whatever else the machine is doing.
const stint = 10 * protocol.TicksPerSecond

// tinderbox makes flames grow faster than buckets can put them out. Under the usual rules the town's
// people and fire stations would leave hardly any building alight.
const tinderbox = "[hazards.fire]\ngrows = 250\n"

// arson returns fires that cross the middle of a map in a day, on a front that is as wide as a ward.
func arson(middle protocol.Tile) (fires []protocol.Event) {
	const front, apart = 56, 7
	for tick := protocol.Tick(0); tick < protocol.TicksPerDay; tick += stint {
		x := middle.X + int32((tick-protocol.TicksPerDay/2)/stint)*apart
		for y := middle.Y - front/2; y < middle.Y+front/2; y += apart / 2 {
			fires = append(fires, protocol.Event{Tick: tick, Kind: protocol.Fire, At: protocol.Tile{X: x, Y: y}})
		}
	}
	return fires
}

func timeStint(game *sim.Game) time.Duration {
	began := time.Now()
	for range stint {
		game.Step()
	}
	return time.Since(began)
}

func onFire(s *protocol.Snapshot) int32 {
	for _, alert := range s.Alerts {
		if alert.Kind == protocol.AlertFire {
			return alert.Count
		}
	}
	return 0
}

// BenchmarkWinterFire times a day of 100,000 people under classic, and a winter's day under full in which
// a large fire burns throughout. The target for full/classic is 1.3.
func BenchmarkWinterFire(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprint("workers=", workers), func(b *testing.B) {
			for b.Loop() {
				timeWinterFire(b, workers)
			}
		})
	}
}

func timeWinterFire(b *testing.B, workers int) {
	const people, fewestBurning = 100_000, 100
	classic := newTown(b, people, workers)
	fires := arson(classic.Snapshots()(protocol.View{}).Terrain.Bounds().Centre())
	full, err := sim.New(sim.Setup{Seed: 1, People: people, Ruleset: ruleset.Full, Rules: []byte(tinderbox), Season: "winter", Events: fires})
	if err != nil {
		b.Fatal(err)
	}
	full.SetWorkers(workers)
	var plain, burning time.Duration
	var alight, stints float64
	for look := full.Snapshots(); full.Tick() < protocol.TicksPerDay; stints++ {
		plain += timeStint(classic)
		burning += timeStint(full)
		alight += float64(onFire(look(protocol.View{})))
	}
	b.ReportMetric(float64(burning)/float64(plain), "full/classic")
	b.ReportMetric(alight/stints, "buildings-burning")
	if alive := full.Report().People.Alive; alight/stints < fewestBurning || alive < people {
		b.Errorf("not a working town with a large fire: %d people, and %.0f buildings burning", alive, alight/stints)
	}
}
