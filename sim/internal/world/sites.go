package world

import (
	"cmp"
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Site marks a Building as unfinished.
type Site struct {
	Labour protocol.Tick // done so far
	Open   bool          // It has been allocated materials, or has them all.
	Stage  int32         // how many are finished, of a kind that has stages
}

var siteComponent = Component[Place, Site]{
	Name: "site",
	Check: func(w *World, place Place, site *Site) error {
		return Unless(w.Buildings.Get(place) != nil && Within(0, w.PlanOf(place).Kind.Labour, site.Labour) &&
			Within(0, max(w.PlanOf(place).Kind.Stages-1, 0), site.Stage), "is no building, or has impossible progress")
	},
	Rows: func(w *World, place Place, site *Site, rows []protocol.Row) []protocol.Row {
		queue := protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: "Place in the queue", Number: int64(w.PlaceInQueue(place))}
		if stages := w.KindOf(place).Stages; stages > 0 {
			rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Label: "Stage", Text: fmt.Sprint(site.Stage+1, " of ", stages)})
		}
		return append(rows, Gauge("Built", "", Share(site.Labour, w.KindOf(place).Labour), protocol.NotableTone), queue)
	},
}

// NextStage uses up the materials at a site whose labour is done, and begins it afresh.
func (w *World) NextStage(place Place) {
	site := w.Sites.At(place)
	*site = Site{Stage: site.Stage + 1}
	for g := range w.Rules.GoodCount() {
		w.Consume(place, g, w.Held(place, g))
	}
	w.markPlaceDirty(place)
}

// HasMaterials reports whether all that a site costs has been brought to it.
func (w *World) HasMaterials(site Place) bool {
	cost := &w.KindOf(site).Cost
	for g, h := range w.holdingsOf(site) {
		if h.held != cost[g] {
			return false
		}
	}
	return true
}

// InvalidateQueue notes that the sites or their precedences have changed.
func (w *World) InvalidateQueue() { w.queueValid = false }

// editsPerSort is how many sites are put in the queue or taken out one by one, before it is quicker to sort
// the queue again.
const editsPerSort = 16

// requeue puts a new site in the queue, or takes out one that is about to end.
func (w *World) requeue(site Place, queued bool) {
	w.queueEdits++
	w.queueValid = w.queueValid && w.queueEdits <= editsPerSort
	if !w.queueValid {
		return
	}
	if i, _ := slices.BinarySearchFunc(w.queue, site, w.CompareSites); queued {
		w.queue = slices.Insert(w.queue, i, site)
	} else {
		w.queue = slices.Delete(w.queue, i, i+1)
	}
}

// Queue returns the sites in the order of building. It is valid until a site begins or ends, or
// until the next call after an InvalidateQueue.
func (w *World) Queue() []Place {
	if !w.queueValid {
		w.queue, w.queueValid, w.queueEdits = w.queue[:0], true, 0
		for site := range ecs.Query(w.Sites) {
			w.queue = append(w.queue, site)
		}
		slices.SortFunc(w.queue, w.CompareSites)
	}
	return w.queue
}

// CompareSites orders sites by precedence, and then as they were placed.
func (w *World) CompareSites(p, q Place) int {
	a, b := w.Buildings.Get(p), w.Buildings.Get(q)
	return cmp.Or(cmp.Compare(w.PrecedenceOf(q), w.PrecedenceOf(p)), cmp.Compare(a.ID, b.ID), cmp.Compare(p, q))
}

// PlaceInQueue returns where a site is in the order of building, counted from one.
func (w *World) PlaceInQueue(site Place) int32 {
	i, _ := slices.BinarySearchFunc(w.Queue(), site, w.CompareSites)
	return int32(i + 1)
}

// NeedsBuilder reports whether a site has its materials, and work for one more builder.
func (w *World) NeedsBuilder(site Place) bool {
	kind := w.KindOf(site)
	return w.HasMaterials(site) && w.Sites.At(site).Labour < kind.Labour && w.Visitors(site) < min(w.Rules.Work.Builders, kind.LongerSide())
}

// SetOpen records whether a site has been allocated materials, or has them all.
func (w *World) SetOpen(place Place, open bool) {
	if site := w.Sites.Get(place); site.Open != open {
		site.Open = open
		w.updateVenueOffers(place)
	}
}
