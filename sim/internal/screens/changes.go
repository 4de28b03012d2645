package screens

import (
	"fmt"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// changeRow is one way in which people come or go. Those who go count as negative.
type changeRow struct {
	title  string
	counts [annals.Ever + 1]int64 // by Span
	lead   protocol.Lead
}

// beginChanges lists arrivals and births, and each cause for which anyone has gone.
func beginChanges(d *draft) (survey, error) {
	over := func(name, title string, span annals.Span) column[*changeRow] {
		return figureColumn(name, title, protocol.NumberColumn, func(r *changeRow) int64 { return r.counts[span] },
			func(_ *changeRow, n int64) protocol.Cell { return signed(n, words.Number(n)) })
	}
	list, err := newTable(d, "ever", func(r *changeRow) protocol.Lead { return r.lead },
		textColumn("change", "Change", func(r *changeRow) protocol.Cell { return protocol.Cell{Text: r.title} }),
		over("day", "Last day", annals.LastDay), over("days", fmt.Sprintf("Last %d days", annals.DaysKept), annals.LastDays), over("ever", "Whole game", annals.Ever),
	)
	return survey{finish: func() {
		var net changeRow
		for _, r := range changesOf(d) {
			list.add(r)
			for span, n := range r.counts {
				net.counts[span] += n
			}
		}
		list.write()
		d.note(protocol.PlainTone, protocol.Lead{}, "In all: %+d in the last day, and %+d in the last %d days.", net.counts[annals.LastDay], net.counts[annals.LastDays], annals.DaysKept)
		if d.w.Ledger.Last.Cause == protocol.OK {
			d.note(protocol.GoodTone, protocol.Lead{}, "Nobody has died or left.")
		}
		d.noteAnnals("recent changes, arrivals and births are counted", d.annals.Accounts.Since())
	}}, err
}

func changesOf(d *draft) []*changeRow {
	w := d.w
	rows := []*changeRow{
		d.change("Arrived", annals.Key{Flow: annals.Arrived, By: annals.Nobody}, peopleBy("came", "arrived")),
		d.change("Born", annals.Key{Flow: annals.Born, By: annals.Nobody}, peopleBy("came", "born")),
	}
	// The ledger has everyone who has gone, even in a game that is older than its accounts.
	gone := func(title string, cause protocol.Reason, by int16, ever int32) {
		if ever == 0 {
			return
		}
		r := d.change(title, annals.Key{Flow: annals.Gone, Of: uint8(cause), By: by}, protocol.ScreenRequest{})
		r.counts = [...]int64{-r.counts[annals.LastDay], -r.counts[annals.LastDays], -int64(ever)}
		// Only a village hears of each natural death, and of each who leaves for a happier town.
		if len(title) <= protocol.LongestSearch && (w.IsVillage() || cause != protocol.OldAge && cause != protocol.Unhappy) {
			r.lead.Opens = protocol.ScreenRequest{Name: logScreen, Filter: annals.Deaths.String(), Search: title}
		}
		rows = append(rows, r)
	}
	for i, ever := range w.Ledger.Gone {
		if cause := world.FirstCause + protocol.Reason(i); cause != protocol.DiedOfNeed {
			gone(cause.Text(), cause, annals.Nobody, ever)
		}
	}
	for n := range w.Rules.NeedCount() {
		gone(protocol.Farewell{Cause: protocol.DiedOfNeed, Words: w.Rules.Need(n).Death}.Text(), protocol.DiedOfNeed, int16(n), w.Ledger.DiedOfNeeds[n])
	}
	return rows
}

// change returns the row of an account, which leads to where that last happened.
func (d *draft) change(title string, key annals.Key, opens protocol.ScreenRequest) *changeRow {
	r, accounts := &changeRow{title: title}, &d.annals.Accounts
	if a := accounts.Get(key); a != nil {
		r.lead = toTile(d.w, a.At)
		for span := range annals.Ever + 1 {
			r.counts[span] = accounts.Count(a, span)
		}
	}
	r.lead.Opens = opens
	return r
}
