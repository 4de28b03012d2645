package sim_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"hearthgrid/sim"
)

// weighing is a game's live heap after so many days, in kilobytes.
type weighing struct {
	day, people, gone     int32
	checkpoints           int
	ofGame, ofCheckpoints float64
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only ages what is in a sync.Pool
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1000
}

// weigh takes the checkpoints' share to be what a copy of them adds to the heap.
func weigh(s *story, empty float64) weighing {
	store, count := s.CopyCheckpoints()
	withCopy := liveHeap()
	runtime.KeepAlive(store)
	heap := liveHeap()
	people := s.look().People
	return weighing{
		day: int32(s.Tick() / day), people: people.Alive, gone: people.Died + people.Left,
		checkpoints: count, ofGame: heap - empty - (withCopy - heap), ofCheckpoints: withCopy - heap,
	}
}

// soak plays from the camp for a hundred days under the invariants, and weighs the
// game after each quarter. The mayor plays while the town has fewer people than enough.
func soak(b *testing.B, name string, enough func(days int32) int32) (quarters [4]weighing) {
	empty := liveHeap()
	s := (&stage{sim.Setup{Seed: 1}}).begin(b)
	for i := range quarters {
		for range 25 * day / (10 * second) {
			s.SetMayor(s.look().People.Alive < enough(int32(s.Tick()/day)))
			s.run(10 * second)
			s.Checkpoint()
		}
		quarters[i] = weigh(s, empty)
	}
	if err := s.Check(); err != nil {
		b.Fatal(err)
	}
	var table strings.Builder
	for _, w := range quarters {
		fmt.Fprintf(&table, "\n%s, day %3d: %4d people, %4d gone, %5.0f kB; and %3d checkpoints, %5.0f kB",
			name, w.day, w.people, w.gone, w.ofGame, w.checkpoints, w.ofCheckpoints)
	}
	b.Log(table.String())
	return quarters
}

// BenchmarkSoak shows that memory follows the population and not the clock. One town
// grows for a hundred days. Its twin stops at about 420 people, who go on being born
// and dying. Each ratio compares day 100 with day 25, leaving out the checkpoints,
// which have limits of their own. The twin's heap should stay within a tenth.
func BenchmarkSoak(b *testing.B) {
	const peopleADay, steadyPeople = 15, 300
	for b.Loop() {
		growing := soak(b, "growing", func(days int32) int32 { return peopleADay * days })
		steady := soak(b, "steady", func(days int32) int32 { return min(peopleADay*days, steadyPeople) })
		for name, town := range map[string][4]weighing{"growing": growing, "steady": steady} {
			first, last := town[0], town[len(town)-1]
			b.ReportMetric(float64(last.people)/float64(first.people), name+"-people-ratio")
			b.ReportMetric(last.ofGame/first.ofGame, name+"-heap-ratio")
			b.ReportMetric(last.ofCheckpoints/1000, name+"-checkpoints-MB")
		}
		first, last := growing[0], growing[len(growing)-1]
		b.ReportMetric((last.ofGame-first.ofGame)/float64(last.people-first.people), "kB/added-person")
	}
}
