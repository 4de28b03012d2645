package sim

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// NeedReport sums up one need over everyone.
type NeedReport struct {
	Name  string            `json:"name"`
	Title string            `json:"title"`
	Mean  protocol.Permille `json:"mean"`
	Unmet int32             `json:"unmet"` // those who last found no way to meet it
}

func listNeeds(w *world.World) []NeedReport {
	list := []NeedReport{}
	for n := range w.Rules.NeedCount() {
		if !w.Settings.Feels[n] {
			continue
		}
		report := NeedReport{Name: w.Rules.Need(n).Name, Title: w.Rules.Need(n).Title}
		var levels int64
		for p, needs := range ecs.Query(w.Needs) {
			levels += int64(w.Level(p, n))
			if needs.Unmet.Has(n) {
				report.Unmet++
			}
		}
		report.Mean = protocol.Permille(levels / int64(max(w.Identities.Len(), 1)))
		list = append(list, report)
	}
	return list
}
