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

func (s *Scene) drawSmoke() {
	smoke := s.art.Named("smoke")
	for i := range s.snapshot.Buildings {
		b := s.snapshot.Buildings[i].Outline()
		kind, random := &s.catalog.Kinds[b.Kind], sprites.TileHash(b.Area.Min)>>4
		if !sprites.IsLit(kind, &b) || kind.Zone != protocol.NoZone && random%smokingLots != 0 {
			continue
		}
		for n, flue := range s.fluesOf(s.art.Look(kind, &b, sprites.Flues)) {
			puff := smoke.Frame(int(s.snapshot.Tick/smokeFrame) + random>>2 + 3*n)
			s.putFaded(puff, corner(b.Area.Min).plus(flue.X-0.25, flue.Y-1), 1-s.roofOpenness[b.ID])
		}
	}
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
