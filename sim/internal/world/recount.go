package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Recount is when the colony is next looked at as a whole on account of orders. However many are
// given between two steps, they share one recount.
type Recount struct {
	Owed      bool          // An order has been carried out since the last count.
	NotBefore protocol.Tick // It keeps recounts apart. Within a spread town step, it is zero if the census has to be taken again.
}

var recountRecord = Record[Recount]{
	Name: "recount",
	Check: func(w *World, r *Recount) error {
		return Unless(Within(0, w.Tick+TownStep, r.NotBefore), "the next recount is out of range")
	},
}

// draft is a recount that is taken only to be looked at. It is discarded before the game goes on, so
// no outcome depends on whether anyone looked.
type draft struct {
	recount func() // nil if no draft can be taken
	stage   draftStage
	backups []backup
	changed []Place // scratch space for DiscardDraft
}

type draftStage uint8

const (
	noDraft draftStage = iota
	drafting
	drafted
)

// backup keeps a copy of one table while a draft stands.
type backup struct{ save, restore func() }

// DraftWith gives the world the function that recounts it, or nil for none. That function may change
// records, lists other than those by tile, and the values of places' components. It must leave people and
// goods alone, and add or remove no entity or component.
func (w *World) DraftWith(recount func()) { w.draft.recount = recount }

// Draft makes the world show the recount that is owed, if one is. Call it before reading statuses,
// power or targets for the player.
func (w *World) Draft() {
	d := &w.draft
	if !w.Recount.Owed || d.stage != noDraft || d.recount == nil {
		return
	}
	for _, table := range d.backups {
		table.save()
	}
	notices := w.Notices // The real recount will make the same ones.
	d.stage = drafting
	d.recount()
	d.stage, w.Notices = drafted, notices
}

// DraftFailed reports whether a panic has cut a draft short.
func (w *World) DraftFailed() bool { return w.draft.stage == drafting }

// DiscardDraft puts back what Draft has changed. It must come before any change to the world.
func (w *World) DiscardDraft() {
	d := &w.draft
	if d.stage == noDraft {
		return
	}
	d.stage, d.changed = noDraft, d.changed[:0]
	for _, table := range d.backups {
		table.restore()
	}
	for _, place := range d.changed {
		w.fillPlaceCache(place)
		w.updateOffers(place)
	}
	w.InvalidateQueue()
	w.PowerEdits++
}

func backUpRecord[T any](w *World, value *T) {
	var saved T
	w.draft.backups = append(w.draft.backups, backup{save: func() { saved = *value }, restore: func() { *value = saved }})
}

func backUpList[T any](w *World, items *[]T) {
	var saved []T
	w.draft.backups = append(w.draft.backups, backup{
		save:    func() { saved = append(saved[:0], *items...) },
		restore: func() { *items = append((*items)[:0], saved...) },
	})
}

func backUpComponent[T comparable](w *World, store *ecs.Store[Place, T]) {
	var saved []T
	restore := func() {
		values := store.Values()
		for slot := range saved {
			if values[slot] != saved[slot] {
				values[slot] = saved[slot]
				w.draft.changed = append(w.draft.changed, w.Places.At(slot))
			}
		}
	}
	w.draft.backups = append(w.draft.backups, backup{save: func() { saved = append(saved[:0], store.Values()...) }, restore: restore})
}
