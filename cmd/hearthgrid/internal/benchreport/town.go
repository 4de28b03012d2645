package benchreport

import (
	"fmt"
	"strings"

	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/sim/bench"
)

// Town is the result of bench town.
type Town struct {
	Workers int `json:"workers"`
	bench.TownResult
}

// Text returns the result as tab-separated tables.
func (r Town) Text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "people\t%d at the start, %d at the end; %d died, %d left\n", r.People, r.Alive, r.Died, r.Left)
	fmt.Fprintf(&b, "ticks\t%d\nworkers\t%d\nhash\t%s\n", r.Ticks, r.Workers, r.Hash)
	fmt.Fprintf(&b, "walking\t%.1f%% on average, in %d trips\n", 100*r.WalkingShare, r.Trips)
	fmt.Fprintf(&b, "meals\t%d; %d people had none\nedits\t%d\n", r.Meals, r.Unfed, r.Edits)
	fmt.Fprintf(&b, "mean tick\t%.3f ms, %.3f of the budget\n", r.MeanTick, r.MeanBudget)
	fmt.Fprintf(&b, "p99 tick\t%.3f ms, %.3f of the budget\nworst tick\t%.3f ms\n", r.P99Tick, r.P99Budget, r.WorstTick)
	fmt.Fprintf(&b, "allocations\t%.2f a tick\npeak memory\t%d MB\n", r.AllocationsPerTick, r.PeakMemory/1e6)
	output.Table(&b, "system\tms a tick", r.Systems, func(s bench.SystemCost) string { return fmt.Sprintf("%s\t%.3f", s.Name, s.Mean) })
	return b.String()
}
