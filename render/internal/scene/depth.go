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
	art    *sprites.Library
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
	// Most of a person's frame is clear, and a crowd's clear pixels would cost as much as the whole map does.
	covered = covered.Intersect(d.art.Painted(frame).Add(at).Sub(image.Pt(0, firstRow)))
	covered.Max.Y = min(covered.Max.Y, d.floor)
	if covered.Empty() {
		return
	}
	d.findShown(covered, row)
	for i := range d.parts {
		d.parts[i] = d.parts[i].Sub(at).Add(image.Pt(0, firstRow))
	}
	if len(d.parts) > 0 {
		d.drawParts(frame, d.parts, placement{to.of(image.Pt(0, -firstRow)), to.scale}, shade, opacity)
	}
}

// findShown sets the parts to those of some pixels of the map at which something that stands on a row can be seen.
func (d *depthCanvas) findShown(pixels image.Rectangle, row int32) {
	d.parts = d.parts[:0]
	if !d.mayHide(pixels, row) {
		d.parts = append(d.parts, pixels)
		return
	}
	if pixels.Min.Y < 0 { // Nothing hides what rises past the map's edge.
		d.parts = append(d.parts, image.Rect(pixels.Min.X, pixels.Min.Y, pixels.Max.X, min(pixels.Max.Y, 0)))
	}
	for _, depths := range d.chunks {
		d.parts = depths.AppendShown(d.parts, pixels, row)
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
