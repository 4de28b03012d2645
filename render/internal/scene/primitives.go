package scene

import (
	"image/color"
	"math"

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

func (s *Scene) lighting() (light ebiten.ColorScale) {
	light.Scale(float32(^s.shade.R)/0xff, float32(^s.shade.G)/0xff, float32(^s.shade.B)/0xff, 1)
	return light
}

// put draws a picture with its top-left corner at a position. Nil draws nothing.
func (s *Scene) put(picture *ebiten.Image, at Position) { s.putFaded(picture, at, 1) }

func (s *Scene) putFaded(picture *ebiten.Image, at Position, opacity float32) {
	if picture == nil || opacity <= 0 {
		return
	}
	x, y := s.Camera.toScreen(at)
	scale, size := s.Camera.tile()/sprites.TileSize, picture.Bounds().Size()
	if x >= float64(s.Camera.screen.X) || y >= float64(s.Camera.screen.Y) || x+float64(size.X)*scale <= 0 || y+float64(size.Y)*scale <= 0 {
		return
	}
	op := ebiten.DrawImageOptions{ColorScale: s.lighting()}
	op.GeoM.Scale(scale, scale)
	op.GeoM.Translate(x, y)
	op.ColorScale.ScaleAlpha(opacity)
	if scale < 1 {
		op.Filter = ebiten.FilterLinear
	}
	s.screen.DrawImage(picture, &op)
}

// fill tints the rectangle between two positions, at least a pixel each way.
func (s *Scene) fill(from, to Position, colour color.NRGBA) {
	x0, y0 := s.Camera.toScreen(from)
	x1, y1 := s.Camera.toScreen(to)
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(max(x1-x0, 1), max(y1-y0, 1))
	op.GeoM.Translate(x0, y0)
	op.ColorScale.ScaleWithColor(colour)
	s.screen.DrawImage(s.art.Pixel, &op)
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

// stroke draws a line as wide as a pixel of the art, or failing that of the screen.
func (s *Scene) stroke(from, to Position, colour color.NRGBA) {
	x0, y0 := s.Camera.toScreen(from)
	x1, y1 := s.Camera.toScreen(to)
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(0, -0.5)
	op.GeoM.Scale(math.Hypot(x1-x0, y1-y0), max(s.Camera.tile()*pixel, 1))
	op.GeoM.Rotate(math.Atan2(y1-y0, x1-x0))
	op.GeoM.Translate(x0, y0)
	op.ColorScale.ScaleWithColor(colour)
	s.screen.DrawImage(s.art.Pixel, &op)
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
