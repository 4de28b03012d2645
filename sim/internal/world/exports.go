package world

import (
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// Exports is what haulers bring to the trading posts, and leave there for the caravans.
type Exports struct {
	Each   protocol.Amounts // at every post
	Post   protocol.Tile    // the middle of the one that also gathers for a contract
	Good   protocol.GoodID
	Amount protocol.Amount
}

var exportsRecord = Record[Exports]{
	Name: "exports",
	Check: func(w *World, e *Exports) error {
		return Unless(Within(0, LargestAmount, e.Each[:]...) && Within(0, LargestAmount, e.Amount) && e.Good < w.Rules.GoodCount(), "the exports are out of range")
	},
}

// SetExports changes what the trading posts gather.
func (w *World) SetExports(exports *Exports) {
	if *exports == w.exports {
		return
	}
	w.exports = *exports
	for post := range w.Offering(Market).Around(spatial.Query{}) {
		for g := range w.Rules.GoodCount() {
			w.updateGoodOffers(post, g)
		}
	}
}

// ExportQuota returns how much of a good a trading post gathers. Whatever it has beyond that is anyone's.
func (w *World) ExportQuota(post Place, g protocol.GoodID) protocol.Amount {
	quota := w.exports.Each[g]
	if w.exports.Good == g && w.exports.Post == w.Centre(post) {
		quota += w.exports.Amount
	}
	return min(quota, w.KindOf(post).Capacity(g))
}
