package scene

import (
	"image"
	"math"

	"hearthgrid/render/internal/chart"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
)

// drawDistant draws the chart, which has a pixel for each interface pixel.
func (s *Scene) drawDistant(focus Focus) {
	scale, size := s.Camera.scale, s.Camera.screen
	if scale > 1 {
		size = size.Div(scale).Add(image.Pt(2, 2)) // the first and the last may be cut
	}
	x, y := s.Camera.origin()
	first := image.Pt(int(math.Floor(-x/float64(scale))), int(math.Floor(-y/float64(scale))))
	frame := s.chart.Draw(s.snapshot, chart.Viewport{
		Scale: s.Camera.chartScale(), Area: image.Rectangle{first, first.Add(size)},
		Overlay: focus.Overlay, Shade: s.daylight.fromAfar(zooms[s.Camera.zoom]), Lamps: s.daylight.lamps,
	})
	if s.ghostOnChart(focus.Order) {
		s.chartGhost(focus.Order)
	}
	s.canvas.drawChart(frame, placement{corner: first.Mul(scale).Add(image.Pt(int(x), int(y))), scale: float64(scale)})
}

// drawDistantFlames draws the chart's flames again, over an overlay. They keep the size of the art at
// any distance, as small ones would be lost in an overlay's red.
func (s *Scene) drawDistantFlames() {
	flames, scale := s.art.Scenery("flame_large"), s.Camera.scale
	for _, area := range s.chart.Burning() {
		if frame := flames.Frame(int(s.snapshot.Tick/sprites.FlameFrame) + sprites.TileHash(area.Min)); frame != nil {
			at := s.Camera.toScreen(middleOf(area)).Sub(frame.Bounds().Size().Mul(scale).Div(2))
			s.canvas.drawSprite(frame, 0, placement{corner: at, scale: float64(scale)}, raster.Shade{}, 1)
		}
	}
}
