package output

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// none fills a cell that has nothing to say, so that the cells after it keep their positions.
const none = "-"

// ReportText returns a report as tab-separated tables. Scripts read them by position, so a new
// column goes at the end of its table, and a new line of the summary below the released ones.
func ReportText(r sim.Report) string {
	var b strings.Builder
	p := r.People
	fmt.Fprintf(&b, "format version\t%d\ntick\t%d (day %d)\nhash\t%s\n", r.FormatVersion, r.Tick, r.Tick.Day(), r.Hash)
	fmt.Fprintf(&b, "people\t%d alive, %d died, %d left, %d homeless, %d employed, %d hungry, %d walking\n",
		p.Alive, p.Died, p.Left, p.Homeless, p.Employed, p.Hungry, p.Walking)
	fmt.Fprintf(&b, "meals\t%d\nsites\t%d\npower\t%d supplied of %d\n", p.Meals, r.Sites, r.Power.Supplied, r.Power.Capacity)
	if r.GameOver {
		b.WriteString("game over\tnobody is left\n")
	}
	fmt.Fprintf(&b, "ruleset\t%s\ncommands\t%d\n", r.Ruleset, r.Commands)
	if r.Calendar.Year > 0 {
		fmt.Fprintf(&b, "season\t%s of year %d\n", r.Calendar.Season, r.Calendar.Year)
	}
	writeTown(&b, &r)
	if p.Sick > 0 {
		fmt.Fprintf(&b, "sick\t%d\n", p.Sick)
	}
	if p.Died > 0 {
		fmt.Fprintf(&b, "deaths\t%s\n", listed(r.Deaths))
	}
	if p.Left > 0 {
		fmt.Fprintf(&b, "departures\t%s\n", departuresText(r.Departures))
	}
	for _, mod := range r.Mods {
		// A save may come from anywhere, so the words are quoted.
		fmt.Fprintf(&b, "mod\t%q\n", strings.TrimSpace(mod.Name+" "+mod.Version))
	}
	b.WriteString("\ngood\ttotal\tproduced\tconsumed\n")
	for _, name := range slices.Sorted(maps.Keys(r.Goods)) {
		g := r.Goods[name]
		fmt.Fprintf(&b, "%s\t%d\t%d\t%d\n", name, g.Total, g.Produced, g.Consumed)
	}
	if r.RejectedUnlisted > 0 {
		fmt.Fprintf(&b, "\nThe first %d refused commands are not listed, as the history has been thinned.\n", r.RejectedUnlisted)
	}
	Table(&b, "refused\ttick\treason", r.Rejected, func(x sim.Rejection) string {
		return fmt.Sprintf("%s\t%d\t%s", x.Do, x.Tick, x.Reason)
	})
	Table(&b, "hazard\ttick\tat\tover\tstruck\tlost", r.Events, func(x sim.EventReport) string {
		return fmt.Sprintf("%s\t%d\t%d,%d\t%t\t%d\t%d", x.Kind, x.Tick, x.X, x.Y, x.Over, x.Struck, x.Lost)
	})
	// The map comes before the lists, so that it does not push them off the screen.
	Table(&b, "ground", r.Ground, func(row string) string { return row })
	Table(&b, "building\tat\tstate\tresidents\tworkers\tstatus\tstock\tid", r.Buildings, func(x sim.BuildingReport) string {
		return fmt.Sprintf("%s\t%d,%d\t%s\t%d\t%d\t%s\t%s\t%d", x.Kind, x.X, x.Y, x.State, x.Residents, x.Workers, x.Why, cmp.Or(listed(x.Stock), none), x.ID)
	})
	Table(&b, "person\tid\tat\tage\tactivity\tstatus\tload\thome\tjob\tneeds", r.Persons, func(x sim.PersonReport) string {
		return fmt.Sprintf("%s\t%d\t%d,%d\t%d\t%s\t%s\t%s\t%s\t%s\t%s", plain(x.Name), x.ID, x.X, x.Y, x.Age, x.Activity, x.Status,
			cmp.Or(listed(x.Load), none), idText(x.Home), idText(x.Job), listed(x.Needs))
	})
	Table(&b, "need\ttitle\tmean\tunmet", r.Needs, func(x sim.NeedReport) string {
		return fmt.Sprintf("%s\t%s\t%d\t%d", x.Name, plain(x.Title), x.Mean, x.Unmet)
	})
	Table(&b, "pile at\tstock", r.Piles, func(x sim.PileReport) string { return fmt.Sprintf("%d,%d\t%s", x.X, x.Y, listed(x.Stock)) })
	return b.String()
}

// departuresText is listed, with a hint for the one code that does not explain itself.
func departuresText(departures map[string]int32) string {
	miserable := protocol.Miserable.String()
	return strings.Replace(listed(departures), miserable, miserable+" (a need long unmet, or no home)", 1)
}

// writeTown adds those of the town's figures that its rules have.
func writeTown(b *strings.Builder, r *sim.Report) {
	fmt.Fprintf(b, "town\t%s\n", plain(r.Name))
	if r.Rank != "" {
		fmt.Fprintf(b, "rank\t%s\n", r.Rank)
	}
	if r.People.Happiness > 0 {
		fmt.Fprintf(b, "happiness\t%d of %d\nuseful jobs\t%d of %d\n", r.People.Happiness, protocol.Full, r.People.Useful, r.People.Employed)
	}
	if budget := r.Budget; r.Money > 0 || budget != (sim.BudgetReport{}) {
		fmt.Fprintf(b, "money\t%d, with tax at %d%%\nincome\t%d taxes, %d exports, %d contracts\nspending\t%d upkeep, %d imports, %d works\n",
			r.Money, budget.TaxPercent, budget.Taxes, budget.Exports, budget.Contracts, budget.Upkeep, budget.Imports, budget.Works)
	}
	if r.Goal != protocol.Open.String() {
		fmt.Fprintf(b, "goal\t%s\n", r.Goal)
	}
}

// plain returns a typed name as it is, or quoted if it has a character that a terminal would act on and
// not show, such as one that turns the rest of the line round.
func plain(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.QuoteToGraphic(name)
	}
	return name
}

func idText(id protocol.BuildingID) string {
	if id == 0 {
		return none
	}
	return fmt.Sprint(id)
}

// listed names the amounts that are above zero.
func listed[Amount ~int32](amounts map[string]Amount) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(amounts)) {
		if amounts[name] > 0 {
			parts = append(parts, fmt.Sprint(amounts[name], " ", name))
		}
	}
	return strings.Join(parts, ", ")
}
