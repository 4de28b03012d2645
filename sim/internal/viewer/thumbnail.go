package viewer

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Thumbnail returns a small plan that includes every building. For a camp it is half the largest size,
// with one tile to each cover.
func Thumbnail(w *world.World) protocol.Thumbnail {
	built := builtUp(w).Grow(2)
	extent := protocol.Tile{X: built.Max.X - built.Min.X, Y: built.Max.Y - built.Min.Y}
	size := protocol.Tile{X: protocol.ThumbnailWidth, Y: protocol.ThumbnailHeight}
	if extent.X <= size.X/2 && extent.Y <= size.Y/2 {
		size = protocol.Tile{X: size.X / 2, Y: size.Y / 2}
	}
	step := max((extent.X-1)/size.X, (extent.Y-1)/size.Y) + 1
	size = protocol.Tile{X: max(min(size.X, w.Terrain.Width/step), 1), Y: max(min(size.Y, w.Terrain.Height/step), 1)}
	start := func(middle, cells, side int32) int32 { return max(min(middle-cells*step/2, side-cells*step), 0) }
	corner := protocol.Tile{X: start(built.Centre().X, size.X, w.Terrain.Width), Y: start(built.Centre().Y, size.Y, w.Terrain.Height)}

	plan := protocol.Thumbnail{Width: size.X, Height: size.Y}
	for cell := range (protocol.Rect{Max: size}).Tiles() {
		plan.Covers = append(plan.Covers, cover(w, corner.Add(protocol.Tile{X: cell.X * step, Y: cell.Y * step})))
	}
	return plan
}

// builtUp returns the area round all buildings, or the whole map if there is none.
func builtUp(w *world.World) protocol.Rect {
	if w.Buildings.Len() == 0 {
		return w.Terrain.Bounds()
	}
	area := protocol.Rect{Min: w.Terrain.Bounds().Max}
	for _, b := range ecs.Query(w.Buildings) {
		end := w.Rules.Kinds[b.Kind].Footprint(b.At, b.Facing).Max
		area.Min = protocol.Tile{X: min(area.Min.X, b.At.X), Y: min(area.Min.Y, b.At.Y)}
		area.Max = protocol.Tile{X: max(area.Max.X, end.X), Y: max(area.Max.Y, end.Y)}
	}
	return area
}

func cover(w *world.World, t protocol.Tile) protocol.Cover {
	place := w.Occupant(t)
	if !w.Finished(place) {
		return w.Terrain.CoverAt(t)
	}
	switch kind := w.KindOf(place); {
	case kind.Beds > 0 || kind.Zone == protocol.Residential:
		return protocol.CoverHomes
	case kind.Seats > 0 || kind.Zone == protocol.Commercial:
		return protocol.CoverShops
	case kind.Shape == protocol.ShapeField:
		return protocol.CoverFields
	case kind.Produces() || kind.Supplies > 0:
		return protocol.CoverWorks
	default:
		return protocol.CoverOther
	}
}
