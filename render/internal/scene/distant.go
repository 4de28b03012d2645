package scene

import (
	"image"
	"math"

	"hearthgrid/render/internal/chart"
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
		Overlay: focus.Overlay, Shade: s.daylight.shade, Lamps: s.daylight.lamps,
	})
	if s.ghostOnChart(focus.Order) {
		s.chartGhost(focus.Order)
	}
	s.canvas.drawChart(frame, placement{corner: first.Mul(scale).Add(image.Pt(int(x), int(y))), scale: float64(scale)})
}
