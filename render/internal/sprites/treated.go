package sprites

import (
	"image"
	"sync"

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
	treated := l.derive(frame, func(original *image.RGBA, _ int) *image.RGBA {
		var pixels image.RGBA
		raster.Copy(&pixels, original, original.Rect)
		treatment.Apply(&pixels)
		return &pixels
	})
	if pivot, has := l.pivots[frame]; has {
		l.pivots[treated] = pivot
	}
	return treated
}

// derive makes a frame from another, and its detail from the other's. change is told what multiple of the
// game's scale a picture has.
func (l *Library) derive(frame *ebiten.Image, change func(original *image.RGBA, multiple int) *image.RGBA) *ebiten.Image {
	from := l.miniatures[frame]
	derived := l.adopt(change(from.shrunk[0], 1))
	to := l.miniatures[derived]
	to.traits = from.traits
	if from.detail != nil {
		to.detail = sync.OnceValue(func() *image.RGBA { return change(from.detail(), from.traits.multiple) })
	}
	return derived
}

// adopt makes a frame of a picture in main memory.
func (l *Library) adopt(pixels *image.RGBA) *ebiten.Image {
	frame := ebiten.NewImageFromImage(pixels)
	l.miniatures[frame] = miniaturesOf(pixels, pixels.Rect)
	return frame
}
