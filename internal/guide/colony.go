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
	size    Rank  // the last of the milestones that it has had the people for

	future     *protocol.Future
	prospects  [warningCount]prospect // what the forecast says of the warnings that are raised
	falling    bool                   // The stock of food is being eaten up.
	dwindling  bool                   // It is lean, and has lately been falling at all.
	concern    Concern                // for it
	treeless   bool                   // A woodcutter has lately run out of trees.
	fuelAtRisk bool                   // And the winter's wood has yet to be cut.
}

func colonyOf(s *protocol.Snapshot, catalog *protocol.Catalog) colony {
	c := colony{Snapshot: s, catalog: catalog, peak: s.Stats.People, size: Rank(len(milestones) - 1), future: futureOf(s)}
	for _, sample := range s.Chronicle {
		c.peak = max(c.peak, sample.People)
	}
	for milestones[c.size].people > c.peak {
		c.size--
	}
	return c
}

// hasOutgrownCampFor reports whether a colony is large enough to use a town's kind of building, and may order it.
func (c colony) hasOutgrownCampFor(kind string) bool {
	return c.size >= villageSize && c.available(kind)
}

func (c colony) zoned() bool { return c.hasOutgrownCampFor("residential") }

// available reports whether the game has a kind or its stand-in, and the town's rank has unlocked it.
func (c colony) available(kind string) bool {
	kind = standInFor(kind, c.catalog)
	return c.firstKind(func(k *protocol.Kind) bool { return k.Name == kind }) != nil
}

func (c colony) unlocked(kind *protocol.Kind) bool { return kind.Rank <= c.Stats.Standing.Rank }

// firstKind returns the first kind that can be ordered and passes a test, or nil.
func (c colony) firstKind(suits func(*protocol.Kind) bool) *protocol.Kind {
	for i := range c.catalog.Kinds {
		if kind := &c.catalog.Kinds[i]; !kind.Hidden && c.unlocked(kind) && suits(kind) {
			return kind
		}
	}
	return nil
}

// withAdded returns the names of some built-in kinds, and then those of any others that pass a test.
func (c colony) withAdded(suits func(*protocol.Kind) bool, names ...string) []string {
	for i := range c.catalog.Kinds {
		if kind := &c.catalog.Kinds[i]; suits(kind) && !slices.Contains(names, kind.Name) {
			names = append(names, kind.Name)
		}
	}
	return names
}

func (c colony) goodNamed(name string) (good protocol.GoodID, found bool) {
	i := slices.IndexFunc(c.catalog.Goods, func(g protocol.Good) bool { return g.Name == name })
	return protocol.GoodID(max(i, 0)), i >= 0
}

// find returns zero values for a kind that the game does not have. For a hidden kind it returns its stand-in, if it
// has one, and counts both.
func (c colony) find(kind string) (*protocol.Kind, protocol.KindCount) {
	if kind == "district" {
		kind = "residential" // a district is counted by the residential lots that it lays out
	}
	for i := range c.catalog.Kinds {
		switch found := &c.catalog.Kinds[i]; {
		case found.Name != kind:
		case found.StandIn != "":
			return c.withStandIn(found, c.Stats.Kinds[i])
		default:
			return found, c.Stats.Kinds[i]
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

// hasAlarm is hasAlert, without those that are minor.
func (c colony) hasAlarm(kinds ...protocol.AlertKind) bool {
	for i := range c.Alerts {
		if !c.Alerts[i].Minor && slices.Contains(kinds, c.Alerts[i].Kind) {
			return true
		}
	}
	return false
}

// indexOfAlert returns -1 if there is none of the kind.
func (c colony) indexOfAlert(kind protocol.AlertKind) int {
	for i := range c.Alerts {
		if c.Alerts[i].Kind == kind {
			return i
		}
	}
	return -1
}

// at points a goal to the first place of the first of some alerts that is raised.
func (g Goal) at(c colony, kinds ...protocol.AlertKind) Goal {
	for _, kind := range kinds {
		if i := c.indexOfAlert(kind); i >= 0 && !g.Located {
			g.Located, g.Spot = true, c.Alerts[i].Places[0]
		}
	}
	return g
}

// order asks for a kind, unless one is on its way already, it is locked or hidden, or it would be closed.
func (c colony) order(kind, hint string) Goal {
	switch found, count := c.find(kind); {
	case count.Coming > 0:
		return c.siteAdvice(kind)
	case found.Hidden:
		return wait("The " + c.noun(kind) + " that would help cannot be ordered in this game.")
	case !c.unlocked(found):
		return wait("The " + c.noun(kind) + " that would help comes with the rank of " + strings.ToLower(c.catalog.Ranks[found.Rank].Title) + ".")
	case c.isClosed(kind):
		return wait("No " + c.noun(kind) + " can open until the treasury can pay its upkeep.").withSheet(BudgetSheet)
	default:
		return Goal{Hint: hint, Order: kind}
	}
}

// orderNearby is order, for a kind that helps only near the matter. If order asks for something else first, that can stand anywhere.
func (c colony) orderNearby(kind, hint string) Goal {
	goal := c.order(kind, hint)
	goal.Nearby = goal.Order == kind
	return goal
}

func wait(hint string) Goal { return Goal{Hint: hint, WaitOnly: true} }

// withPrefix puts a sentence before the hint.
func (g Goal) withPrefix(sentence string) Goal {
	g.Hint = strings.TrimSpace(sentence + " " + g.Hint)
	return g
}

func (g Goal) titled(title string) Goal {
	g.Title = title
	return g
}

func (g Goal) withSheet(sheet Sheet) Goal {
	g.Sheet = sheet
	return g
}

// actionable drops advice that the player could only wait on, so that it does not hold up what comes after it.
func actionable(goal Goal) Goal {
	if goal.WaitOnly {
		return Goal{}
	}
	return goal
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
