package land

import (
	"cmp"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// SoilPercent returns what a field on an area yields, as a percentage of what it would on ordinary soil.
func SoilPercent(w *world.World, area protocol.Rect) int32 {
	var sum, tiles int32
	for t := range area.Tiles() {
		sum, tiles = sum+yieldPercent(w, t), tiles+1
	}
	return sum / tiles
}

func yieldPercent(w *world.World, t protocol.Tile) int32 {
	switch fertility := w.Terrain.FertilityAt(t); fertility {
	case protocol.Ordinary:
		return 100
	case protocol.Poor:
		return cmp.Or(w.Rules.Land.Soil.PoorPercent, 100)
	case protocol.Rich:
		return cmp.Or(w.Rules.Land.Soil.RichPercent, 100)
	default:
		return w.Rules.AddedGround(fertility).YieldPercent
	}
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
