package treasury

import (
	"math"
	"slices"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// PayStep is the interval of Pay.
const PayStep = protocol.TicksPerDay / 24

// instalment returns this pay step's part of a daily amount. What is lost to rounding is made up in later steps.
func instalment(w *world.World, daily protocol.Money) protocol.Money {
	const steps = protocol.Money(protocol.TicksPerDay / PayStep)
	step := protocol.Money(w.Tick/PayStep) % steps
	return daily*(step+1)/steps - daily*step/steps
}

func dailyTax(w *world.World) protocol.Money {
	return protocol.Money(w.Jobs.Len()) * w.Rules.Money.Wage * protocol.Money(TaxPercent(w)) / 100
}

// UpkeepOf returns what a building costs in a day while it is open.
func UpkeepOf(w *world.World, place world.Place) protocol.Money {
	lot := w.Lots.Get(place)
	if !w.Finished(place) || w.Buildings.At(place).Paused || lot != nil && lot.State != protocol.Developed || w.Settings.Sandbox || !w.Rules.Money.InUse() {
		return 0
	}
	return w.KindOf(place).Upkeep
}

// Pay collects the tax and pays the upkeep. It closes as many kinds of service as it takes to afford the
// rest, and opens one again once there is money to keep it going.
func Pay(w *world.World) {
	rule, b := &w.Rules.Money, treasury.In(w)
	if !rule.InUse() {
		return
	}
	noteDay(w)
	remember(w)
	Enter(w, protocol.Taxes, instalment(w, dailyTax(w)))

	var byKind [math.MaxUint8 + 1]protocol.Money
	var daily protocol.Money
	for place, building := range ecs.Query(w.Buildings) {
		if w.Rules.Kinds[building.Kind].Upkeep > 0 {
			byKind[building.Kind] += UpkeepOf(w, place)
			daily += UpkeepOf(w, place)
		}
	}
	for _, kind := range rule.ClosingOrder[:b.Closed] {
		daily -= byKind[kind]
	}
	was := b.Closed
	for b.Closed > 0 {
		kind := rule.ClosingOrder[b.Closed-1]
		if b.Money < max((daily+byKind[kind])*protocol.Money(rule.Reserve)/protocol.Money(protocol.TicksPerDay), instalment(w, daily+byKind[kind])) {
			break
		}
		b.Closed, daily = b.Closed-1, daily+byKind[kind]
	}
	for b.Money < instalment(w, daily) && int(b.Closed) < len(rule.ClosingOrder) {
		kind := rule.ClosingOrder[b.Closed]
		b.Closed, daily = b.Closed+1, daily-byKind[kind]
	}
	announce(w, rule.ClosingOrder[min(was, b.Closed):max(was, b.Closed)], byKind[:], b.Closed > was)
	Enter(w, protocol.Upkeep, -min(instalment(w, daily), b.Money))

	for place, building := range ecs.Query(w.Buildings) {
		if b.Closed > 0 || building.Unfunded {
			w.SetUnfunded(place, UpkeepOf(w, place) > 0 && slices.Contains(rule.ClosingOrder[:b.Closed], building.Kind))
		}
	}
}

// announce tells which kinds have closed or opened, leaving out those that the town has none of.
func announce(w *world.World, kinds []protocol.KindID, upkeep []protocol.Money, closed bool) {
	var nouns []string
	for _, kind := range kinds {
		if upkeep[kind] > 0 {
			nouns = append(nouns, w.Rules.Kinds[kind].Noun())
		}
	}
	if len(nouns) == 0 {
		return
	}
	news := "There is money again. Open again: every "
	if closed {
		news = "The treasury is empty. Closed: every "
	}
	w.PostAbout(annals.Money, protocol.Notice{Tick: w.Tick, Text: news + strings.Join(nouns, ", "), Bad: closed})
}
