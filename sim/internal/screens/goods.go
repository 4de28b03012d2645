package screens

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// lastDaysFilter is the filter of goods for annals.LastDays.
const lastDaysFilter = "days"

// heading is a column of the goods, under which several flows are summed.
type heading uint8

const (
	made heading = iota
	bought
	used
	spoilt
	sold
	headingCount
)

func headingOf(flow annals.Flow) heading {
	switch flow {
	case annals.Made, annals.Salvaged:
		return made
	case annals.Bought:
		return bought
	case annals.Spoilt, annals.Burnt:
		return spoilt
	case annals.Sold:
		return sold
	default:
		return used
	}
}

// beginGoods lists the goods, or with one as its subject, who makes and uses that.
func beginGoods(d *draft) (survey, error) {
	span, err := offerFilters(d,
		filter[annals.Span]{"day", "Last day", annals.LastDay},
		filter[annals.Span]{lastDaysFilter, fmt.Sprintf("Last %d days", annals.DaysKept), annals.LastDays},
		filter[annals.Span]{"ever", "Whole game", annals.Ever},
	)
	begin := beginAllGoods
	if d.Request.Subject != "" {
		begin = beginGood
	}
	s, beginErr := begin(d, span)
	return s, cmp.Or(err, beginErr)
}

type goodRow struct {
	good   protocol.GoodID
	sums   [headingCount]int64
	holdUp holdUp
}

func beginAllGoods(d *draft, span annals.Span) (survey, error) {
	w, chains := d.w, newSupplies(d.w)
	sum := func(name, title string, h heading) column[*goodRow] {
		return countColumn(name, title, func(r *goodRow) int64 { return r.sums[h] })
	}
	columns := []column[*goodRow]{
		textColumn("good", "Good", func(r *goodRow) protocol.Cell {
			return protocol.Cell{Text: w.Rules.Goods[r.good].Label(), Icon: "good_" + w.Rules.Goods[r.good].Name}
		}).sortedBy(func(r *goodRow) sortKey { return sortKey{number: int64(r.good)} }),
		countColumn("stock", "Stock", func(r *goodRow) int64 { return chains.of[r.good].stock }).about("What there is now, everywhere but on building sites."),
		sum("made", "Made", made), sum("used", "Used", used).about("Eaten, worked, burnt as fuel, served or built with."),
	}
	spoilsInHazard := slices.ContainsFunc(w.Rules.Hazards.Added(), func(h rules.Weather) bool { return len(h.NamedSpoils) > 0 })
	if w.Rules.Hazards.Has(protocol.Fire) || spoilsInHazard || slices.ContainsFunc(w.Rules.Goods, func(g rules.Good) bool { return g.Spoils > 0 }) {
		columns = append(columns, sum("spoilt", "Spoilt", spoilt).toned(protocol.BadTone).about("Rotted, or lost in a fire."))
	}
	if isAnyTraded(w.Rules) {
		columns = append(columns, sum("bought", "Bought", bought), sum("sold", "Sold", sold))
	}
	columns = append(columns, textColumn("state", "Its chain", func(r *goodRow) protocol.Cell { return r.holdUp.Cell }).worstFirst().
		about("Where it is held up just now, if it is. Show leads there."))
	list, err := newTable(d, "good", func(r *goodRow) protocol.Lead {
		return opening(r.holdUp.lead, protocol.ScreenRequest{Name: goodsScreen, Subject: w.Rules.Goods[r.good].Name, Filter: d.Request.Filter})
	}, columns...)
	s := chains.survey()
	s.finish = func() {
		rows, accounts := make([]goodRow, w.Rules.GoodCount()), &d.annals.Accounts
		for i := range accounts.All() {
			if a := &accounts.All()[i]; a.Flow.OfGoods() {
				rows[a.Of].sums[headingOf(a.Flow)] += accounts.Count(a, span)
			}
		}
		for g := range w.Rules.GoodCount() {
			rows[g].good, rows[g].holdUp = g, chains.holdUpOf(g)
			list.add(&rows[g])
		}
		list.write()
		d.noteAnnals("goods are counted", accounts.Since())
	}
	return s, err
}

func isAnyTraded(r *rules.Rules) bool {
	for g := range r.GoodCount() {
		if r.IsTraded(g) {
			return true
		}
	}
	return false
}
