package render

import "hearthgrid/sim/protocol"

// BuiltUp returns the area of all buildings, sites, roads, walls and power lines, with a margin. If
// there are none, it returns the whole map. Walls and floors that stand far from the rest are left out, as
// the land has ruins of its own.
func BuiltUp(look func(protocol.View) *protocol.Snapshot) protocol.Rect {
	const margin, furthestWall = 4, 12 // in tiles
	bounds := look(protocol.View{}).Terrain.Bounds()
	snapshot, built := look(protocol.View{Wide: bounds}), protocol.Rect{Min: bounds.Max, Max: bounds.Min}
	include := func(area protocol.Rect) {
		built.Min = protocol.Tile{X: min(built.Min.X, area.Min.X), Y: min(built.Min.Y, area.Min.Y)}
		built.Max = protocol.Tile{X: max(built.Max.X, area.Max.X), Y: max(built.Max.Y, area.Max.Y)}
	}
	for _, block := range snapshot.Blocks {
		for _, outline := range block.Outlines {
			include(outline.Area)
		}
	}
	var masonry []protocol.Tile
	for tile := range bounds.Tiles() {
		switch snapshot.Terrain.At(tile) {
		case protocol.Grass, protocol.Water, protocol.Tree, protocol.Rock, protocol.Coal, protocol.Ruin:
		case protocol.Wall, protocol.Floor, protocol.Door:
			masonry = append(masonry, tile)
		default:
			include(protocol.Square(tile, 1))
		}
	}
	for before, alone := (protocol.Rect{}), built.Empty(); built != before; {
		before = built
		for _, tile := range masonry {
			if alone || built.Grow(furthestWall).Contains(tile) {
				include(protocol.Square(tile, 1))
			}
		}
	}
	if built.Empty() {
		return bounds
	}
	return built.Grow(margin).Intersect(bounds)
}
