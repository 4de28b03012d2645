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
type miniatures struct {
	shrunk [5]*image.RGBA
	traits Traits
	detail func() *image.RGBA // It returns the frame as large as it was drawn, and is nil unless that is larger.

	// These are made when they are first asked for.
	simplified [5]*image.RGBA
	roof       raster.Colour
	painted    *image.Rectangle
	enlarged   map[int]*image.RGBA   // by multiple
	detailed   map[int]*ebiten.Image // likewise
}

func miniaturesOf(sheet image.Image, frame image.Rectangle) *miniatures {
	var all miniatures
	m := &all.shrunk
	m[0] = image.NewRGBA(image.Rectangle{Max: frame.Size()})
	draw.Draw(m[0], m[0].Rect, sheet, frame.Min, draw.Src)
	for halvings := 1; halvings < len(m); halvings++ {
		m[halvings] = image.NewRGBA(image.Rectangle{Max: frame.Size().Div(1 << halvings)})
		raster.Shrink(m[halvings], m[0], halvings)
	}
	return &all
}

// Miniature returns a frame's pixels for tiles of 8, 4, 2 or 1 pixels, or of any multiple of 16. It returns nil
// for a nil frame.
func (l *Library) Miniature(frame *ebiten.Image, tile int) *image.RGBA {
	if frame == nil {
		return nil
	}
	m := l.miniatures[frame]
	l.Note(m.traits)
	if tile > TileSize {
		return m.enlargedBy(tile / TileSize)
	}
	return m.shrunk[halvingsTo(tile)]
}

// Painted returns the part of a frame outside which it is clear, counted from its top-left corner.
func (l *Library) Painted(frame *ebiten.Image) image.Rectangle {
	m := l.miniatures[frame]
	if m.detail != nil { // Fine lines may be lost at the game's own scale.
		return m.shrunk[0].Rect
	}
	return m.paintedPart()
}

func (m *miniatures) paintedPart() image.Rectangle {
	if m.painted == nil {
		m.painted = &image.Rectangle{}
		pixels := m.shrunk[0]
		for y := range pixels.Rect.Dy() {
			row := raster.Row(pixels, pixels.Rect, y)
			for x := range pixels.Rect.Dx() {
				if raster.Pixel(row, x) != 0 {
					*m.painted = m.painted.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
	}
	return *m.painted
}

// Simplified is like Miniature, but leaves out the small details where Miniature blurs them.
func (l *Library) Simplified(frame *ebiten.Image, tile int) *image.RGBA {
	if frame == nil {
		return nil
	}
	m, halvings := l.miniatures[frame], halvingsTo(tile)
	if m.simplified[halvings] == nil {
		m.simplified[halvings] = image.NewRGBA(m.shrunk[halvings].Rect)
		raster.Simplify(m.simplified[halvings], m.shrunk[0], halvings)
		raster.ShadeEdges(m.simplified[halvings])
	}
	return m.simplified[halvings]
}

// RoofColour returns the mean colour of the upper part of a building's frame, which is what shows of it from above.
// It is zero if there is none.
func (l *Library) RoofColour(frame *ebiten.Image) raster.Colour {
	if frame == nil {
		return 0
	}
	m := l.miniatures[frame]
	if m.roof == 0 {
		picture := l.Miniature(frame, TileSize/4)
		upper := picture.Rect
		upper.Min.Y = l.headroom(frame) / 4
		upper.Max.Y = upper.Min.Y + max(upper.Dx()/2, 1)
		m.roof = raster.Mean(picture, upper)
	}
	return m.roof
}

func halvingsTo(tile int) int { return bits.TrailingZeros(uint(TileSize / tile)) }
