package screens

import (
	"cmp"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// budgetRow is one line of income or spending.
type budgetRow struct {
	title       string
	lead        protocol.Lead
	count, each int64 // of the buildings that cost upkeep
	closed      int64
	daily       int64
}

var lineTitles = [protocol.LineCount]string{
	protocol.Taxes: "Taxes", protocol.Exports: "Exports", protocol.Contracts: "Contracts", protocol.Imports: "Imports", protocol.Works: "The monument",
}

// beginBudget lists the income and spending of a day, with the upkeep by kind of building.
func beginBudget(d *draft) (survey, error) {
	w := d.w
	if !w.Rules.Money.InUse() {
		return survey{}, treasury.ErrNoMoney
	}
	list, err := newTable(d, "daily", func(r *budgetRow) protocol.Lead { return r.lead },
		textColumn("line", "Line", func(r *budgetRow) protocol.Cell { return protocol.Cell{Text: r.title} }),
		countColumn("count", "Buildings", func(r *budgetRow) int64 { return r.count }).about("Those that cost upkeep. Any that you pause cost nothing."),
		countColumn("each", "Each", func(r *budgetRow) int64 { return r.each }),
		figureColumn("daily", "Coins in a day", protocol.NumberColumn, func(r *budgetRow) int64 { return r.daily }, func(r *budgetRow, n int64) protocol.Cell {
			if r.closed > 0 && n == 0 {
				return protocol.Cell{Text: "closed", Tone: protocol.BadTone}
			}
			return signed(n, words.Number(n))
		}).about("Taxes and upkeep as they are now, and the rest as a mean of the last three days."),
	)
	upkeep := make([]budgetRow, len(w.Rules.Kinds))
	var posts, monuments, employers group
	return survey{placeWork: 6, place: func(place world.Place) {
		b := w.Buildings.Get(place)
		if b == nil {
			return
		}
		if cost := int64(treasury.UpkeepOf(w, place)); cost > 0 {
			r := &upkeep[b.Kind]
			r.lead, r.count, r.each = toPlace(w, place), r.count+1, cost
			r.closed, r.daily = r.closed+oneIf(b.Unfunded), r.daily-cost*oneIf(!b.Unfunded)
		}
		if kind := w.KindOf(place); kind.Trades {
			posts.addPlace(w, place, oneIf(w.Finished(place)))
		} else if kind.Stages > 0 {
			monuments.addPlace(w, place, oneIf(!w.Finished(place)))
		}
		if staff := len(w.Jobs.At(place)); staff > 0 {
			employers.addPlace(w, place, int64(staff))
		}
	}, finish: func() {
		leads := [protocol.LineCount]protocol.Lead{
			protocol.Taxes:     opening(employers.lead, protocol.ScreenRequest{Name: jobsScreen, Sort: "filled"}),
			protocol.Exports:   opening(posts.lead, protocol.ScreenRequest{Name: goodsScreen, Filter: lastDaysFilter, Sort: "sold"}),
			protocol.Imports:   opening(posts.lead, protocol.ScreenRequest{Name: goodsScreen, Filter: lastDaysFilter, Sort: "bought"}),
			protocol.Contracts: opening(posts.lead, protocol.ScreenRequest{Name: logScreen, Search: "contract"}),
			protocol.Works:     monuments.lead,
		}
		for line, daily := range treasury.Budget(w, 0).Daily {
			if title := lineTitles[line]; title != "" && (daily != 0 || protocol.Line(line) != protocol.Works) {
				list.add(&budgetRow{title: title, lead: leads[line], daily: int64(daily)})
			}
		}
		for id := range upkeep {
			if r, kind := &upkeep[id], &w.Rules.Kinds[id]; r.count > 0 {
				r.title, r.lead.Opens = "Upkeep: "+kind.Noun(), buildingsBy("kind", kind.Name)
				list.add(r)
			}
		}
		list.write()
	}}, cmp.Or(d.noSubject(), err)
}
