package sprites

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

// How many tiles a building's frame may reach beyond its footprint: upwards, and the other ways.
const (
	MaxRise     = assets.MaxRise
	MaxOverhang = assets.MaxOverhang
)

// Pixels returns an area of the map in pixels of the art.
func Pixels(area protocol.Rect) image.Rectangle {
	return image.Rect(int(area.Min.X)*TileSize, int(area.Min.Y)*TileSize, int(area.Max.X)*TileSize, int(area.Max.Y)*TileSize)
}

// Placed returns the pixels of the map that a frame covers when it stands on a footprint: by its pivot, or
// else by the middle of its bottom edge. A nil frame covers none.
func (l *Library) Placed(frame *ebiten.Image, footprint protocol.Rect) image.Rectangle {
	if frame == nil {
		return image.Rectangle{}
	}
	ground, size := Pixels(footprint), frame.Bounds().Size()
	corner := image.Pt((ground.Min.X+ground.Max.X)/2-size.X/2, ground.Max.Y-size.Y).Sub(l.pivots[frame])
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// squared returns a frame as a square of so many tiles, for a panel. A larger one is shrunk to fit.
func (l *Library) squared(frame *ebiten.Image, tiles int32) *ebiten.Image {
	side := int(tiles) * TileSize
	if frame == nil || side == 0 || frame.Bounds().Size() == image.Pt(side, side) {
		return frame
	}
	if l.squares[frame] == nil {
		l.squares[frame] = l.derive(frame, func(whole *image.RGBA, multiple int) *image.RGBA {
			side := side * multiple
			square := image.NewRGBA(image.Rect(0, 0, side, side))
			size := whole.Rect.Size().Mul(side).Div(max(side, whole.Rect.Dx(), whole.Rect.Dy()))
			left := (side - size.X) / 2
			draw.BiLinear.Scale(square, image.Rect(left, side-size.Y, left+size.X, side), whole, whole.Rect, draw.Src, nil)
			return square
		})
	}
	return l.squares[frame]
}

// Hides reports whether the part of a frame that rises above its footprint is over any of some tiles.
func (l *Library) Hides(frame *ebiten.Image, footprint, tiles protocol.Rect) bool {
	above := l.Placed(frame, footprint)
	above.Min.Y, above.Max.Y = l.Top(frame, footprint), Pixels(footprint).Min.Y
	return above.Overlaps(Pixels(tiles))
}

// headroom returns how many of a frame's rows are clear before the first that is not.
func (l *Library) headroom(frame *ebiten.Image) int { return l.miniatures[frame].paintedPart().Min.Y }

// Top returns the row of the map's pixels at which a frame that stands on a footprint begins to show.
func (l *Library) Top(frame *ebiten.Image, footprint protocol.Rect) int {
	if frame == nil {
		return Pixels(footprint).Min.Y
	}
	return l.Placed(frame, footprint).Min.Y + l.headroom(frame)
}
