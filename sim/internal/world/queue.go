package world

import (
	"cmp"
	"slices"

	"hearthgrid/ecs"
)

// Requeue notes that the sites or their priorities have changed.
func (w *World) Requeue() { w.queued = false }

// Queue returns the sites in the order of building. It is valid until the next
// call after a Requeue.
func (w *World) Queue() []Place {
	if !w.queued {
		w.queue, w.queued = w.queue[:0], true
		for site := range ecs.Query(w.Sites) {
			w.queue = append(w.queue, site)
		}
		slices.SortFunc(w.queue, w.CompareSites)
	}
	return w.queue
}

// CompareSites orders sites by priority, and then as they were placed.
func (w *World) CompareSites(p, q Place) int {
	a, b := w.Buildings.Get(p), w.Buildings.Get(q)
	return cmp.Or(cmp.Compare(b.Priority, a.Priority), cmp.Compare(a.ID, b.ID), cmp.Compare(p, q))
}

// After returns the sites that follow one in the queue.
func (w *World) After(site Place) []Place {
	i, _ := slices.BinarySearchFunc(w.Queue(), site, w.CompareSites)
	return w.queue[i+1:]
}

// SetOpen says whether a site has been allotted materials, or has them all.
func (w *World) SetOpen(place Place, open bool) {
	if site := w.Sites.Get(place); site.Open != open {
		site.Open = open
		w.updateVenueOffers(place)
	}
}
