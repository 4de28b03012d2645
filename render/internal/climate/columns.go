package climate

import (
	"image"

	"hearthgrid/render/internal/raster"
)

// Column is the rows that a building takes up in one column of its frame, from Top to just before Foot.
type Column struct{ Top, Foot int }

// Columns tells a building from its yard by its dark outline. In a frame that has none, all that is
// opaque is the building.
func Columns(frame *image.RGBA) []Column {
	belongs := raster.Colour.Opaque
	if (&building{frame: frame}).isOutlined() {
		belongs = isOutline
	}
	columns := make([]Column, frame.Rect.Dx())
	for x := range columns {
		for y := range frame.Rect.Dy() {
			if !belongs(raster.At(frame, x, y)) {
				continue
			}
			if columns[x].Foot == 0 {
				columns[x].Top = y
			}
			columns[x].Foot = y + 1
		}
	}
	return columns
}
