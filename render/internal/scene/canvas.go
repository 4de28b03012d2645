package scene

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
)

// canvas is what a scene draws on: the graphics card for the window, or main memory for a picture.
// It decides nothing about how the game looks, so that the two cannot come to differ.
type canvas interface {
	// clear gives every pixel a colour.
	clear(colour raster.Colour)
	// fill lays a colour over an area.
	fill(area image.Rectangle, colour color.NRGBA)
	// drawSprite draws a frame of the art, from one of its rows down.
	drawSprite(frame *ebiten.Image, firstRow int, to placement, shade raster.Shade, opacity float32)
	// drawParts draws some parts of a frame of the art, which count from its top-left corner.
	drawParts(frame *ebiten.Image, parts []image.Rectangle, to placement, shade raster.Shade, opacity float32)
	// drawCells lays a picture over what has been drawn.
	drawCells(cells *image.RGBA, to placement)
	// drawChart draws an opaque picture that covers the canvas.
	drawChart(chart *image.RGBA, to placement)

	// resetChunks forgets the stored chunks, and makes slots for so many.
	resetChunks(slots int)
	// storeChunk keeps a copy of an opaque picture that may have lamplight in its alpha.
	storeChunk(slot int, picture *image.RGBA)
	// drawChunk draws a stored chunk, which is shaded except where it is lit.
	drawChunk(slot int, to placement, shade raster.Shade)
}

// placement says where on a canvas a picture goes.
type placement struct {
	corner image.Point // This is where its top-left pixel begins.
	scale  float64     // This is the side of each of its pixels.
}

// of returns where on the canvas a pixel of the picture begins.
func (p placement) of(pixel image.Point) image.Point {
	return p.corner.Add(image.Pt(int(float64(pixel.X)*p.scale), int(float64(pixel.Y)*p.scale)))
}
