package trade

import (
	"errors"
	"fmt"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// contract is the one that is offered or accepted, or zero.
type contract struct {
	Good     protocol.GoodID
	Amount   protocol.Amount
	Reward   protocol.Money
	Deadline protocol.Tick
	Accepted bool
	Post     protocol.Tile // the middle of the one where the goods have to be
}

func (c *contract) valid(w *world.World) bool {
	return c.Good < w.Rules.GoodCount() && world.Within(0, world.LargestAmount/2, c.Amount) && world.Within(0, treasury.MostMoney, c.Reward) && w.InBounds(c.Post) &&
		(c.Amount > 0 || !c.Accepted)
}

// owed returns how much of a good the town has promised.
func (c *contract) owed(g protocol.GoodID) protocol.Amount {
	if c.Accepted && c.Good == g {
		return c.Amount
	}
	return 0
}

func (c *contract) goods(w *world.World) string {
	return fmt.Sprint(c.Amount, " ", w.Rules.Goods[c.Good].Noun())
}

var offering = dice.PurposeNamed("contracts")

// mostPerishable is how much of a good may spoil in a day for it still to be asked for.
const mostPerishable protocol.Permille = 100

// offerContract may offer one for a good that the town has made, unless there is one already.
func offerContract(w *world.World, post world.Place) {
	m, rule := markets.In(w), &w.Rules.Trade.Contract
	roll := w.Roll(0, offering)
	if m.Contract.Amount > 0 || roll.Below(100) >= rule.ChancePercent {
		return
	}
	var made []protocol.GoodID
	for g := range w.Rules.GoodCount() {
		if w.Rules.IsTraded(g) && w.Ledger.Produced[g] > m.Bought[g] && w.Rules.Goods[g].Spoils <= mostPerishable {
			made = append(made, g)
		}
	}
	if len(made) == 0 {
		return
	}
	// The dearer of two is asked for, as a post cannot hold enough of a cheap good to be worth a large town's while.
	g := made[roll.Below(int32(len(made)))]
	if other := made[roll.Below(int32(len(made)))]; w.Rules.Goods[other].Price > w.Rules.Goods[g].Price {
		g = other
	}
	most := min(depth(w, g), int64(w.Capacity(post, g)-w.Rules.People.Carry))
	if rule.PerPerson > 0 {
		most = min(most, int64(rule.PerPerson)*int64(w.Identities.Len())+int64(w.Rules.People.Carry))
	}
	amount := max(most*int64(roll.Between(50, 100))/100, 1)
	reward := amount * int64(w.Rules.Goods[g].Price) * int64(rule.PaysPercent) / (100 * 100)
	m.Contract = contract{Good: g, Amount: protocol.Amount(amount), Reward: protocol.Money(reward), Deadline: w.Tick + rule.Within, Post: w.Centre(post)}
	announce(w, fmt.Sprintf("A caravan offers a contract: %d coins for %s within %s", reward, m.Contract.goods(w), world.Days(rule.Within)), spotOf(w, post), false)
}

// AcceptContract has haulers gather the goods for the contract that is offered, or says why not.
func AcceptContract(w *world.World) error {
	switch c := &markets.In(w).Contract; {
	case !w.Rules.HasTrade():
		return errNoTrade
	case c.Amount == 0:
		return errors.New("no contract is on offer")
	case c.Accepted:
		return errors.New("the contract has been accepted already")
	default:
		c.Accepted = true
		return nil
	}
}

// ready returns how much of what the town has promised is at the post.
func (c *contract) ready(w *world.World) protocol.Amount {
	if post := postAt(w, c.Post); c.Accepted && post != 0 {
		return min(w.Unclaimed(post, c.Good), c.Amount)
	}
	return 0
}

func settleContract(w *world.World) {
	c := &markets.In(w).Contract
	if !c.Accepted || c.ready(w) < c.Amount {
		return
	}
	post := postAt(w, c.Post)
	handOver(w, post, c.Good, c.Amount)
	treasury.Enter(w, protocol.Contracts, c.Reward)
	announce(w, fmt.Sprintf("The contract for %s is fulfilled, and pays %d coins", c.goods(w), c.Reward), spotOf(w, post), false)
	*c = contract{}
}

func (c *contract) forfeit(w *world.World) protocol.Money {
	return c.Reward * protocol.Money(w.Rules.Trade.Contract.ForfeitPercent) / 100
}

// DropContract turns down the contract that is offered, or gives up the one that is accepted, or says why not.
func DropContract(w *world.World) error {
	switch {
	case !w.Rules.HasTrade():
		return errNoTrade
	case markets.In(w).Contract.Amount == 0:
		return errors.New("there is no contract to drop")
	}
	endContract(w, "is given up")
	return nil
}

func expireContract(w *world.World) {
	if c := &markets.In(w).Contract; c.Amount > 0 && w.Tick >= c.Deadline {
		endContract(w, "has run out unfulfilled")
	}
}

// endContract takes the forfeit for one that was accepted, as far as the treasury goes.
func endContract(w *world.World, how string) {
	c := &markets.In(w).Contract
	if c.Accepted {
		paid := min(c.forfeit(w), treasury.Money(w))
		treasury.Enter(w, protocol.Contracts, -paid)
		announce(w, fmt.Sprintf("The contract for %s %s, which costs %d coins", c.goods(w), how, paid), protocol.Spot{At: c.Post}, true)
	}
	*c = contract{}
}
