package scene

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
)

// shaded calls draw with the given shade applied to every picture that it draws.
func (s *Scene) shaded(shade raster.Shade, draw func()) {
	outer := s.shade
	s.shade = shade
	draw()
	s.shade = outer
}

// put draws a picture with its top-left corner at a position. Nil draws nothing.
func (s *Scene) put(picture *ebiten.Image, at Position) { s.putFaded(picture, at, 1) }

func (s *Scene) putFaded(picture *ebiten.Image, at Position, opacity float32) {
	s.putRows(picture, 0, at, opacity)
}

// putRows draws a picture from one of its rows down. at is the corner of the part that is drawn.
func (s *Scene) putRows(picture *ebiten.Image, firstRow int, at Position, opacity float32) {
	if picture == nil || opacity <= 0 {
		return
	}
	to, size := s.Camera.place(at, pixel), picture.Bounds().Size()
	right, bottom := float64(to.corner.X)+float64(size.X)*to.scale, float64(to.corner.Y)+float64(size.Y-firstRow)*to.scale
	if to.corner.X >= s.Camera.screen.X || to.corner.Y >= s.Camera.screen.Y || right <= 0 || bottom <= 0 {
		return
	}
	s.canvas.drawSprite(picture, firstRow, to, s.shade, opacity)
}

// fill tints the rectangle between two positions, at least a pixel each way.
func (s *Scene) fill(from, to Position, colour color.NRGBA) {
	area := image.Rectangle{s.Camera.toScreen(from), s.Camera.toScreen(to)}
	area.Max = image.Pt(max(area.Max.X, area.Min.X+1), max(area.Max.Y, area.Min.Y+1))
	s.canvas.fill(area, colour)
}

// pixel is one pixel of the art, in tiles.
const pixel = 1.0 / sprites.TileSize

func (s *Scene) outline(from, to Position, colour color.NRGBA) {
	s.fill(from, Position{to.X, from.Y + pixel}, colour)
	s.fill(Position{from.X, to.Y - pixel}, to, colour)
	s.fill(from, Position{from.X + pixel, to.Y}, colour)
	s.fill(Position{to.X - pixel, from.Y}, to, colour)
}

// leastFrame is the side of the smallest frame, in interface pixels.
const leastFrame = 9

// frame draws an outline with a minimum size on screen, so that it can be found from a distance.
func (s *Scene) frame(from, to Position, colour color.NRGBA) {
	least := leastFrame / zooms[s.Camera.zoom]
	dx, dy := max(least-(to.X-from.X), 0)/2, max(least-(to.Y-from.Y), 0)/2
	s.outline(from.plus(-dx, -dy), to.plus(dx, dy), colour)
}

func (s *Scene) dot(at Position, colour color.NRGBA) {
	s.fill(at.plus(-pixel, -pixel), at.plus(pixel, pixel), colour)
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
