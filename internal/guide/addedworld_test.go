package guide_test

import (
	"strings"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestTheGuideExplainsAModsPartOfHappinessAndWarnsOfItsHazard(t *testing.T) {
	w := newTown(fullCatalog(t))
	w.catalog.AddedParts = []protocol.PartInfo{{Title: "Gnats", Reason: "they live near marsh", Gives: -80}}
	w.misses("A job", 0)
	w.Stats.Happiness.Mean, w.Stats.Happiness.AddedParts[0] = 500, -60
	expect(t, w.goal(), "", "Gnats: people are less happy while they live near marsh.")

	w.catalog.AddedHazards = []protocol.HazardInfo{{Title: "Locusts", Answer: "Fish is safe."}}
	w.Stats.AddedThreats[0] = protocol.Threat{Stage: protocol.Announced, Begins: w.Tick + 2*protocol.TicksPerDay}
	if tip := w.goal().Tip; !strings.Contains(tip, "Locusts in 2 days. Fish is safe.") {
		t.Errorf("the tip is %q", tip)
	}
}
