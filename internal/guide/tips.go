package guide

import (
	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/protocol"
)

// OutlookTip points a new player to the winter outlook. It is needless once they have opened that.
const OutlookTip = "Nothing grows in winter, and homes burn wood. Click the winter card above to see what to lay in."

// RewindTip is for deaths that are too near for most orders to prevent. It is needless in a game that cannot be rewound.
const RewindTip = "If it is too late for that, drag the timeline back to before the trouble began, and take over there."

// rewindTip returns "" unless the forecast has someone die within a day.
func (c colony) rewindTip() string {
	if c.comesBy(c.Tick+day, func(t *protocol.TurningPoint) bool { return t.Kind == protocol.PeopleDie }) {
		return RewindTip
	}
	return ""
}

// tip names something that no goal asks for, at a moment when it would help. It returns "" if there is
// nothing, and never names a building that the game lacks or has locked.
func (c colony) tip(goal, treasury Goal) string {
	guided := c.size < townSize
	switch foreseen, hazard, diet := c.foreseenTip(goal), c.hazardTip(), c.dietTip(goal); {
	case foreseen != "":
		return foreseen
	case goal.Title != fuelTitle && c.foreseen(isFuelLack) == nil && c.winterIsNear() && c.Stats.Outlook.Fuel.Verdict == protocol.Short:
		return "Fuel is short too. " + c.moreFuel().Hint
	case hazard != "":
		return hazard
	case c.strandedTip(goal) != "":
		return c.strandedTip(goal)
	case c.hasAlert(protocol.AlertRuins), c.lostToFireLately():
		return AfterAFire(c.Snapshot, c.catalog)
	case c.justPromoted() && !c.inScenario():
		return c.catalog.Ranks[c.Stats.Standing.Rank].Problem
	case goal.Sheet != BudgetSheet && goal.Title != budgetTitle && treasury.Hint != "":
		return treasury.Hint
	case c.hasAlarm(protocol.AlertUnreachable) && c.available(c.builtIn("bridge")) && c.count(c.builtIn("bridge")).Coming == 0:
		return c.unreachableTip()
	case guided && goal.Order == "farm" && c.untried(c.builtIn("fishery")):
		return "A fishery feeds people too. Pick it to see the fishing grounds."
	case guided && c.waitsForWhatIsMadeBy(c.builtIn("salvage_yard")) && c.untried(c.builtIn("salvage_yard")):
		return "A salvage yard gets planks and stone from ruins. Pick it to see where they are."
	case !guided && c.isBuilding() && c.untried(c.builtIn("warehouse")) && goal.Order != c.builtIn("warehouse"):
		return "Storages hold little for a town of this size. Put a warehouse near the woodcutters and quarries."
	case !guided && c.isBuilding() && c.untried(c.builtIn("depot")) && goal.Order != c.builtIn("depot"):
		return "A depot on the road between your stores carts materials to those that run short."
	case diet != "":
		return diet
	case guided && c.size > 0 && goal.Order == "home":
		return "Blueprints, above the build bar, order several homes and their farms with one click."
	case goal.Order == "district" && (c.size == townSize-1 || c.hasRanks() && c.size == townSize):
		return "The Neighbourhood in Blueprints orders lots with their fields, stores and power."
	case c.Stats.Calendar.Year == 1 && !c.inWinter() && c.Stats.Calendar.Season > protocol.Spring && c.Stats.Outlook.Food.Verdict != protocol.NotNeeded:
		return OutlookTip
	default:
		return ""
	}
}

// builtIn returns what the game calls one of the ruleset's buildings, as a mod may have taken its name.
func (c colony) builtIn(kind string) string {
	if i := ruleset.IndexOfBuiltIn(c.catalog.Kinds, func(k *protocol.Kind) string { return k.Name }, kind); i >= 0 {
		return c.catalog.Kinds[i].Name
	}
	return kind
}

// untried reports whether a kind is available, and none stands or is ordered.
func (c colony) untried(kind string) bool { return c.available(kind) && c.ordered(kind) == 0 }

// waitsForWhatIsMadeBy reports whether building is short of any product of a kind.
func (c colony) waitsForWhatIsMadeBy(kind string) bool {
	maker, _ := c.find(kind)
	_, short := c.scarcest(&maker.Outputs)
	return short
}

// isBuilding reports whether any materials have yet to be delivered.
func (c colony) isBuilding() bool {
	for g := range c.catalog.Goods {
		if c.Stats.ByGood[g].Owed > 0 {
			return true
		}
	}
	return false
}
