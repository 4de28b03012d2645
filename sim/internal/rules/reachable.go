package rules

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// checkRanksReachable reports each rank that a layer lists whose achievement no town could ever have. Ranks
// are reached in order, so it would also lock all that comes after.
func (r *Rules) checkRanksReachable(file locator, listed []Rank) error {
	a := &checker{file: file}
	for i := 1; i < len(r.Ranks); i++ { // Every town has the first.
		rank := &r.Ranks[i]
		if !slices.ContainsFunc(listed, func(l Rank) bool { return l.Name == rank.Name }) {
			continue
		}
		for _, aim := range rank.Aims {
			if why := r.whyUnreachable(aim, protocol.Rank(i)); why != "" {
				reportEntry(a, "rank", i, rank.Name, fmt.Errorf("no town could reach it, as %s", why))
			}
		}
	}
	return a.mistakes.OrNil()
}

// whyUnreachable says what keeps a town below some rank from an aim, or returns "".
func (r *Rules) whyUnreachable(aim Aim, rank protocol.Rank) string {
	switch aim.Measure {
	case protocol.MeasureBuildings:
		switch kind := &r.Kinds[aim.Of]; {
		case kind.Shape == protocol.ShapeTile || kind.Shape == protocol.ShapeDistrict:
			return words.WithArticle(kind.Noun()) + " leaves no building of its own to count as standing"
		case kind.Rank >= rank:
			return fmt.Sprintf("the %s is locked until the rank of %s", kind.Noun(), strings.ToLower(r.Ranks[kind.Rank].Title))
		}
	case protocol.MeasureMade:
		if !slices.ContainsFunc(r.Kinds, func(k Kind) bool { return k.Rank < rank && k.Makes[aim.Of]+k.Sideline[aim.Of] > 0 }) {
			return "no building that is unlocked before it makes " + r.NameOf(aim)
		}
	case protocol.MeasureExports:
		if r.Trade.Interval == 0 || !slices.ContainsFunc(r.Kinds, func(k Kind) bool { return k.Rank < rank && k.Trades }) {
			return "there is no trade before it to earn exports from"
		}
	case protocol.MeasureMoney:
		if r.Money.Wage == 0 {
			return "these rules have no money"
		}
	case protocol.MeasureHappiness:
		if !r.Happiness.InUse() {
			return "these rules have no happiness"
		}
	case protocol.MeasureTallLots:
		if r.RankForLevel(protocol.TopLevel+1) >= rank {
			return fmt.Sprintf("no lot may rise above level %d before it", protocol.TopLevel)
		}
	default:
	}
	return ""
}
