// Package freight moves goods between stores in bulk: which load a depot's carters take next, the way
// that they go, why nothing moves, and the stock targets that follow the town's size. It imports world,
// ranges, overlays and what they import.
//
// A haul is an ordinary Fetch and Deliver, marked as carted, which package people carries out.
package freight

import (
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Depots decides whether each depot has work for its carters, and if not, why. It runs after the
// economy's Workplaces, and leaves alone a depot that is paused or out of reach.
func Depots(w *world.World) {
	for depot := range w.Offering(world.Depot).Around(spatial.Query{}) {
		b := w.Buildings.Get(depot)
		if b.Status.Reason != protocol.OK {
			continue
		}
		if !hasCartOut(w, depot) {
			b.Status = roundOf(w, depot).status()
		}
		if b.Status.Reason != protocol.OK {
			continue
		}
		b.LastRan = w.Tick
		if len(w.Jobs.At(depot)) == 0 {
			b.Status.Reason = protocol.NoWorkers
		}
	}
}

// HasCart reports whether someone is out with a cart, loaded or not.
func HasCart(w *world.World, p world.Person) bool {
	return w.Tasks.At(p).Carted || w.Loads.At(p).Carted
}

func hasCartOut(w *world.World, depot world.Place) bool {
	for _, carter := range w.Jobs.At(depot) {
		if HasCart(w, carter) {
			return true
		}
	}
	return false
}
