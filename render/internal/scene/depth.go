package scene

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
)

// depthCanvas leaves out the parts of sprites that are behind a building or a tree. Those are in the
// cached chunks, so nothing has to be drawn again over whoever walks behind them.
type depthCanvas struct {
	canvas
	camera *Camera
	chunks []*backdrop.Depths // those on screen

	row   int32 // of the tiles that sprites stand on, or ownRow
	floor int   // No row of the map's pixels from this one down is drawn.
	parts []image.Rectangle
}

// ownRow has each sprite stand on the row of tiles that its bottom edge is in.
const ownRow = math.MinInt32

const noFloor = math.MaxInt

func (d *depthCanvas) drawSprite(frame *ebiten.Image, firstRow int, to placement, shade raster.Shade, opacity float32) {
	x, y := d.camera.origin()
	at := image.Pt(int(math.Round((float64(to.corner.X)-x)/to.scale)), int(math.Round((float64(to.corner.Y)-y)/to.scale)))
	covered := image.Rectangle{Min: at, Max: at.Add(frame.Bounds().Size()).Sub(image.Pt(0, firstRow))}
	row := d.row
	if row == ownRow {
		row = int32((covered.Max.Y - 1) / sprites.TileSize)
	}
	if covered.Max.Y > d.floor {
		covered.Max.Y = max(d.floor, covered.Min.Y)
	} else if !d.mayHide(covered, row) {
		d.canvas.drawSprite(frame, firstRow, to, shade, opacity)
		return
	}
	d.parts = d.parts[:0]
	if covered.Min.Y < 0 { // Nothing hides what rises past the map's edge.
		d.parts = append(d.parts, image.Rect(covered.Min.X, covered.Min.Y, covered.Max.X, min(covered.Max.Y, 0)))
	}
	for _, depths := range d.chunks {
		d.parts = depths.AppendShown(d.parts, covered, row)
	}
	for i := range d.parts {
		d.parts[i] = d.parts[i].Sub(at).Add(image.Pt(0, firstRow))
	}
	if len(d.parts) > 0 {
		d.drawParts(frame, d.parts, placement{to.of(image.Pt(0, -firstRow)), to.scale}, shade, opacity)
	}
}

func (d *depthCanvas) mayHide(pixels image.Rectangle, row int32) bool {
	for _, depths := range d.chunks {
		if depths.MayHide(pixels, row) {
			return true
		}
	}
	return false
}

// inDepth calls draw with every sprite hidden by what stands in front of a row of tiles, or of its ownRow.
func (s *Scene) inDepth(row int32, draw func()) {
	outer, outerRow := s.canvas, s.depth.row
	s.canvas, s.depth.row = &s.depth, row
	draw()
	s.canvas, s.depth.row = outer, outerRow
}
