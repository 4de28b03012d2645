package world

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/spatial"
)

// checkReservations works the reservations out afresh in a copy, and compares.
func (w *World) checkReservations() error {
	fresh := *w
	fresh.fields = fields{}
	fresh.rebuildReservations()
	for i := range max(len(w.Homes.people), len(w.Jobs.people), len(w.accounts)) {
		slot := Place(i) // At reads only the index, so this finds ghosts in a free slot too
		if !slices.Equal(w.Homes.At(slot), fresh.Homes.At(slot)) || !slices.Equal(w.Jobs.At(slot), fresh.Jobs.At(slot)) {
			return fmt.Errorf("relations agree both ways: not for the place in slot %d", i)
		}
		if place := w.Places.At(i); place != 0 && (*w.account(place) != *fresh.account(place) || !w.placeCache(place).agrees(fresh.placeCache(place))) {
			return fmt.Errorf("caches equal a recomputation: not the reservations at %v", w.Centre(place))
		}
	}
	for offer := range w.offers {
		if !w.offers[offer].Equal(&fresh.offers[offer]) {
			return fmt.Errorf("caches equal a recomputation: not directory %d", offer)
		}
	}
	fellers := 0
	for _, task := range ecs.Query(w.Tasks) {
		if task.Felling {
			fellers++
		}
	}
	return cmp.Or(
		unless(maps.Equal(w.felling, fresh.felling) && len(w.felling) == fellers, "caches equal a recomputation: not the reserved trees"),
		unless(maps.Equal(w.piles, fresh.piles), "caches equal a recomputation: not the piles"),
		unless(!w.queued || slices.Equal(w.queue, fresh.Queue()), "caches equal a recomputation: not the order of sites"),
	)
}

// CheckMap verifies the caches whose cost follows the map's area.
func (w *World) CheckMap() error {
	fresh := *w
	fresh.rebuildMap()
	if !w.occupants.Equal(&fresh.occupants) {
		return errors.New("caches equal a recomputation: not the buildings' tiles")
	}
	if t, same := spatial.SameGrid(w.Grid, fresh.Grid, w.Terrain.Bounds()); !same {
		return fmt.Errorf("caches equal a recomputation: not the region of %v", t)
	}
	if w.wires != nil {
		if t, same := spatial.SameGrid(w.wires, fresh.Wires(), w.Terrain.Bounds()); !same {
			return fmt.Errorf("caches equal a recomputation: not the power network at %v", t)
		}
	}
	for i := range w.sources {
		if !w.sources[i].Equal(&fresh.sources[i]) {
			return errors.New("caches equal a recomputation: not the water, trees and rock")
		}
	}
	return w.checkFields(&fresh)
}
