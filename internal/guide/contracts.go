package guide

import (
	"fmt"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// contractAdvice accepts the contract on offer if it is worth the trouble, the town can spare the goods, and
// nothing matters more. It has no hint otherwise.
func (c colony) contractAdvice() Goal {
	contract := &c.Stats.Trade.Contract
	if contract.Amount == 0 || contract.Accepted || !c.canDeliver(contract) {
		return Goal{}
	}
	// A rank's steps answer its new problem, which is a threat that has yet to strike.
	if contract.Reward < c.Stats.Budget.Daily[protocol.Taxes]/2 || c.facesTrouble() || !c.inScenario() && c.rankStep().Hint != "" {
		return Goal{}
	}
	return Goal{
		Title:  "A contract is on offer",
		Hint:   fmt.Sprintf("It pays %s coins for %s %s within %s. That is more than a sale would, and you have or can make them.", words.Number(contract.Reward), words.Number(contract.Amount), c.catalog.Goods[contract.Good].Noun(), Span(contract.Deadline-c.Tick)),
		Action: Action{"Accept the contract", protocol.Command{Do: protocol.AcceptContract}},
		Sheet:  TradeSheet,
	}
}

func (c colony) canDeliver(contract *protocol.Contract) bool {
	if contract.Deadline-c.Tick < protocol.TicksPerDay { // Haulers may not bring it all to the post in time.
		return false
	}
	stats := &c.Stats.ByGood[contract.Good]
	spare := stats.Stock - stats.Owed
	for _, p := range [...]*protocol.Provision{&c.Stats.Outlook.Food, &c.Stats.Outlook.Fuel} {
		if p.Good == contract.Good && p.Verdict != protocol.NotNeeded {
			return spare-p.Needed >= contract.Amount
		}
	}
	// Work that has stopped at its target starts again as the goods are taken, but sites would have to wait for it.
	return spare >= contract.Amount || stats.Target > 0 && spare >= stats.Target/2 && stats.Owed == 0
}

// promised returns how much of a good an accepted contract takes, which is gathered before any is left for building.
func (c colony) promised(g protocol.GoodID) protocol.Amount {
	if contract := &c.Stats.Trade.Contract; contract.Accepted && contract.Good == g {
		return contract.Amount
	}
	return 0
}
