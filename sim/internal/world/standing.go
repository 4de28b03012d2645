package world

import (
	"fmt"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// TownRank is the rank that the town has reached. It is never lost.
type TownRank struct {
	Rank  protocol.Rank
	Since protocol.Tick // zero for the one that it began at
}

var rankRecord = Record[TownRank]{
	Name: "rank",
	Check: func(w *World, r *TownRank) error {
		return Unless(int(r.Rank) < max(len(w.Rules.Ranks), 1) && Within(0, w.Tick, r.Since), "the rank is out of range")
	},
}

// Unlocked reports whether what a rank brings is available. In a sandbox everything is.
func (w *World) Unlocked(rank protocol.Rank) bool { return w.Town.Rank >= rank || w.Settings.Sandbox }

// Locked returns why a kind cannot be ordered, or nil.
func (w *World) Locked(kind *rules.Kind) error {
	switch {
	case kind.StandInName != "":
		return fmt.Errorf("these rules hide the %s, and have the %s instead", kind.Noun(), w.Rules.Kinds[kind.StandIn].Noun())
	case kind.Hidden:
		return fmt.Errorf("these rules hide the %s", kind.Noun())
	case w.Unlocked(kind.Rank):
		return nil
	}
	rank := &w.Rules.Ranks[kind.Rank]
	return fmt.Errorf("the %s is locked until the rank of %s, at %d people", kind.Noun(), rank.Name, rank.People)
}
