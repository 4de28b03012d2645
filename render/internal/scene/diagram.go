package scene

import (
	"image"
	"image/color"
	"math"

	"hearthgrid/render/internal/overlay"
	"hearthgrid/sim/protocol"
)

var (
	arrowColour = color.NRGBA{0x10, 0x10, 0x20, 0xd0}
	routeColour = color.NRGBA{0xff, 0xff, 0xff, 0xe0}
)

// Diagram draws the pathfinder's maps and routes over a scene in the window.
type Diagram struct {
	cells   image.RGBA
	picture texture
}

// Draw draws on the frame that the scene has just drawn.
func (d *Diagram) Draw(s *Scene, diagnosis *protocol.Diagnosis) {
	if regions := &diagnosis.Regions; len(regions.Cells) > 0 {
		overlay.PaintRegions(&d.cells, regions)
		s.gpu.drawThrough(&d.picture, &d.cells, s.placeCells(&d.cells, regions.Side))
	}
	if flow := &diagnosis.Flow; len(flow.Cells) > 0 {
		overlay.PaintFlow(&d.cells, flow)
		s.gpu.drawThrough(&d.picture, &d.cells, s.placeCells(&d.cells, flow.Side))
		if flow.Side == 1 && !s.Camera.distant() {
			s.drawArrows(flow)
		}
	}
	for _, leg := range diagnosis.Legs {
		s.stroke(corner(leg.From).plus(0.5, 0.5), corner(leg.To).plus(0.5, 0.5), routeColour)
	}
}

func (s *Scene) drawArrows(flow *protocol.Raster[protocol.Way]) {
	const length = 0.3 // from the middle of the tile
	for t := range flow.Area.Intersect(s.Camera.Visible()).Tiles() {
		way, middle := flow.At(t), corner(t).plus(0.5, 0.5)
		switch dx, dy := float64(way.DX), float64(way.DY); {
		case !way.Found:
		case dx == 0 && dy == 0:
			s.outline(middle.plus(-length, -length), middle.plus(length, length), arrowColour)
		default:
			scale := length / math.Hypot(dx, dy)
			dx, dy = dx*scale, dy*scale
			tip := middle.plus(dx, dy)
			s.stroke(middle.plus(-dx, -dy), tip, arrowColour)
			s.stroke(middle.plus(dx/3-dy*2/3, dy/3+dx*2/3), tip, arrowColour)
			s.stroke(middle.plus(dx/3+dy*2/3, dy/3-dx*2/3), tip, arrowColour)
		}
	}
}

// stroke draws a line as wide as a pixel of the art, or failing that of the screen.
func (s *Scene) stroke(from, to Position, colour color.NRGBA) {
	s.gpu.drawLine(s.Camera.toScreen(from), s.Camera.toScreen(to), max(s.Camera.tile()*pixel, 1), colour)
}
