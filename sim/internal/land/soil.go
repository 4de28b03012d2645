package land

import (
	"cmp"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// SoilPercent returns what a field on an area yields, as a percentage of what it would on ordinary soil.
func SoilPercent(w *world.World, area protocol.Rect) int32 {
	soil := &w.Rules.Land.Soil
	percents := [...]int32{protocol.Ordinary: 100, protocol.Poor: cmp.Or(soil.PoorPercent, 100), protocol.Rich: cmp.Or(soil.RichPercent, 100)}
	var sum, tiles int32
	for t := range area.Tiles() {
		sum, tiles = sum+percents[w.Terrain.FertilityAt(t)], tiles+1
	}
	return sum / tiles
}

// Pace returns how fast someone works at a place, in percent. Soil changes how often a field bears
// and not how much, so that small harvests lose nothing to rounding.
func Pace(w *world.World, p world.Person, workplace world.Place) int32 {
	pace := w.Pace(p, workplace)
	if w.KindOf(workplace).Soil {
		pace = min(max(pace*SoilPercent(w, w.PlanOf(workplace).Area)/100, 1), world.FastestPace)
	}
	return pace
}
