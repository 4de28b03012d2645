package climate

import (
	"fmt"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// spoilageSteps is how many town steps it takes to look at every place once.
const spoilageSteps = 30

var rot = dice.PurposeNamed("spoilage")

// Spoilage takes its share of the goods that spoil. Those that someone carries or has reserved are spared.
func Spoilage(w *world.World) {
	const visitsPerDay = int64(protocol.TicksPerDay / world.TownStep / spoilageSteps)
	for g := range w.Rules.GoodCount() {
		if spoilsInADay(w, g) == 0 {
			continue
		}
		for slot := int(w.Tick / world.TownStep % spoilageSteps); slot < w.Places.Slots(); slot += spoilageSteps {
			if place := w.Places.At(slot); place != 0 && w.Held(place, g) > 0 {
				roll := w.Roll(uint64(place), rot+dice.Purpose(g))
				hazard.Waste(w, place, g, DailySpoilage(w, place, g)/visitsPerDay, &roll, annals.Spoilt)
			}
		}
	}
}

// DailySpoilage returns how many millionths of a good at a place spoil in a day. A site's materials do not.
func DailySpoilage(w *world.World, place world.Place, g protocol.GoodID) int64 {
	share := int64(spoilsInADay(w, g)) * hazard.Million / int64(protocol.Full)
	switch kind := w.KindOf(place); {
	case kind == nil:
		return share
	case !w.Finished(place):
		return 0
	default:
		return share * int64(100-kind.PreservesPercent) / 100
	}
}

// AppendSpoilageRows appends what a store loses in a day.
func AppendSpoilageRows(rows []protocol.Row, w *world.World, store world.Place) []protocol.Row {
	for g := range w.Rules.GoodCount() {
		if lost := (int64(w.Held(store, g))*DailySpoilage(w, store, g) + hazard.Million/2) / hazard.Million; lost > 0 && w.Stores(store) {
			rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Label: "Spoils in a day", Text: fmt.Sprint(lost, " ", w.Rules.Goods[g].Noun())})
		}
	}
	return rows
}
