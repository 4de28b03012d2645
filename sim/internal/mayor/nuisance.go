package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

// appealPerTile is how much appeal the mayor goes one tile further for.
const appealPerTile = 8

// nuisance returns how bad it is to put a kind of building on a tile for the homes around it, in tiles of walking.
func (t *town) nuisance(name string) func(protocol.Tile) int32 {
	k := t.Kind(name)
	if k == nil || k.Appeal >= 0 {
		return func(protocol.Tile) int32 { return 0 }
	}
	// Several homes usually lie at about the distance of the nearest, and smoke adds to the harm.
	const sufferers = 6
	toHomes := t.WalkFrom(t.Homes())
	return func(tile protocol.Tile) int32 {
		return -sufferers * int32(planning.Felt(&k.Kind, toHomes.At(tile))) / appealPerTile
	}
}

// sparingHomes adds to a judge of places the trouble that a kind of building would be to the homes there.
func (t *town) sparingHomes(name string, otherwise planning.Judge) planning.Judge {
	nuisance := t.nuisance(name)
	return func(area protocol.Rect, doorstep protocol.Tile) int32 {
		return otherwise(area, doorstep) + nuisance(doorstep)
	}
}
