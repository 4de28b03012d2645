package world

import "hearthgrid/sim/protocol"

// NextMaterials returns what a lot's next level takes outside a sandbox.
func (w *World) NextMaterials(place Place) *protocol.Goods {
	return &w.KindOf(place).Materials[w.Lots.Get(place).Level]
}

// SetLot changes a lot, and whatever follows from its state.
func (w *World) SetLot(place Place, lot Lot) {
	old := w.Lots.Get(place)
	if *old == lot {
		return
	}
	if old.State != lot.State {
		w.PowerEdits++
		if lot.State == protocol.Abandoned {
			w.markPlaceDirty(place)
		}
	}
	*old = lot
	w.updateOffers(place)
}
