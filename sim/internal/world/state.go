package world

import (
	_ "embed"
	"sync"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// These are the tables that other tables refer to.
const (
	GroundTable    = "ground"
	FertilityTable = "fertility"
	PeopleTable    = "people"
	PlacesTable    = "places"
)

//go:embed baseline.txt
var baselineText string

var baseline = sync.OnceValue(func() schema.Baseline {
	parsed, err := schema.ParseBaseline(baselineText)
	if err != nil {
		panic(err)
	}
	return parsed
})

// newEmpty returns a world with all its tables, and nothing in them. They are stored and
// checked in this order: first those that the world itself keeps, and then those declared elsewhere.
func newEmpty(r *rules.Rules) *World {
	w := &World{Rules: r, PowerEdits: 1, schema: schema.New(baseline()), goodCount: int(r.GoodCount()), needCount: int(r.NeedCount())}
	schema.Narrow[protocol.Amounts](w.schema, w.goodCount)
	schema.Narrow[Totals](w.schema, w.goodCount)
	schema.Narrow[GoodSet](w.schema, w.goodCount)
	schema.Narrow[ByNeed[bool]](w.schema, w.needCount)
	schema.Narrow[ByNeed[int32]](w.schema, w.needCount)
	schema.Narrow[ByNeed[protocol.Tick]](w.schema, w.needCount)
	schema.Narrow[addedScores](w.schema, w.needCount-int(protocol.NeedCount))

	tickRecord.addTo(w, &w.Tick)
	settingsRecord.addTo(w, &w.Settings)
	ledgerRecord.addTo(w, &w.Ledger)
	policyRecord.addTo(w, &w.Policy)
	groundList.addTo(w, &w.Terrain.Ground)
	fertilityList.addTo(w, &w.Terrain.Fertility)
	stumpList.addTo(w, &w.Stumps)
	orderList.addTo(w, &w.Orders)
	chronicleList.addTo(w, &w.Chronicle)
	recentList.addTo(w, &w.Recent)
	settlementList.addTo(w, &w.Settlements)
	leftoverList.addTo(w, &w.Leftovers)

	w.people = addFamily(w, PeopleTable, "person", &w.People)
	w.Identities = identityComponent.addTo(w)
	w.Positions = addComponentAs(w, positionComponent, w.positionForm())
	w.Routes = routeComponent.addTo(w)
	w.Needs = addComponentAs(w, needsComponent, w.needsForm())
	w.Choices = choiceComponent.addTo(w)
	w.Tasks = taskComponent.addTo(w)
	w.Loads = loadComponent.addTo(w)
	w.Labours = labourComponent.addTo(w)
	w.Homes = &Relation{place: relationComponent("home").addTo(w), changed: w.updateBedOffers}
	w.Jobs = &Relation{place: relationComponent("job").addTo(w), changed: w.updateCallerOffer}

	w.places = addFamily(w, PlacesTable, "place", &w.Places)
	w.Buildings = buildingComponent.addTo(w)
	w.Sites = siteComponent.addTo(w)
	w.Lots = lotComponent.addTo(w)
	w.Piles = pileComponent.addTo(w)
	w.Stocks = addComponentAs(w, stockComponent, w.stockForm())
	limitList.addTo(w, &w.limits)
	recountRecord.addTo(w, &w.Recount)
	w.Moods, w.Lives = moodComponent.addTo(w), lifeComponent.addTo(w)
	rankRecord.addTo(w, &w.Town)
	exportsRecord.addTo(w, &w.exports)
	w.peopleIndex.found = make([]Person, 0, usualEdits)

	w.declared = make([]any, len(declarations))
	for _, d := range declarations {
		d.add(w)
	}
	return w
}

// TableNames returns the names of all the tables, in order. An image may leave some out.
func (w *World) TableNames() []string { return w.schema.TableNames() }

// FamilyOf returns the table of the entities that have a component, or "".
func (w *World) FamilyOf(component string) string { return w.schema.FamilyOf(component) }

// Export returns a copy of the state, as it is saved and hashed. A draft is no part of that.
func (w *World) Export() state.Image {
	w.DiscardDraft()
	return w.schema.Export()
}

// ExportAll is Export with nothing left out for being at its default.
func (w *World) ExportAll() state.Image {
	w.DiscardDraft()
	return w.schema.ExportAll()
}

// AppendSums appends the Sum of each table, in the order of TableNames. It gives the same sums as
// Export would, without building the image.
func (w *World) AppendSums(sums []state.Sum, workers *crew.Crew) []state.Sum {
	w.DiscardDraft()
	return w.schema.AppendSums(sums, workers)
}

// Restore returns the world that an image describes, if that is a possible one.
func Restore(r *rules.Rules, image state.Image) (*World, error) {
	w, err := unpack(r, image)
	if err != nil {
		return nil, err
	}
	w.rebuildMap()
	w.rebuildReservations()
	w.rebuildWakeBytes()
	return w, w.checkConsistency()
}

// CheckEarlier returns an error if an image cannot be this game at the given earlier tick. It is
// quicker than Restore, but checks less.
func (w *World) CheckEarlier(image state.Image, tick protocol.Tick) error {
	earlier, err := unpack(w.Rules, image)
	if err != nil {
		return err
	}
	return Unless(earlier.Settings == w.Settings && earlier.Tick == tick && tick <= w.Tick, "it is of another game or tick")
}

func unpack(r *rules.Rules, image state.Image) (*World, error) {
	w := newEmpty(r)
	if err := w.schema.Restore(image); err != nil {
		return nil, err
	}
	return w, w.checkValues()
}
