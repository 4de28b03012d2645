package panels

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) hasTrade() bool {
	return h.hasMoney() && slices.ContainsFunc(h.catalog.Goods, func(good protocol.Good) bool { return good.Price > 0 })
}

// caravanNews says when the next caravan comes, or what it takes for any to.
func caravanNews(s *protocol.Snapshot, catalog *protocol.Catalog) ui.Line {
	switch trade := &s.Stats.Trade; {
	case trade.Posts == 0:
		post := slices.IndexFunc(catalog.Kinds, func(kind protocol.Kind) bool { return kind.Trades && !kind.Hidden })
		if post < 0 {
			return title("Caravans come only to a trading post, and these rules have none to order.")
		}
		if catalog.Kinds[post].Rank > s.Stats.Standing.Rank {
			return title("Caravans come only to a trading post, which unlocks at the rank of " + strings.ToLower(catalog.Ranks[catalog.Kinds[post].Rank].Title) + ".")
		}
		return title("Caravans come only to a trading post. Order one.")
	case trade.Coming:
		return ui.Line{Text: "A caravan is on its way.", Colour: ui.Good}
	case trade.Next > s.Tick:
		return ui.Line{Text: "The next caravan sets out in " + guide.Span(trade.Next-s.Tick) + "."}
	default:
		return ui.Line{Text: "Another caravan will set out once the last has left."}
	}
}

// These are where the columns of the table of goods end, from the left of the sheet.
const (
	stockEnd     = 122
	usualEnd     = 166
	buyingEnd    = 240
	buyOrderEnd  = 338
	sellingEnd   = 410
	sellOrderEnd = 508

	orderWidth     = 90
	tradeRowHeight = 20
)

func (h *HUD) tradeRows(column *ui.Column) {
	news := caravanNews(h.s, h.catalog)
	news.Icon = h.art.Icon("icon_trade")
	column.Line(news)
	h.contract(column)
	column.Rule()
	head := column.Row(ui.LineHeight)
	for _, heading := range [...]struct {
		end  int
		text string
	}{{stockEnd, "Stock"}, {usualEnd, "Usual"}, {buyingEnd, "You pay"}, {buyOrderEnd - 18, "Buy up to"}, {sellingEnd, "You get"}, {sellOrderEnd - 15, "Sell above"}} {
		h.ui.TextBefore(head.Min.Add(image.Pt(heading.end, 0)), faint(heading.text))
	}
	for g, good := range h.catalog.Goods {
		if good.Price > 0 {
			h.tradeRow(column.Row(tradeRowHeight), protocol.GoodID(g))
		}
	}
	column.Row(3)
	if bill := nextPurchase(h.s, h.catalog); bill != "" {
		column.Line(ui.Line{Text: bill})
	}
	column.Line(faint("Caravans bring the stock up to the first figure, and take what is above the second. Click a figure to type it. Prices move with the season, and against you as you deal: a caravan stops selling a good once its price has doubled."))
}

func (h *HUD) contract(column *ui.Column) {
	const buttonWidth = 70
	contract := &h.s.Stats.Trade.Contract
	if contract.Amount == 0 {
		return
	}
	column.Rule()
	terms := fmt.Sprintf("%s for %s, within %s.", coins(contract.Reward), amountOf(contract.Amount, h.catalog.Goods[contract.Good].Noun()), guide.Span(contract.Deadline-h.s.Tick))
	progress := "You have " + number(h.s.Stats.ByGood[contract.Good].Stock) + "."
	if contract.Accepted {
		row := column.LineBeside(h.goodLine(contract.Good, "Contract accepted: "+terms), buttonWidth+margin)
		ready := ui.Line{Text: number(contract.Ready) + " of " + number(contract.Amount) + " at the trading post"}
		const barFrom = 220
		bar := column.Line(ready)
		h.ui.Bar(image.Rect(bar.Min.X+barFrom, bar.Min.Y+4, bar.Max.X-buttonWidth-margin, bar.Max.Y-3), float64(contract.Ready)/float64(contract.Amount), ui.Gold)
		column.Line(faint(progress + " It pays as soon as all of it is there; raise the post's priority to hurry the haulers. Missing it or giving it up costs " + coins(contract.Forfeit) + "."))
		h.orderButton(ui.Box(row.Max.X-buttonWidth, row.Min.Y+4, buttonWidth, ui.ButtonHeight), title("Give up"), protocol.Command{Do: protocol.DropContract})
		return
	}
	offer := h.goodLine(contract.Good, "Contract offered: "+terms)
	offer.Colour = ui.Gold
	row := column.LineBeside(offer, buttonWidth+margin)
	column.Line(faint(progress + " It pays " + priceText(protocol.Price(100*int64(contract.Reward)/int64(contract.Amount))) + " for each, and costs " + coins(contract.Forfeit) + " if you miss it."))
	h.orderButton(ui.Box(row.Max.X-buttonWidth, row.Min.Y+4, buttonWidth, ui.ButtonHeight), title("Accept"), protocol.Command{Do: protocol.AcceptContract})
}

func priceText(price protocol.Price) string { return fmt.Sprintf("%d.%02d", price/100, price%100) }

func (h *HUD) tradeRow(row image.Rectangle, g protocol.GoodID) {
	good, stats := &h.catalog.Goods[g], &h.s.Stats.ByGood[g]
	until := func(end int) image.Point { return row.Min.Add(image.Pt(end, 1)) }
	price := func(end int, price protocol.Price) {
		const shareWidth = 36
		h.ui.TextBefore(until(end-shareWidth), ui.Line{Text: priceText(price)})
		h.ui.TextBefore(until(end), faint(fmt.Sprintf("%+d%%", 100*int64(price-good.Price)/int64(good.Price))))
	}
	h.ui.Text(until(0), h.goodLine(g, ui.Fit(good.Label(), stockEnd-56)))
	h.ui.TextBefore(until(stockEnd), ui.Line{Text: abbreviated(stats.Stock)})
	h.ui.TextBefore(until(usualEnd), faint(priceText(good.Price)))
	price(buyingEnd, stats.Dealing.Buying)
	price(sellingEnd, stats.Dealing.Selling)
	h.orderStepper(ui.Box(row.Min.X+buyOrderEnd-orderWidth, row.Min.Y, orderWidth, row.Dy()-2), orderSide{good: g})
	h.orderStepper(ui.Box(row.Min.X+sellOrderEnd-orderWidth, row.Min.Y, orderWidth, row.Dy()-2), orderSide{good: g, selling: true})
	if stats.Dealing.BuyBelow == 0 && stats.Dealing.SellAbove == protocol.NeverSell {
		return
	}
	cancel := ui.Box(row.Min.X+sellOrderEnd+4, row.Min.Y, 18, row.Dy()-2)
	h.orderButton(cancel, ui.Line{Text: "×"}, protocol.Command{Do: protocol.SetTrade, Good: good.Name, SellAbove: protocol.NeverSell})
	if h.ui.Over(cancel) {
		h.ui.Tip(ui.Line{Text: "Neither buy nor sell " + good.Noun() + "."})
	}
}

// orderSide is the buying or the selling half of a good's standing order.
type orderSide struct {
	good    protocol.GoodID
	selling bool
}

// amountIn returns the side's figure, and the one that stands for no order.
func (side orderSide) amountIn(order protocol.Dealing) (amount, none protocol.Amount) {
	if side.selling {
		return order.SellAbove, protocol.NeverSell
	}
	return order.BuyBelow, 0
}

// setIn changes one side of an order. The other gives way, as a town may not buy what it would sell again.
func (side orderSide) setIn(order protocol.Dealing, amount protocol.Amount) protocol.Dealing {
	if side.selling {
		order.SellAbove = amount
	} else {
		order.BuyBelow = amount
	}
	switch {
	case order.SellAbove == protocol.NeverSell:
	case side.selling:
		order.BuyBelow = min(order.BuyBelow, amount)
	default:
		order.SellAbove = max(order.SellAbove, amount)
	}
	return order
}

// stepped goes by the steps of a stock target. Selling begins at the stock, so that one click sells nothing that is there.
func (side orderSide) stepped(amount protocol.Amount, step int, stock protocol.Amount) protocol.Amount {
	switch next := stepTarget(amount, step); {
	case side.selling && amount == protocol.NeverSell:
		return stepTarget(stock-1, 1)
	case !side.selling && next == protocol.NoTarget:
		return amount
	default:
		return next
	}
}

// changeOf returns the command that sets one side of a standing order, or zero if that would change nothing.
func (h *HUD) changeOf(side orderSide, amount protocol.Amount) protocol.Command {
	before := h.s.Stats.ByGood[side.good].Dealing
	order := side.setIn(before, amount)
	if order == before {
		return protocol.Command{}
	}
	return protocol.Command{Do: protocol.SetTrade, Good: h.catalog.Goods[side.good].Name, BuyBelow: order.BuyBelow, SellAbove: order.SellAbove}
}

// typedChange is changeOf for a figure as it is typed, where none means never.
func (h *HUD) typedChange(side orderSide, typed string) protocol.Command {
	_, amount := side.amountIn(protocol.Dealing{})
	if n, err := strconv.ParseUint(typed, 10, 31); err == nil {
		amount = protocol.Amount(n)
	} else if typed != "" {
		return protocol.Command{}
	}
	return h.changeOf(side, amount)
}

func (h *HUD) sendAny(change protocol.Command) {
	if change.Do != "" {
		h.game.Send(change)
	}
}

func (h *HUD) orderStepper(area image.Rectangle, side orderSide) {
	const mostDigits = 6
	stats := &h.s.Stats.ByGood[side.good]
	amount, none := side.amountIn(stats.Dealing)
	step, figure := h.ui.StepButtons(area)
	if step != 0 {
		h.sendAny(h.changeOf(side, side.stepped(amount, step, stats.Stock)))
	}
	if pointed := h.stepPointedAt(area, figure); pointed != 0 {
		h.forecasting.considered = h.changeOf(side, side.stepped(amount, pointed, stats.Stock))
	}
	if h.editor.subject == side {
		h.forecasting.considered = h.typedChange(side, h.editor.field.Text)
		h.editor.layOut(h.ui, figure)
		return
	}
	shown, text := title(number(amount)), fmt.Sprint(amount)
	if amount == none {
		shown, text = faint("never"), ""
	}
	if h.ui.Hotspot(figure, false) {
		h.editor.begin(side, text, mostDigits, func(typed string) { h.sendAny(h.typedChange(side, typed)) })
		h.editor.field.Digits = true
	}
	h.ui.Centred(figure, shown)
}
