// Package annals is what a game remembers only for its screens: the accounts of goods and people, and the
// log of notices. None of it is part of the state, and no outcome depends on it. It imports rules, state
// and protocol.
package annals

import (
	"cmp"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Annals are those of one course of a game.
type Annals struct {
	Accounts Accounts
	Log      Log
}

// New returns annals that begin at a tick.
func New(tick protocol.Tick) *Annals {
	return &Annals{Accounts: newAccounts(state.Accounts{}, tick), Log: Log{since: tick}}
}

// Restore returns the annals of a saved game. Those of a save that has none begin at its tick.
func Restore(past *state.History, r *rules.Rules, bounds protocol.Rect, now protocol.Tick) (*Annals, error) {
	log, err := restoreLog(past.Notices, bounds, now)
	if err = cmp.Or(err, CheckAccounts(past.Accounts, r, bounds, now)); err != nil {
		return nil, err
	}
	return &Annals{Accounts: newAccounts(past.Accounts, now), Log: log}, nil
}

// Until returns the annals that the game had at one of its moments.
func (a *Annals) Until(m state.Moment) *Annals {
	return &Annals{Accounts: newAccounts(m.Accounts, m.Tick), Log: a.Log.until(m.Tick)}
}
