package guide_test

import (
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// lacks takes a kind away, if the game has it.
func (w *town) lacks(name string) {
	for k := range w.catalog.Kinds {
		if w.catalog.Kinds[k].Name == name {
			w.Stats.Kinds[k] = protocol.KindCount{}
		}
	}
}

func (w *town) growAndBuild() {
	w.Stats.People, w.Stats.ByGood[wood].Owed = 300, 4
	w.hasBeds(400)
	w.atRank("large_town")
}

// cutOffBy puts some ground between the hub and a site that nobody can reach.
func (w *town) cutOffBy(ground protocol.Ground) {
	w.Terrain = protocol.Terrain{Width: 3, Height: 1, Ground: []protocol.Ground{protocol.Grass, ground, protocol.Grass}}
	w.warn(protocol.AlertUnreachable)
	w.Alerts[0].Places[0].At.X = 2
}

func TestAFireStationThatIsClosedIsNotAskedForAgain(t *testing.T) {
	w := newTown(fullCatalog(t))
	w.Stats.Budget.Closed = int32(len(w.catalog.ClosingOrder))
	if advice := guide.AfterAFire(&w.Snapshot, w.catalog); !strings.Contains(advice, "closed for want of money") {
		t.Errorf("the advice is %q", advice)
	}
}

func TestTipsComeWhenTheyWouldHelpAndOnlyForWhatTheGameHas(t *testing.T) {
	full, err := sim.New(sim.Setup{Seed: 1, Size: 64, Ruleset: "full"})
	if err != nil {
		t.Fatal(err)
	}
	classic := newGame(t).Catalog()
	for name, c := range map[string]struct {
		change    func(w *town)
		words     string // It is empty if there is to be no tip.
		inClassic bool
	}{
		"all is well":           {change: func(w *town) { w.lacks("fishery"); w.lacks("salvage_yard"); w.lacks("depot") }},
		"a site is cut off":     {change: func(w *town) { w.cutOffBy(protocol.Water) }, words: "bridge"},
		"a site is boxed in":    {change: func(w *town) { w.cutOffBy(protocol.Wall) }, words: "boxed in"},
		"bread is short":        {change: func(w *town) { w.growAndBuild(); w.setDiet(4) }, words: "another bakery"},
		"a threat stands alone": {change: func(w *town) { w.warn(protocol.AlertUnreachable); w.warn(protocol.AlertParched) }},
		"a farm is asked for":   {change: func(w *town) { w.lacks("farm"); w.lacks("fishery") }, words: "fishery"},
		"a fishery stands":      {change: func(w *town) { w.lacks("farm") }},
		"planks are short":      {change: func(w *town) { w.Stats.ByGood[planks].Owed = 60; w.lacks("salvage_yard") }, words: "salvage yard"},
		"a town builds":         {change: func(w *town) { w.growAndBuild(); w.lacks("warehouse"); w.lacks("depot") }, words: "warehouse"},
		"it has a warehouse":    {change: func(w *town) { w.growAndBuild(); w.lacks("depot") }, words: "depot"},
		"it has both":           {change: (*town).growAndBuild},
		"a hamlet needs beds":   {change: func(w *town) { w.Stats.People, w.Stats.Beds = 14, 14 }, words: "Blueprints", inClassic: true},
		"every lot is full":     {change: func(w *town) { w.atRank("town"); w.Stats.Demand[protocol.Residential] = protocol.Full }, words: "Neighbourhood", inClassic: true},
	} {
		for _, catalog := range []*protocol.Catalog{full.Catalog(), classic} {
			w, want := newTown(catalog), c.words
			if catalog == classic && !c.inClassic {
				want = ""
			}
			c.change(w)
			if tip := guide.Next(&w.Snapshot, catalog).Tip; !strings.Contains(tip, want) || want == "" && tip != "" {
				t.Errorf("%s, with %d kinds: the tip is %q, want %q", name, len(catalog.Kinds), tip, want)
			}
		}
	}
}
