package guide_test

import (
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// otherWays hides the farm behind an orchard and the well behind nothing, and adds a need.
const otherWays = `
needs.bathing = { title = "Dirt", met_by = "service", span = 7200, seek = 500, weight = 800, takes = 60 }
building = [
	{ name = "farm", hidden = true, stand_in = "orchard" },
	{ name = "well", hidden = true },
	{ name = "orchard", title = "Orchard", category = "Colony", shape = "field", size = 4, labour = 300, jobs = 2, batch = 600, makes = { food = 2 }, holds = 4 },
	{ name = "bath", title = "Bath", category = "Colony", shape = "room", size = 4, labour = 300, seats = 4, serves = "bathing" },
]`

func TestTheGuideAsksForAModsBuildingsAndNeverForHiddenOnes(t *testing.T) {
	n := newNovice(t, sim.Setup{Seed: 1, Size: 96, Mods: []sim.RuleFile{{Name: "mod", Text: []byte(otherWays)}}})
	said := map[string]string{}
	for n.now().Stats.People < 16 {
		goal := n.goal()
		if goal.Order == "farm" || goal.Order == "well" || n.Tick() > 8*protocol.TicksPerDay {
			t.Fatalf("on day %d: %+v", n.Tick().Day(), goal)
		}
		said[goal.Order] += goal.Title + ". " + goal.Hint + "\n"
		n.follow(goal)
	}
	for kind, want := range map[string]string{"orchard": "Order a second orchard", "bath": "Unmet need: dirt"} {
		if !strings.Contains(said[kind], want) {
			t.Errorf("the advice to order the %s lacks %q:\n%s", kind, want, said[kind])
		}
	}
}

func TestAdviceNamesAStandInOnlyWhereItNamedTheBuilding(t *testing.T) {
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{
		{Name: "well", Title: "Well", Hidden: true, StandIn: "aqueduct"}, {Name: "aqueduct", Title: "Aqueduct"},
		{Name: "farm", Title: "Farm", Hidden: true, StandIn: "paddy"}, {Name: "paddy", Title: "Rice paddy"},
	}}
	for advice, want := range map[string]string{
		"Order a well as well. A well helps.":   "Order an aqueduct as well. An aqueduct helps.",
		"Pick Farm, or order another farm":      "Pick Rice paddy, or order another rice paddy",
		"Order farmland, and a second storage.": "Order farmland, and a second storage.",
	} {
		if got := guide.WithStandIns(advice, catalog); got != want {
			t.Errorf("%q became %q, not %q", advice, got, want)
		}
	}
}
