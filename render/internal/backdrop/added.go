package backdrop

import (
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// addedSurface is how a ground that the rules add follows the climate. Snow never hides it, as it matters where
// people can walk and build.
var addedSurface = bare(climate.Deepest + 1)

// addedEdge is the level at which such ground begins, which is at the edge of its tiles.
const addedEdge = (maxOutside + minInside) / 2

// addedGrounds is what painting them takes. It is empty in a game without any.
type addedGrounds struct {
	bands  []bandSet // in the order of the catalog
	counts levelMap  // of one of them at a time, which it counts as water
}

func (a *addedGrounds) load(art *sprites.Library, grounds []protocol.GroundInfo, tile int, look climate.Look) {
	if len(a.bands) != len(grounds) {
		a.bands = make([]bandSet, len(grounds))
	}
	for i := range grounds {
		a.bands[i].load(art, []band{{addedEdge, sprites.GroundName(&grounds[i]), addedSurface}}, tile, look)
	}
}

// colour returns the one colour of a tile of added ground, or zero for any other.
func (a *addedGrounds) colour(fertility protocol.Fertility) raster.Colour {
	if i := int(fertility) - int(protocol.FirstAddedGround); i >= 0 && i < len(a.bands) {
		return a.bands[i].colours[1]
	}
	return 0
}

// paintAddedGrounds gives each a curving edge, as a shore has.
func (p *Painter) paintAddedGrounds(t *protocol.Terrain, area protocol.Rect) {
	if len(p.added.bands) == 0 {
		return
	}
	var present [protocol.AddedGroundLimit]bool
	for tile := range area.Grow(1).Intersect(t.Bounds()).Tiles() {
		if fertility := t.FertilityAt(tile); fertility >= protocol.FirstAddedGround {
			present[fertility-protocol.FirstAddedGround] = true
		}
	}
	for i := range p.added.bands {
		if present[i] {
			p.added.counts.computeAdded(t, p.levels.first, protocol.FirstAddedGround+protocol.Fertility(i))
			p.paintContours(&p.added.counts.lake, &p.added.bands[i], area)
		}
	}
}

// computeAdded fills the grid of the lake with the levels of one added ground.
func (s *levelMap) computeAdded(t *protocol.Terrain, first protocol.Tile, ground protocol.Fertility) {
	for y := range int32(sumsSide - 1) {
		var left groundCounts
		for x := range int32(sumsSide - 1) {
			tile := protocol.Tile{X: min(max(first.X-smoothingRadius+x, 0), t.Width-1), Y: min(max(first.Y-smoothingRadius+y, 0), t.Height-1)}
			if t.FertilityAt(tile) == ground {
				left += countOf[protocol.Water]
			}
			s.sums[y+1][x+1] = s.sums[y][x+1] + left
		}
	}
	for y := range levelSide {
		for x := range levelSide {
			within := func(reach int) int { return s.within(x, y, reach).water() }
			s.lake[y][x] = depth(within(0), within(1), within(2), within(smoothingRadius), 0)
		}
	}
}
