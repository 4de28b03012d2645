package viewer

import (
	"hearthgrid/sim/protocol"
)

// sample covers an area with cells, and calls value for each one that is on the map. It picks the
// smallest side that needs about most cells or fewer, but never a side larger than a chunk.
func sample[T any](r *protocol.Raster[T], area, bounds protocol.Rect, most int64, value func(corner protocol.Tile, side int32) T) {
	// The side is chosen before clipping to the map, so that it stays the same when the view pans off the
	// edge.
	side, tiles := int32(1), int64(area.Max.X-area.Min.X)*int64(area.Max.Y-area.Min.Y)
	for side < protocol.ChunkSize && tiles > most*int64(side*side) {
		side *= 2
	}
	clearRaster(r)
	area = area.Intersect(bounds)
	if area.Empty() {
		return
	}
	r.Side = side
	r.Area = protocol.Span(protocol.Tile{X: area.Min.X / side, Y: area.Min.Y / side}, protocol.Tile{X: (area.Max.X - 1) / side, Y: (area.Max.Y - 1) / side})
	for cell := range r.Area.Tiles() {
		r.Cells = append(r.Cells, value(protocol.Tile{X: cell.X * side, Y: cell.Y * side}, side))
	}
}

// clearRaster empties a raster, and keeps its memory.
func clearRaster[T any](r *protocol.Raster[T]) { *r = protocol.Raster[T]{Cells: r.Cells[:0]} }
