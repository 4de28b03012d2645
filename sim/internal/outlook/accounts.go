package outlook

import (
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// AccountStep is the interval of KeepAccounts.
const AccountStep = protocol.TicksPerDay / accountsKept

const accountsKept = 8

// account is the Ledger's totals at one tick.
type account struct {
	Tick               protocol.Tick
	Produced, Consumed world.Totals
}

// accounts covers the last day, oldest first.
var accounts = world.DeclareList(world.List[account]{
	Name: "accounts",
	Check: func(w *world.World, all []account) error {
		wrong := func(a account) bool { return !world.Within(0, w.Tick, a.Tick) }
		return world.Unless(len(all) <= accountsKept+1 && !slices.ContainsFunc(all, wrong), "the accounts are out of range")
	},
})

// KeepAccounts notes what has been made and used so far, in a game that has a winter to prepare for.
func KeepAccounts(w *world.World) {
	if !w.Rules.Year.HasSeasons() {
		return
	}
	all := accounts.In(w)
	if len(*all) > accountsKept {
		*all = slices.Delete(*all, 0, 1)
	}
	*all = append(*all, account{w.Tick, w.Ledger.Produced, w.Ledger.Consumed})
}

// lastDay returns how much of a good has lately been made and used in a day.
func lastDay(w *world.World, g protocol.GoodID) (made, used int64) {
	all := *accounts.In(w)
	if len(all) == 0 {
		return 0, 0
	}
	day, span := int64(protocol.TicksPerDay), int64(max(w.Tick-all[0].Tick, protocol.TicksPerDay/2))
	return (w.Ledger.Produced[g] - all[0].Produced[g]) * day / span, (w.Ledger.Consumed[g] - all[0].Consumed[g]) * day / span
}
