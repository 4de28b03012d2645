package sprites

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
)

type treatedKey struct {
	frame     *ebiten.Image
	treatment climate.Treatment
}

// Treated returns a frame as a treatment repaints it, or nil for a nil frame. Each is made when it
// is first asked for, and kept.
func (l *Library) Treated(frame *ebiten.Image, treatment climate.Treatment) *ebiten.Image {
	if frame == nil || treatment == (climate.Treatment{}) {
		return frame
	}
	key := treatedKey{frame, treatment}
	treated := l.treated[key]
	if treated == nil {
		treated = l.treat(frame, treatment)
		l.treated[key] = treated
	}
	return treated
}

func (l *Library) treat(frame *ebiten.Image, treatment climate.Treatment) *ebiten.Image {
	var pixels image.RGBA
	original := l.Miniature(frame, TileSize)
	raster.Copy(&pixels, original, original.Rect)
	treatment.Apply(&pixels)
	treated := l.adopt(&pixels)
	if pivot, has := l.pivots[frame]; has {
		l.pivots[treated] = pivot
	}
	return treated
}

// adopt makes a frame of a picture in main memory.
func (l *Library) adopt(pixels *image.RGBA) *ebiten.Image {
	frame := ebiten.NewImageFromImage(pixels)
	l.miniatures[frame] = miniaturesOf(pixels, pixels.Rect)
	return frame
}
