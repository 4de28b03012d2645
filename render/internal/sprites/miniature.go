package sprites

import (
	"image"
	"image/draw"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
)

// miniatures is a frame in main memory: at full size, and halved until a tile
// is one pixel.
type miniatures [5]*image.RGBA

func miniaturesOf(sheet image.Image, frame image.Rectangle) *miniatures {
	var m miniatures
	m[0] = image.NewRGBA(image.Rectangle{Max: frame.Size()})
	draw.Draw(m[0], m[0].Rect, sheet, frame.Min, draw.Src)
	for halvings := 1; halvings < len(m); halvings++ {
		m[halvings] = image.NewRGBA(image.Rectangle{Max: frame.Size().Div(1 << halvings)})
		raster.Shrink(m[halvings], m[0], halvings)
	}
	return &m
}

// Miniature returns a frame's pixels for tiles of 16, 8, 4, 2 or 1 pixels. It returns nil for a nil
// frame.
func (l *Library) Miniature(frame *ebiten.Image, tile int) *image.RGBA {
	if frame == nil {
		return nil
	}
	return l.miniatures[frame][bits.TrailingZeros(uint(TileSize/tile))]
}
