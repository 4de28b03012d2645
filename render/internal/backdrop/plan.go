package backdrop

import (
	"hash/maphash"
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// planTile is the largest tile, in pixels, at which the art would shrink to noise. From there down, the
// town is painted as a plan.
const planTile = 4

// A plan paints chunks as a map would show them: pale streets between blocks in the colours of their use,
// and at night the light of the streets that have power.
type plan struct {
	painter *Painter
	town    surroundings
	digests []blockDigest // by chunk
}

// paint returns a chunk at 4, 2 or 1 pixels to a tile. The picture is valid until the painter's next.
func (p *plan) paint(s *protocol.Snapshot, chunk protocol.Tile, tile int) *image.RGBA {
	lamps := p.painter.Lamps
	p.painter.Lamps = false // The plan has its own.
	p.painter.begin(s, chunk, tile)
	p.painter.Lamps = lamps

	area := s.Terrain.Chunk(s.Terrain.ChunkIndex(chunk))
	p.town.survey(s, p.painter.catalog, chunk)
	if tile < planTile && len(p.town.buildings) > 0 {
		p.paintBuiltUpArea(&s.Terrain, area)
	}
	for _, b := range p.town.buildings {
		p.paintPlot(b)
	}
	p.paintStreets(&s.Terrain, area)
	for _, b := range p.town.buildings {
		p.paintShadow(b, area)
	}
	if tile == planTile { // Trees and buildings rise in front of the streets.
		if lamps {
			p.lightStreets(&s.Terrain, area)
		}
		p.painter.paintTrees(&s.Terrain, area.Grow(treeReach))
	}
	for _, b := range p.town.buildings {
		p.paintBuilding(b)
	}
	if lamps && p.painter.tile < planTile {
		p.lightStreets(&s.Terrain, area)
		for _, b := range p.town.buildings {
			p.lightRoof(b)
		}
	}
	return &p.painter.picture
}

// blockDigest is a checksum of what a plan shows of a block, at one revision.
type blockDigest struct {
	revision uint32
	sum      uint64
}

// stamp returns a number that changes whenever paint's picture would. Most changes to a block, such as
// a workshop that runs out of wood by day, leave it alone. The climate is left to the Ring.
func (p *plan) stamp(s *protocol.Snapshot, chunk protocol.Tile) uint64 {
	if len(p.digests) != len(s.Blocks) {
		p.digests = make([]blockDigest, len(s.Blocks))
	}
	var town uint64
	near := around(&s.Terrain, chunk)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		first := s.Terrain.ChunkIndex(protocol.Tile{X: near.Min.X, Y: y})
		for i := first; i < first+int(near.Max.X-near.Min.X); i++ {
			if block, digest := &s.Blocks[i], &p.digests[i]; digest.revision != block.Revision {
				*digest = blockDigest{block.Revision, p.digest(block)}
			}
			town += p.digests[i].sum
		}
	}
	if p.painter.Lamps {
		town *= 3 // Open country looks the same with the lamps on.
	}
	return town + uint64(groundRevision(&s.Terrain, chunk))
}

func (p *plan) digest(block *protocol.Block) (sum uint64) {
	for i := range block.Outlines {
		b := &block.Outlines[i]
		shown := *b
		shown.Reason, shown.RoadAccess, shown.Staffing = protocol.OK, false, protocol.NoStaffing
		sum += maphash.Comparable(digestSeed, struct {
			protocol.Outline
			ruined, lit bool
		}{shown, b.Reason == protocol.Ruined, sprites.IsLit(p.kindOf(b), b)})
	}
	return sum
}

var digestSeed = maphash.MakeSeed()

func (p *plan) kindOf(b *protocol.Outline) *protocol.Kind {
	return p.painter.art.Turned(&p.painter.catalog.Kinds[b.Kind], b.Facing)
}

// paintBuiltUpArea washes the gaps between buildings with the colour of the town, the more so the denser
// it is, so that scattered blocks run together into districts.
func (p *plan) paintBuiltUpArea(t *protocol.Terrain, area protocol.Rect) {
	const sparse, deepest = 0x20, 0xa0
	colour := useColour(protocol.CoverHomes, 1, p.painter.look)
	for tile := range area.Tiles() {
		density := 0xff * p.town.within(tile, neighbourhood).built() / neighbourhoodTiles
		if density > sparse && t.At(tile) != protocol.Water {
			opacity := min((density-sparse)*3/2, deepest) / p.painter.tile
			raster.Tint(&p.painter.picture, p.painter.pixels(protocol.Square(tile, 1)), colour.Faded(uint8(opacity)))
		}
	}
}

// paintStreets paints the roads. One among buildings is pale, and one in open country is a faint track,
// so that the grid does not drown the town. Avenues stand out everywhere.
func (p *plan) paintStreets(t *protocol.Terrain, area protocol.Rect) {
	colours, opacity := streetColoursIn(p.painter.look), uint8(0xff)
	if p.painter.tile == planTile {
		opacity = 0x60 // Much of the paving shows, as it does in full one step nearer.
	}
	for tile := range area.Tiles() {
		var colour raster.Colour
		switch t.At(tile) {
		case protocol.Road:
			colour = colours.track.Towards(colours.street, uint8(min(p.town.within(tile, 2).built()*0xff/8, 0xff)))
		case protocol.Avenue, protocol.Bridge:
			colour = colours.avenue
		default:
			continue
		}
		raster.Tint(&p.painter.picture, p.painter.pixels(protocol.Square(tile, 1)), colour.Faded(opacity))
	}
}
