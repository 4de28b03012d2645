// Package chart draws the map from a distance. A frame is put together in main
// memory, where a person costs one pixel's store; on a graphics card each would
// be two triangles. It imports backdrop, climate, overlay, sprites, raster and sim/protocol.
package chart

import (
	"image"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/overlay"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Scale is the side of a chunk in pixels: a power of two from 2 to 256.
type Scale int

// The scales at which the look of things changes.
const (
	pixelTiles  Scale = protocol.ChunkSize
	figureTiles       = 4 * pixelTiles
	largeTiles        = 8 * pixelTiles
)

// Crowd returns which people are worth drawing at a scale.
func (s Scale) Crowd() protocol.Crowd {
	if s >= figureTiles {
		return protocol.Outdoors
	}
	return protocol.Walkers
}

// tile returns the side of a tile in pixels, or one if it is less.
func (s Scale) tile() int { return int(max(s/pixelTiles, 1)) }

func (s Scale) corner(t protocol.Tile) image.Point {
	return image.Pt(int(t.X), int(t.Y)).Mul(int(s)).Div(protocol.ChunkSize)
}

func (s Scale) middle(area protocol.Rect) image.Point {
	return s.corner(area.Min).Add(s.corner(area.Max)).Div(2)
}

// Viewport says what a frame shows.
type Viewport struct {
	Scale   Scale
	Area    image.Rectangle // in pixels from the corner of the map
	Overlay protocol.Overlay
	Shade   raster.Shade
	Lamps   bool
}

// Chart draws frames of one game.
type Chart struct {
	art     *sprites.Library
	catalog *protocol.Catalog
	ground  ground

	// These belong to the frame being drawn.
	viewport Viewport
	snapshot *protocol.Snapshot
	chunks   protocol.Rect
	frame    image.RGBA
	hasSign  []bool // by cell of the frame

	// findBuildings lists these.
	burning             []protocol.Rect
	troubled, landmarks []*protocol.Outline
}

// New returns the chart of a game.
func New(art *sprites.Library, catalog *protocol.Catalog) *Chart {
	return &Chart{art: art, catalog: catalog, ground: ground{painter: backdrop.NewPainter(art, catalog), tints: overlay.New(catalog)}}
}

// Draw returns a frame, which is valid until the next.
func (c *Chart) Draw(snapshot *protocol.Snapshot, viewport Viewport) *image.RGBA {
	if viewport.Overlay != protocol.NoOverlay { // an overlay is painted into the ground, so night would muddy its colours
		viewport.Shade, viewport.Lamps = raster.Shade{}, false
	}
	c.viewport, c.snapshot, c.chunks = viewport, snapshot, chunksIn(viewport, &snapshot.Terrain)
	raster.Reframe(&c.frame, viewport.Area)
	dark := viewport.Lamps || viewport.Shade != raster.Shade{}
	c.art.AtRest(func() {
		c.ground.update(snapshot, viewport, c.chunks, dark && !viewport.Scale.Detailed())
		c.ground.copyTo(&c.frame, c.chunks)
		if viewport.Scale.Detailed() && viewport.Overlay == protocol.NoOverlay {
			c.drawFields()
			c.drawMonumentSites()
		}
	})
	if viewport.Scale == largeTiles {
		c.drawSprites()
	}
	if dark && viewport.Scale.Detailed() { // What has been drawn over the chunks needs the shade too.
		raster.Darken(&c.frame, viewport.Shade)
	}
	switch viewport.Scale {
	case largeTiles:
	case figureTiles:
		c.drawFigures()
	default:
		c.drawDots()
	}
	c.findBuildings()
	c.art.AtRest(c.drawLandmarks)
	c.drawCaravans()
	c.drawSigns()
	c.drawAilments()
	c.drawFires()
	return &c.frame
}

// Tint lays a colour over some tiles of the frame last drawn.
func (c *Chart) Tint(area protocol.Rect, colour raster.Colour) {
	raster.Tint(&c.frame, image.Rectangle{c.viewport.Scale.corner(area.Min), c.viewport.Scale.corner(area.Max)}, colour)
}

// putCentred draws a picture with its middle at a point of the frame. Nil draws nothing.
func (c *Chart) putCentred(picture *image.RGBA, at image.Point) {
	if picture != nil {
		raster.Blit(&c.frame, at.Sub(picture.Rect.Size().Div(2)), picture)
	}
}

// findBuildings lists the buildings in the frame that have something drawn over the cached chunks.
func (c *Chart) findBuildings() {
	c.burning, c.troubled, c.landmarks = c.burning[:0], c.troubled[:0], c.landmarks[:0]
	backdrop.EachOutline(c.snapshot, c.chunks, func(b *protocol.Outline) {
		if b.Reason == protocol.Burning {
			c.burning = append(c.burning, b.Area)
		}
		if b.Reason != protocol.OK && (c.viewport.Scale >= figureTiles || showsFromAfar(b.Reason)) {
			c.troubled = append(c.troubled, b)
		}
		if isLandmark(&c.catalog.Kinds[b.Kind], b) {
			c.landmarks = append(c.landmarks, b)
		}
	})
}

func chunksIn(viewport Viewport, t *protocol.Terrain) protocol.Rect {
	area := viewport.Area.Intersect(viewport.Scale.pixelsOf(t.Chunks(t.Bounds())))
	if area.Empty() {
		return protocol.Rect{}
	}
	first, last := area.Min.Div(int(viewport.Scale)), area.Max.Sub(image.Pt(1, 1)).Div(int(viewport.Scale))
	return protocol.Span(protocol.Tile{X: int32(first.X), Y: int32(first.Y)}, protocol.Tile{X: int32(last.X), Y: int32(last.Y)})
}
