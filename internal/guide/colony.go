package guide

import (
	"slices"
	"strings"

	"hearthgrid/sim/protocol"
)

// colony answers the guide's questions about a snapshot. Kinds go by their names.
type colony struct {
	*protocol.Snapshot
	catalog *protocol.Catalog
	peak    int32 // the most people that it has had
	rank    Rank
}

func colonyOf(s *protocol.Snapshot, catalog *protocol.Catalog) colony {
	c := colony{s, catalog, s.Stats.People, Rank(len(ranks) - 1)}
	for _, sample := range s.Chronicle {
		c.peak = max(c.peak, sample.People)
	}
	for ranks[c.rank].people > c.peak {
		c.rank--
	}
	return c
}

const firstRankWithZones Rank = 2

func (c colony) zoned() bool { return c.rank >= firstRankWithZones }

// find returns zero values for a kind that the game does not have.
func (c colony) find(kind string) (*protocol.Kind, protocol.KindCount) {
	if kind == "district" {
		kind = "residential" // a district is counted by the residential lots that it lays out
	}
	for i := range c.catalog.Kinds {
		if c.catalog.Kinds[i].Name == kind {
			return &c.catalog.Kinds[i], c.Stats.Kinds[i]
		}
	}
	return &protocol.Kind{}, protocol.KindCount{}
}

func (c colony) count(kind string) protocol.KindCount {
	_, count := c.find(kind)
	return count
}

// noun returns a kind as it reads within a sentence.
func (c colony) noun(kind string) string {
	found, _ := c.find(kind)
	return strings.ToLower(found.Title)
}

func (c colony) ordered(kind string) int32 { return c.count(kind).Standing + c.count(kind).Coming }

// coming returns the first of some kinds that has a site, or "".
func (c colony) coming(kinds ...string) string {
	for _, kind := range kinds {
		if c.count(kind).Coming > 0 {
			return kind
		}
	}
	return ""
}

// alertCount returns how many people or buildings have any of the given alerts.
func (c colony) alertCount(kinds ...protocol.AlertKind) (n int32) {
	for i := range c.Alerts {
		if slices.Contains(kinds, c.Alerts[i].Kind) {
			n += c.Alerts[i].Count
		}
	}
	return n
}

func (c colony) hasAlert(kinds ...protocol.AlertKind) bool { return c.alertCount(kinds...) > 0 }

// order asks for a kind, unless one is on its way already.
func (c colony) order(kind, hint string) Goal {
	if c.count(kind).Coming > 0 {
		return c.siteAdvice(kind)
	}
	return Goal{Hint: hint, Order: kind}
}

func wait(hint string) Goal { return Goal{Hint: hint, WaitOnly: true} }

// withPrefix puts a sentence before the hint.
func (g Goal) withPrefix(sentence string) Goal {
	g.Hint = sentence + " " + g.Hint
	return g
}

func (g Goal) titled(title string) Goal {
	g.Title = title
	return g
}

// firstToActOn picks from some advice. What the player can do comes before what they can only wait for.
func firstToActOn(advice ...Goal) Goal {
	for _, waiting := range [...]bool{false, true} {
		for _, goal := range advice {
			if goal.Hint != "" && goal.WaitOnly == waiting {
				return goal
			}
		}
	}
	return Goal{}
}
