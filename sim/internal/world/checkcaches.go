package world

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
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
		kept, made := &w.offers[offer], &fresh.offers[offer]
		if !slices.Equal(slices.Concat(kept.chunks...), slices.Concat(made.chunks...)) || kept.count > 0 && !slices.Equal(kept.used, made.used) {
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
	if !slices.Equal(w.occupants, fresh.occupants) {
		return errors.New("caches equal a recomputation: not the buildings' tiles")
	}
	if t, same := sameGrid(w.Grid, fresh.Grid, w.Terrain.Bounds()); !same {
		return fmt.Errorf("caches equal a recomputation: not the region of %v", t)
	}
	if w.wires != nil {
		if t, same := sameGrid(w.wires, fresh.Wires(), w.Terrain.Bounds()); !same {
			return fmt.Errorf("caches equal a recomputation: not the power network at %v", t)
		}
	}
	return cmp.Or(
		unless(reflect.DeepEqual(w.sources, fresh.sources), "caches equal a recomputation: not the water, trees and rock"),
		w.checkFields(&fresh),
	)
}

// sameGrid allows regions to be numbered otherwise: if each of a's lies in one
// of b's of its own size, they are the same.
func sameGrid(a, b *nav.Grid, bounds protocol.Rect) (differs protocol.Tile, same bool) {
	var renamed []nav.Region
	for t := range bounds.Tiles() {
		r, other := a.Region(t), b.Region(t)
		renamed = append(renamed, make([]nav.Region, max(int(r)+1-len(renamed), 0))...)
		if renamed[r] = cmp.Or(renamed[r], other); renamed[r] != other || a.Size(r) != b.Size(other) || a.Pace(t) != b.Pace(t) {
			return t, false
		}
	}
	return differs, true
}
