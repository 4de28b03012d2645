package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	smokeFrame = 6 // ticks
	// One in smokingLots lots smokes. More would fog the town and slow the frame.
	smokingLots = 5
)

// smokeOverSnow greys the smoke, which would otherwise be white on white.
var smokeOverSnow = raster.Shade{R: 112, G: 116, B: 100}

func (s *Scene) drawSmoke() {
	shade := s.shade
	if s.look.Snow > 0 {
		shade = shade.Plus(smokeOverSnow)
	}
	s.shaded(shade, s.drawPlumes)
}

func (s *Scene) drawPlumes() {
	smoke := s.art.Named("smoke")
	for i := range s.snapshot.Buildings {
		b := s.snapshot.Buildings[i].Outline()
		kind, random := &s.catalog.Kinds[b.Kind], sprites.TileHash(b.Area.Min)>>4
		if !smokes(kind, &s.snapshot.Buildings[i]) || kind.Zone != protocol.NoZone && random%smokingLots != 0 {
			continue
		}
		flues := s.art.Look(kind, &b, sprites.Flues)
		s.inDepth(b.Area.Max.Y-1, func() {
			for n, flue := range s.fluesOf(flues) {
				puff := smoke.Frame(int(s.snapshot.Tick/smokeFrame) + random>>2 + 3*n)
				s.putFaded(puff, s.cornerOf(flues, b.Area).plus(flue.X-0.25, flue.Y-1), 1-s.roofOpenness[b.ID])
			}
		})
	}
}

func smokes(kind *protocol.Kind, b *protocol.Building) bool {
	if kind.Burns > 0 {
		return b.Smoking
	}
	outline := b.Outline()
	return sprites.IsLit(kind, &outline)
}

// fluesOf returns where the pixels of a frame are, in tiles from its corner.
func (s *Scene) fluesOf(frame *ebiten.Image) []Position {
	flues, known := s.flues[frame]
	if known || frame == nil {
		return flues
	}
	picture := s.art.Miniature(frame, sprites.TileSize)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if raster.At(picture, x, y) != 0 {
				flues = append(flues, Position{float64(x) * pixel, float64(y) * pixel})
			}
		}
	}
	s.flues[frame] = flues
	return flues
}
