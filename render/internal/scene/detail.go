package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
)

// detailCanvas draws the detail of a sprite that has any, in place of its frame. Everything else in a scene can
// thus count in the pixels of the game's own art.
type detailCanvas struct {
	canvas
	art   *sprites.Library
	parts []image.Rectangle
}

func (d *detailCanvas) drawSprite(frame *ebiten.Image, firstRow int, to placement, shade raster.Shade, opacity float32) {
	picture, multiple := d.art.Detailed(frame, int(to.scale))
	d.canvas.drawSprite(picture, firstRow*multiple, to.finer(multiple), shade, opacity)
}

func (d *detailCanvas) drawParts(frame *ebiten.Image, parts []image.Rectangle, to placement, shade raster.Shade, opacity float32) {
	picture, multiple := d.art.Detailed(frame, int(to.scale))
	d.parts = d.parts[:0]
	for _, part := range parts {
		d.parts = append(d.parts, image.Rectangle{Min: part.Min.Mul(multiple), Max: part.Max.Mul(multiple)})
	}
	d.canvas.drawParts(picture, d.parts, to.finer(multiple), shade, opacity)
}

// finer returns the placement of a picture that covers the same area with so many times the pixels each way.
func (p placement) finer(multiple int) placement {
	return placement{p.corner, p.scale / float64(multiple)}
}
