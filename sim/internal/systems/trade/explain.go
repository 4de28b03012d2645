package trade

import (
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Status marks the posts to which no caravan can come.
func Status(w *world.World) {
	for post := range w.Offering(world.Market).Around(spatial.Query{}) {
		if b, c := w.Buildings.At(post), caravanOf(w, post); c != nil && c.Leg == barred && b.Status.Reason == protocol.OK {
			b.Status.Reason = protocol.NoWayIn
		}
	}
}

// Summary returns how things stand with the caravans.
func Summary(w *world.World) protocol.Trade {
	c := &markets.In(w).Contract
	summary := protocol.Trade{
		Posts:    int32(w.Offering(world.Market).Len()),
		Contract: protocol.Contract{Good: c.Good, Amount: c.Amount, Ready: c.ready(w), Reward: c.Reward, Forfeit: c.forfeit(w), Deadline: c.Deadline, Accepted: c.Accepted},
	}
	for _, caravan := range *caravans.In(w) {
		summary.Coming = summary.Coming || caravan.Leg == coming || caravan.Leg == dealing
		if caravan.Leg == away && (summary.Next == 0 || caravan.Until < summary.Next) {
			summary.Next = caravan.Until
		}
	}
	return summary
}

// AppendCaravans appends those that are in an area.
func AppendCaravans(seen []protocol.Caravan, w *world.World, area protocol.Rect) []protocol.Caravan {
	all := *caravans.In(w)
	for i := range all {
		if position := &all[i].Position; all[i].onMap() && area.Contains(position.Tile) {
			seen = append(seen, protocol.Caravan{Previous: position.Point(w.Tick - 1), Position: position.Point(w.Tick), Facing: position.Heading.Facing(), Walking: position.Stride > 0})
		}
	}
	return seen
}

// AppendRows appends where a trading post's caravan is, and whether it has anything to do there.
func AppendRows(rows []protocol.Row, w *world.World, post world.Place) []protocol.Row {
	if !w.Offers(post, world.Market) {
		return rows
	}
	if m := markets.In(w); m.ForSale == (world.GoodSet{}) && m.BuyBelow == (protocol.Amounts{}) {
		rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: "No standing orders: set what to buy and sell under Trade", Tone: protocol.NotableTone})
	}
	c := caravanOf(w, post)
	if c == nil || c.Leg == barred {
		return rows
	}
	row := protocol.Row{Section: protocol.ConditionSection, Icon: "icon_trade", Label: "Its caravan"}
	row.Text = [...]string{away: "sets out in " + world.Days(max(c.Until-w.Tick, 0)), coming: "is on its way", dealing: "is dealing", going: "is leaving"}[c.Leg]
	return append(rows, row)
}

// DailyImports returns how much of a good its standing order could bring in a day. It reckons on one caravan
// a day at each post, and on the day's income with a third of the treasury.
func DailyImports(w *world.World, g protocol.GoodID) int64 {
	wanted := int64(markets.In(w).BuyBelow[g])
	if wanted == 0 || !w.Rules.IsTraded(g) {
		return 0
	}
	var room int64
	for post := range w.Offering(world.Market).Around(spatial.Query{}) {
		if w.Buildings.At(post).Status.Reason == protocol.OK {
			room += int64(w.Capacity(post, g))
		}
	}
	budget := treasury.Budget(w, 0)
	means := budget.Money/3 + budget.Daily[protocol.Taxes] + budget.Daily[protocol.Exports]
	return min(wanted, room, int64(means)*100/int64(buyingPrice(w, g)))
}
