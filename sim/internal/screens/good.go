package screens

import (
	"cmp"
	"math"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// flowRow is one account of a good. What goes out counts as negative.
type flowRow struct {
	annals.Account
	amount int64
}

// flowWords has, for each flow of goods, what happens and who does it when that is no kind of building.
var flowWords = map[annals.Flow]struct{ how, who string }{
	annals.Made: {"Made", ""}, annals.Salvaged: {"Salvaged", "Cleared ground"}, annals.Bought: {"Bought", "Caravans"},
	annals.Eaten: {"Eaten", "People"}, annals.Needed: {"Used for ", "People"}, annals.Equipped: {"Worn out", "Workers"},
	annals.Worked: {"Worked", ""}, annals.Fuelled: {"Burnt as fuel", ""}, annals.Served: {"Served", ""}, annals.Built: {"Built with", ""},
	annals.Spoilt: {"Spoilt", "Piles on the ground"}, annals.Burnt: {"Lost in a fire", "Piles on the ground"}, annals.Sold: {"Sold", "Caravans"},
}

// kind returns the kind of building that the account is kept for, or nil.
func (r *flowRow) kind(all *rules.Rules) *rules.Kind {
	if r.By == annals.Nobody || r.Flow == annals.Needed {
		return nil
	}
	return &all.Kinds[r.By]
}

func (r *flowRow) who(all *rules.Rules) string {
	switch kind := r.kind(all); {
	case kind == nil, r.Flow == annals.Bought, r.Flow == annals.Sold:
		return flowWords[r.Flow].who
	case r.Flow == annals.Built:
		return "Construction: " + kind.Noun()
	default:
		return kind.Title
	}
}

func (r *flowRow) how(all *rules.Rules) protocol.Cell {
	cell := protocol.Cell{Text: flowWords[r.Flow].how}
	if r.Flow == annals.Needed {
		cell.Text += uncapitalised(all.Need(protocol.Need(r.By)).Title)
	}
	if headingOf(r.Flow) == spoilt {
		cell.Tone = protocol.BadTone
	}
	return cell
}

// rank puts what comes in before what goes out, and the largest of each first.
func (r *flowRow) rank() sortKey {
	if r.amount > 0 {
		return sortKey{number: r.amount}
	}
	return sortKey{number: math.MinInt64 - r.amount}
}

// beginGood lists who makes and uses one good, below the links of its chain.
func beginGood(d *draft, span annals.Span) (survey, error) {
	w, chains := d.w, newSupplies(d.w)
	g, goodErr := w.Rules.GoodNamed(d.Request.Subject)
	d.Title = w.Rules.Goods[g].Label()
	var in, out int64
	share := func(r *flowRow) int64 {
		if r.amount > 0 {
			return int64(shareOf(r.amount, in))
		}
		return int64(shareOf(-r.amount, out))
	}
	list, err := newTable(d, "amount", func(r *flowRow) protocol.Lead {
		lead := toTile(w, r.At)
		if kind := r.kind(w.Rules); kind != nil && kind.Shape != protocol.ShapeTile { // A finished tile is only ground.
			lead.Opens = buildingsBy("kind", kind.Name)
		}
		return lead
	},
		textColumn("who", "By whom", func(r *flowRow) protocol.Cell { return protocol.Cell{Text: r.who(w.Rules)} }),
		textColumn("how", "How", func(r *flowRow) protocol.Cell { return r.how(w.Rules) }),
		figureColumn("amount", "Amount", protocol.NumberColumn, func(r *flowRow) int64 { return r.amount },
			func(_ *flowRow, n int64) protocol.Cell { return signed(n, words.Number(n)) }).sortedBy((*flowRow).rank),
		figureColumn("share", "Share", protocol.BarColumn, share, func(r *flowRow, n int64) protocol.Cell {
			return percentCell(protocol.Permille(n), signed(r.amount, "").Tone)
		}).about("Of all that came in, or of all that went out."),
	)
	s := chains.survey()
	s.finishWork = chainWork * work(w.Buildings.Len())
	s.finish = func() {
		var rows []*flowRow
		accounts := &d.annals.Accounts
		for _, a := range accounts.All() {
			switch n := accounts.Count(&a, span); {
			case !a.Flow.OfGoods() || a.Of != uint8(g) || n == 0:
			case a.Flow.Adds():
				rows, in = append(rows, &flowRow{a, n}), in+n
			default:
				rows, out = append(rows, &flowRow{a, -n}), out+n
			}
		}
		for _, r := range rows {
			list.add(r)
		}
		list.write()
		supply := &chains.of[g]
		d.note(protocol.PlainTone, opening(supply.holders.lead, buildingsBy("holding", w.Rules.Goods[g].Name)),
			"%s came in, and %s went out. There is %s in stock.", words.Number(in), words.Number(out), words.Number(supply.stock))
		chains.noteChain(d, g)
		d.noteAnnals("goods are counted", accounts.Since())
	}
	return s, cmp.Or(goodErr, err)
}
