// Package backdrop paints what stands still, a chunk at a time, in main memory:
// the pictures that are kept from frame to frame. It imports climate, sprites, raster
// and sim/protocol.
package backdrop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Painter paints the chunks of one game.
type Painter struct {
	// Lamps says whether lights are on. Pictures then have them in their alpha,
	// as raster.BlitLight leaves it, and have to be darkened to be shown.
	Lamps bool
	// Revealed is the tiles that the player is working on. In Near, a lot that would hide one is see-through
	// above its footprint.
	Revealed protocol.Rect

	art     *sprites.Library
	catalog *protocol.Catalog

	picture image.RGBA // its coordinates count from the corner of the map
	tile    int        // the side of a tile, in pixels
	look    climate.Look

	depths Depths              // of the last chunk that Near painted
	nearby []*protocol.Outline // as gather left them

	plan plan

	levels             levelMap
	meadow, rock, lake bandSet
	rich, poor         bandSet
	added              addedGrounds
}

// NewPainter returns a painter for a game.
func NewPainter(art *sprites.Library, catalog *protocol.Catalog) *Painter {
	p := &Painter{art: art, catalog: catalog}
	p.plan.painter = p
	return p
}

// Near returns a chunk at the art's own size, with its ground, trees and lots, and all shadows.
// Other buildings move or open up, and are drawn over it. The picture is valid
// until the next is painted.
func (p *Painter) Near(s *protocol.Snapshot, chunk protocol.Tile) *image.RGBA {
	p.begin(s, chunk, sprites.TileSize)
	p.depths.reset(p.picture.Rect)
	p.paintUprights(s, chunk)
	return &p.picture
}

// Depths returns those of the chunk that Near painted last. They are valid until it paints the next.
func (p *Painter) Depths() *Depths { return &p.depths }

// NearStamp returns a value that changes whenever Near's picture would, and
// not when a lot changes only in what that does not show. The climate is left to the Ring.
func (p *Painter) NearStamp(s *protocol.Snapshot, chunk protocol.Tile) Stamp {
	stamp := Stamp{Prompt: uint64(groundRevision(&s.Terrain, chunk)), Gradual: wearStamp(&s.Blocks[s.Terrain.ChunkIndex(chunk)])}
	eachNear(s, chunk, func(b *protocol.Outline) {
		stamp.Prompt = mixed(stamp.Prompt, uint64(b.ID), b.Site, b.Reason == protocol.Ruined, p.isSeeThrough(b))
		stamp.Gradual = mixed(stamp.Gradual, uint64(b.Wealth)<<16|uint64(b.State)<<8|uint64(b.Level),
			p.Lamps && sprites.IsLit(&p.catalog.Kinds[b.Kind], b), p.isLot(b) && b.Powered, b.Reason == protocol.NoHeating, b.Declining)
	})
	stamp.Prompt = mixed(stamp.Prompt, 0, p.Lamps)
	return stamp
}

// mixed returns a part of a stamp with a number and some flags added to it.
func mixed(part, number uint64, flags ...bool) uint64 {
	const prime = 0x100000001b3
	for _, flag := range flags {
		number <<= 1
		if flag {
			number++
		}
	}
	return part*prime + number
}

// Distant returns a chunk with all its buildings, at 8, 4, 2 or 1 pixels to a
// tile. The picture is valid until the next is painted.
func (p *Painter) Distant(s *protocol.Snapshot, chunk protocol.Tile, tile int) *image.RGBA {
	if tile <= planTile {
		return p.plan.paint(s, chunk, tile)
	}
	p.begin(s, chunk, tile)
	p.paintUprights(s, chunk)
	return &p.picture
}

// DistantStamp returns a value that changes whenever Distant's picture would. The climate is left to the Ring.
func (p *Painter) DistantStamp(s *protocol.Snapshot, chunk protocol.Tile, tile int) Stamp {
	stamp := Stamp{Prompt: p.plan.stamp(s, chunk)}
	if tile <= planTile {
		return stamp
	}
	// Beyond what a plan shows, a field is bare while it stands idle, and wear is painted.
	stamp.Gradual = uint64(s.Blocks[s.Terrain.ChunkIndex(chunk)].Revision)
	if p.Lamps { // Street lamps stand where there is no building.
		stamp.Prompt = ^stamp.Prompt
	}
	return stamp
}

// groundRevision sums the revisions of a chunk and its neighbours, because walls and shores join up
// across borders.
func groundRevision(t *protocol.Terrain, chunk protocol.Tile) (sum uint32) {
	for near := range around(t, chunk).Tiles() {
		sum += t.Revisions[t.ChunkIndex(near)]
	}
	return sum
}

// around returns a chunk and those that touch it.
func around(t *protocol.Terrain, chunk protocol.Tile) protocol.Rect {
	return protocol.Square(chunk, 1).Grow(1).Intersect(t.Chunks(t.Bounds()))
}

// OffMap is the colour of what lies outside the map.
const OffMap raster.Colour = 0xff262e22

// begin paints the ground. The picture is a whole chunk, also at the map's edge.
func (p *Painter) begin(s *protocol.Snapshot, chunk protocol.Tile, tile int) {
	index := s.Terrain.ChunkIndex(chunk)
	area := s.Terrain.Chunk(index)
	whole := protocol.Square(area.Min, protocol.ChunkSize)
	p.tile, p.look = tile, climate.Of(&s.Stats)
	raster.Reframe(&p.picture, p.pixels(whole))
	p.levels.compute(&s.Terrain, area.Min)
	p.meadow.load(p.art, meadowBands, tile, p.look)
	p.rock.load(p.art, rockBands, tile, p.look)
	p.lake.load(p.art, lakeBands, tile, p.look)
	if len(s.Terrain.Fertility) > 0 {
		p.rich.load(p.art, richBands, tile, p.look)
		p.poor.load(p.art, poorBands, tile, p.look)
	}
	p.added.load(p.art, p.catalog.AddedGrounds, tile, p.look)
	if tile <= flatTile {
		p.paintFlatGround(&s.Terrain, area)
	} else {
		p.paintGround(&s.Terrain, area, &s.Blocks[index])
		p.eachLamp(s, chunk, p.paintGlow)
	}
	inside, all := p.pixels(area), p.picture.Rect
	raster.Fill(&p.picture, image.Rect(inside.Max.X, all.Min.Y, all.Max.X, all.Max.Y), OffMap)
	raster.Fill(&p.picture, image.Rect(all.Min.X, inside.Max.Y, all.Max.X, all.Max.Y), OffMap)
}

func (p *Painter) corner(t protocol.Tile) image.Point {
	return image.Pt(int(t.X), int(t.Y)).Mul(p.tile)
}

func (p *Painter) pixels(area protocol.Rect) image.Rectangle {
	return image.Rectangle{p.corner(area.Min), p.corner(area.Max)}
}

func (p *Painter) put(frame *ebiten.Image, at protocol.Tile) {
	raster.Blit(&p.picture, p.corner(at), p.art.Miniature(frame, p.tile))
}
