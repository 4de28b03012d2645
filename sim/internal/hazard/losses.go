package hazard

import (
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Losses is the part of the Ledger's Consumed that did nobody any good.
type Losses struct{ Spoilt, Burnt world.Totals }

var losses = world.DeclareRecord(world.Record[Losses]{
	Name: "losses",
	Check: func(w *world.World, l *Losses) error {
		for g := range w.Rules.GoodCount() {
			if !world.Within(0, w.Ledger.Consumed[g], l.Spoilt[g], l.Burnt[g]) {
				return world.Unless(false, "more has spoilt or burnt than has been used up")
			}
		}
		return nil
	},
})

// LossesOf returns the losses of a whole game.
func LossesOf(w *world.World) *Losses { return losses.In(w) }

// Million is all of something, for Waste.
const Million = 1_000_000

// Waste uses up so many millionths of what nobody has reserved of a good at a place, and counts that as
// Spoilt or Burnt. A draw decides the last unit, so that small stocks lose their share too.
func Waste(w *world.World, place world.Place, g protocol.GoodID, millionths int64, roll *dice.Dice, how annals.Flow) {
	if lost := (int64(w.Unclaimed(place, g))*min(millionths, Million) + int64(roll.Below(Million))) / Million; lost > 0 {
		total := &LossesOf(w).Spoilt
		if how == annals.Burnt {
			total = &LossesOf(w).Burnt
		}
		total[g] += lost
		w.ConsumeAs(place, how, g, protocol.Amount(lost))
	}
}
