package scene

import (
	"image"
	"math"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// BuildingSeenAt returns the building that is drawn at a position, or else the one whose footprint is there.
// It also reports whether that is a building's upper part, which hides whoever stands there.
func (s *Scene) BuildingSeenAt(snapshot *protocol.Snapshot, at Position) (seen *protocol.Building, inFront bool) {
	seen = BuildingAt(snapshot, at.Tile())
	if zooms[s.Camera.zoom] < tallTile {
		return seen, false
	}
	point := image.Pt(int(math.Floor(at.X/pixel)), int(math.Floor(at.Y/pixel)))
	for i := range snapshot.Buildings {
		b := &snapshot.Buildings[i]
		if b.Site || b.Ruined || seen != nil && b.Area.Max.Y <= seen.Area.Max.Y || !b.Area.Grow(sprites.MaxRise).Contains(at.Tile()) {
			continue
		}
		outline := b.Outline()
		body := s.art.Look(&s.catalog.Kinds[b.Kind], &outline, sprites.Body)
		placed := s.art.Placed(body, b.Area)
		if !point.In(placed) || !s.Camera.distant() && s.isSeeThrough(body, b.Area) {
			continue
		}
		if inside := point.Sub(placed.Min); raster.At(s.art.Miniature(body, sprites.TileSize), inside.X, inside.Y).Opaque() {
			seen, inFront = b, true
		}
	}
	return seen, inFront
}

// tallTile is the smallest tile, in pixels, at which buildings rise above their footprints.
const tallTile = 8
