package output

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hearthgrid/sim"
)

// ReportText returns a report as tab-separated tables.
func ReportText(r sim.Report) string {
	var b strings.Builder
	p := r.People
	fmt.Fprintf(&b, "format version\t%d\nruleset\t%s\ntick\t%d (day %d)\nhash\t%s\n", r.FormatVersion, r.Ruleset, r.Tick, r.Tick.Day(), r.Hash)
	fmt.Fprintf(&b, "people\t%d alive, %d died, %d left, %d homeless, %d employed, %d hungry, %d walking\n",
		p.Alive, p.Died, p.Left, p.Homeless, p.Employed, p.Hungry, p.Walking)
	fmt.Fprintf(&b, "meals\t%d\nsites\t%d\npower\t%d supplied of %d\n", p.Meals, r.Sites, r.Power.Supplied, r.Power.Capacity)
	if r.GameOver {
		b.WriteString("game over\tnobody is left\n")
	}
	b.WriteString("\ngood\ttotal\tproduced\tconsumed\n")
	for _, name := range slices.Sorted(maps.Keys(r.Goods)) {
		g := r.Goods[name]
		fmt.Fprintf(&b, "%s\t%d\t%d\t%d\n", name, g.Total, g.Produced, g.Consumed)
	}
	Table(&b, "refused\ttick\treason", r.Rejected, func(x sim.Rejection) string {
		return fmt.Sprintf("%s\t%d\t%s", x.Do, x.Tick, x.Reason)
	})
	Table(&b, "building\tat\tstate\tresidents\tworkers\tstatus\tstock", r.Buildings, func(x sim.BuildingReport) string {
		return fmt.Sprintf("%s\t%d,%d\t%s\t%d\t%d\t%s\t%s", x.Kind, x.X, x.Y, x.State, x.Residents, x.Workers, x.Why, listed(x.Stock))
	})
	Table(&b, "person\tid\tat\tage\tactivity\tstatus\tload", r.Persons, func(x sim.PersonReport) string {
		return fmt.Sprintf("%s\t%d\t%d,%d\t%d\t%s\t%s\t%s", x.Name, x.ID, x.X, x.Y, x.Age, x.Activity, x.Status, listed(x.Load))
	})
	Table(&b, "pile at\tstock", r.Piles, func(x sim.PileReport) string { return fmt.Sprintf("%d,%d\t%s", x.X, x.Y, listed(x.Stock)) })
	return b.String()
}

func listed(stock sim.Stock) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(stock)) {
		if stock[name] > 0 {
			parts = append(parts, fmt.Sprint(stock[name], " ", name))
		}
	}
	return strings.Join(parts, ", ")
}
