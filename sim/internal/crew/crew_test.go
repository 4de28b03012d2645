package crew_test

import (
	"testing"

	"hearthgrid/sim/internal/crew"
)

func TestAnyNumberOfWorkersVisitEachSlotOnceAndReportInOrder(t *testing.T) {
	for _, workers := range []int{0, 1, 2, 7, 100} {
		pool, visits := &crew.Crew{}, make([]int, 20*crew.SliceSize)
		pool.SetSize(workers)
		pass := crew.NewPass(func(s crew.Slice, every7th []int) []int {
			for slot := s.From; slot < s.To; slot++ {
				visits[slot]++
				if slot%7 == 0 && s.Worker < pool.Size() {
					every7th = append(every7th, slot)
				}
			}
			return every7th
		})
		for slots := 0; slots <= len(visits); slots += 97 {
			clear(visits)
			pass.Run(pool, slots)
			next := 0
			for slot := range pass.Intents() {
				if *slot != next {
					t.Fatalf("%d workers, %d slots: got the intent of %d, want that of %d", workers, slots, *slot, next)
				}
				next += 7
			}
			for slot, n := range visits {
				if (n == 1) != (slot < slots) || n > 1 || next < slots {
					t.Fatalf("%d workers, %d slots: slot %d was visited %d times, and the intents ended at %d", workers, slots, slot, n, next)
				}
			}
		}
	}
}
