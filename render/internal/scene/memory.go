package scene

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
)

// memoryCanvas is the canvas of a picture. It needs no display: a frame of the art serves it only as
// the key to the library's copy in main memory.
type memoryCanvas struct {
	screen *image.RGBA
	art    *sprites.Library

	chunks  []image.RGBA // by slot
	scratch image.RGBA
}

func (m *memoryCanvas) clear(colour raster.Colour) { raster.Fill(m.screen, m.screen.Rect, colour) }

func (m *memoryCanvas) fill(area image.Rectangle, colour color.NRGBA) {
	raster.Tint(m.screen, area, raster.Of(colour))
}

func (m *memoryCanvas) drawSprite(frame *ebiten.Image, firstRow int, to placement, shade raster.Shade, opacity float32) {
	pixels := m.art.Miniature(frame, sprites.TileSize)
	part := pixels.Rect
	part.Min.Y += firstRow
	m.drawPart(pixels, part, to, shade, opacity)
}

func (m *memoryCanvas) drawParts(frame *ebiten.Image, parts []image.Rectangle, to placement, shade raster.Shade, opacity float32) {
	for _, part := range parts {
		m.drawPart(m.art.Miniature(frame, sprites.TileSize), part, placement{to.of(part.Min), to.scale}, shade, opacity)
	}
}

func (m *memoryCanvas) drawPart(pixels *image.RGBA, part image.Rectangle, to placement, shade raster.Shade, opacity float32) {
	raster.Copy(&m.scratch, pixels, part)
	raster.Dim(&m.scratch, shade, uint8(min(opacity, 1)*0xff+0.5))
	raster.Stretch(m.screen, to.corner, to.scale, &m.scratch)
}

func (m *memoryCanvas) drawCells(cells *image.RGBA, to placement) {
	raster.Stretch(m.screen, to.corner, to.scale, cells)
}

func (m *memoryCanvas) drawChart(chart *image.RGBA, to placement) {
	raster.Stretch(m.screen, to.corner, to.scale, chart)
}

func (m *memoryCanvas) resetChunks(slots int) { m.chunks = make([]image.RGBA, slots) }

func (m *memoryCanvas) storeChunk(slot int, picture *image.RGBA) {
	raster.Copy(&m.chunks[slot], picture, picture.Rect)
}

func (m *memoryCanvas) drawChunk(slot int, to placement, shade raster.Shade) {
	chunk := &m.chunks[slot]
	raster.Copy(&m.scratch, chunk, chunk.Rect)
	raster.Darken(&m.scratch, shade)
	raster.Stretch(m.screen, to.corner, to.scale, &m.scratch)
}
