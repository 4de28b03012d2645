// Package treasury keeps the town's money: it collects tax, pays upkeep, and closes services while that
// cannot be paid. It does nothing under rules that have no money. It imports world.
package treasury

import (
	"errors"
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Lines is an amount for each line of the budget. Spending is negative.
type Lines [protocol.LineCount]protocol.Money

type books struct {
	Money, Started protocol.Money
	Totals         Lines // over the whole game
	TaxPercent     int32
	Remembered     int32 // the rate that people remember, in hundredths of a percent
	Closed         int32 // how many kinds of the closing order are
}

// MostMoney is the most that a game can start with. Sums many times larger are far from overflowing.
const MostMoney protocol.Money = 1_000_000_000_000

var treasury = world.DeclareRecord(world.Record[books]{Name: "treasury", Check: checkBooks})

func checkBooks(w *world.World, b *books) error {
	const largest = 1 << 56
	if !world.Within(0, largest, b.Money, b.Started) || !world.Within(-largest, largest, b.Totals[:]...) ||
		!world.Within(0, 100, b.TaxPercent) || !world.Within(0, 100*100, b.Remembered) || !world.Within(0, len(w.Rules.Money.ClosingOrder), int(b.Closed)) {
		return errors.New("the treasury is out of range")
	}
	var change protocol.Money
	for _, line := range b.Totals {
		change += line
	}
	if b.Money != b.Started+change {
		return fmt.Errorf("money adds up: there is %d, after starting with %d and a change of %d", b.Money, b.Started, change)
	}
	return nil
}

// ErrNoMoney is the answer to anything that needs a treasury, under rules that have none.
var ErrNoMoney = errors.New("these rules have no money; try the ruleset full")

// Start fills the treasury of a new game, with what the rules say if money is nil.
func Start(w *world.World, money *protocol.Money) error {
	rule := &w.Rules.Money
	switch {
	case !rule.InUse() && money == nil:
		return nil
	case !rule.InUse():
		return ErrNoMoney
	case money == nil:
		money = new(rule.Start + rule.PerPerson*protocol.Money(w.Identities.Len()))
	case !world.Within(0, MostMoney, *money):
		return fmt.Errorf("money is %d; it must be from 0 to %d", *money, MostMoney)
	}
	*treasury.In(w) = books{Money: *money, Started: *money, TaxPercent: rule.TaxPercent}
	return nil
}

// Money returns what the treasury holds.
func Money(w *world.World) protocol.Money { return treasury.In(w).Money }

// Totals returns what has come in and gone out in the whole game.
func Totals(w *world.World) Lines { return treasury.In(w).Totals }

// Enter adds income, or takes spending that the treasury can afford.
func Enter(w *world.World, line protocol.Line, amount protocol.Money) {
	if b := treasury.In(w); w.Rules.Money.InUse() {
		b.Money += amount
		b.Totals[line] += amount
	}
}

// TaxPercent returns the share of wages that the town takes.
func TaxPercent(w *world.World) int32 { return treasury.In(w).TaxPercent }

// FeltPercent returns the rate of tax that weighs on people: the present one, or a higher one that they remember.
func FeltPercent(w *world.World) int32 { return max(TaxPercent(w), treasury.In(w).Remembered/100) }

// remember moves the remembered rate a pay step towards the present one. It rises faster than it falls, so
// that a short, sharp tax costs more happiness than a steady one that raises as much.
func remember(w *world.World) {
	rule, b := &w.Rules.Money, treasury.In(w)
	steps := func(span protocol.Tick) int32 { return int32(max(span/PayStep, 1)) }
	if gap := 100*b.TaxPercent - b.Remembered; gap > 0 {
		b.Remembered += (gap + steps(rule.Resents) - 1) / steps(rule.Resents)
	} else {
		b.Remembered -= (steps(rule.Forgives) - 1 - gap) / steps(rule.Forgives)
	}
}

// SetTax changes the share of wages that the town takes, or says why not.
func SetTax(w *world.World, percent int32) error {
	switch {
	case !w.Rules.Money.InUse():
		return ErrNoMoney
	case !world.Within(0, 100, percent):
		return fmt.Errorf("the tax is %d%%; it must be from 0 to 100", percent)
	}
	treasury.In(w).TaxPercent = percent
	return nil
}
