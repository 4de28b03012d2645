package panels

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/ui"
)

// Figure puts an overlay's figure on a point of the screen.
func (h *HUD) Figure(at image.Point, figure string) {
	area := figureBox(h.ui.FromScreen(at), figure)
	h.ui.Fill(area, ui.Well)
	h.ui.Centred(area, ui.Line{Text: figure})
}

// PaintFigure is Figure for a picture in main memory.
func PaintFigure(on *image.RGBA, at image.Point, figure string) {
	area := figureBox(at, figure)
	raster.Tint(on, area, raster.Of(ui.Well))
	ui.PaintText(on, area.Min.Add(image.Pt(figurePadding, 0)), figure)
}

const figurePadding = 3

func figureBox(middle image.Point, figure string) image.Rectangle {
	width := ui.Width(figure) + 2*figurePadding
	return ui.Box(middle.X-width/2, middle.Y-ui.LineHeight/2, width, ui.LineHeight)
}
