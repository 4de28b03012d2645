package sim

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// warnOfUnhappiness says what will drive people away under new rules, if anything will.
func warnOfUnhappiness(w *world.World) []string {
	const mostCosts, perPercent = 4, 10
	prospect := society.ProspectOf(w)
	if prospect.Unhappy == 0 || !w.Settings.Newcomers {
		return nil
	}
	var costs []string
	for _, cost := range prospect.Costs[:min(len(prospect.Costs), mostCosts)] {
		costs = append(costs, fmt.Sprintf("“%s” (%d%%)", cost.Title, (cost.Points+perPercent-1)/perPercent))
	}
	warning := fmt.Sprintf("Warning: as the town stands, happiness will settle at about %d%%. Of its people, %s will be below %d%%, and may leave.",
		prospect.Mean/perPercent, words.Number(prospect.Unhappy), w.Rules.Migration.LeaveBelow/perPercent)
	return append([]string{warning}, sentenceAbout("What takes most from happiness: %s.", costs)...)
}

// warnOfMissingServices names each new need that takes a service which the town does not have.
func warnOfMissingServices(w *world.World, m *world.Migration) (warnings []string) {
	var served world.NeedSet
	for place := range ecs.Query(w.Buildings) {
		if w.Finished(place) && w.SeatsAt(place) > 0 {
			served.Put(w.KindOf(place).Serves, true)
		}
	}
	for n := protocol.NeedCount; n < w.Rules.NeedCount(); n++ {
		need := w.Rules.Need(n)
		if need.MetBy != rules.ByService || !w.Settings.Feels[n] || served.Has(n) || slices.Contains(m.Needs, int(n)) {
			continue
		}
		var services []string
		for i := range w.Rules.Kinds {
			if kind := &w.Rules.Kinds[i]; kind.Serves == n {
				services = append(services, kind.Noun())
			}
		}
		warning := "Warning: nothing in the town meets the need " + need.Name
		if len(services) > 0 {
			warning += " until it has " + words.WithArticle(strings.Join(services, " or "))
		}
		warnings = append(warnings, warning+".")
	}
	return warnings
}
