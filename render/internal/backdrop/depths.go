package backdrop

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Depths says, for each pixel of a chunk, which row of tiles the building or tree that shows there stands on.
// Whatever stands further north is hidden there. The zero value hides nothing.
type Depths struct {
	area image.Rectangle // in pixels from the corner of the map

	// Rows count from rowsAbove north of the chunk, so that zero is bare ground.
	byPixel []uint8
	byTile  [protocol.ChunkSize][protocol.ChunkSize]uint8 // No pixel of the tile has a greater row.
}

const rowsAbove = 32

func (d *Depths) reset(area image.Rectangle) {
	*d = Depths{area: area, byPixel: append(d.byPixel[:0], make([]uint8, area.Dx()*area.Dy())...)}
}

// Copy makes d a copy of other depths, in the same memory if that is enough.
func (d *Depths) Copy(other *Depths) {
	d.area, d.byPixel, d.byTile = other.area, append(d.byPixel[:0], other.byPixel...), other.byTile
}

// Area returns the chunk's pixels, counted from the corner of the map.
func (d *Depths) Area() image.Rectangle { return d.area }

func (d *Depths) depthOf(row int32) uint8 {
	return uint8(min(max(int(row)-d.area.Min.Y/sprites.TileSize+rowsAbove, 0), 0xff))
}

// record notes the opaque pixels of a picture that stands on a row. It hides nothing inside an area,
// which is where a building's own workers and goods are.
func (d *Depths) record(picture *image.RGBA, at image.Point, row int32, except image.Rectangle) {
	depth, covered := d.depthOf(row), picture.Rect.Add(at).Intersect(d.area)
	for y := covered.Min.Y; y < covered.Max.Y; y++ {
		pixels, top := raster.Row(picture, covered.Sub(at), y-at.Y), y-d.area.Min.Y
		for i := range covered.Dx() {
			if !raster.Pixel(pixels, i).Opaque() {
				continue
			}
			left := covered.Min.X - d.area.Min.X + i
			if image.Pt(covered.Min.X+i, y).In(except) {
				d.byPixel[top*d.area.Dx()+left] = 0
				continue
			}
			tile := &d.byTile[top/sprites.TileSize][left/sprites.TileSize]
			d.byPixel[top*d.area.Dx()+left], *tile = depth, max(*tile, depth)
		}
	}
}

// MayHide reports whether any of some pixels may be hidden from what stands on a row. It is quick.
func (d *Depths) MayHide(pixels image.Rectangle, row int32) bool {
	depth, inside := d.depthOf(row), pixels.Intersect(d.area).Sub(d.area.Min)
	if inside.Empty() {
		return false
	}
	for y := inside.Min.Y / sprites.TileSize; y*sprites.TileSize < inside.Max.Y; y++ {
		for x := inside.Min.X / sprites.TileSize; x*sprites.TileSize < inside.Max.X; x++ {
			if d.byTile[y][x] > depth {
				return true
			}
		}
	}
	return false
}

// AppendShown appends rectangles that cover just those of some pixels of the chunk at which something that
// stands on a row can be seen.
func (d *Depths) AppendShown(shown []image.Rectangle, pixels image.Rectangle, row int32) []image.Rectangle {
	depth, inside, first := d.depthOf(row), pixels.Intersect(d.area), len(shown)
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		line := d.byPixel[(y-d.area.Min.Y)*d.area.Dx()+inside.Min.X-d.area.Min.X:][:inside.Dx()]
		for x := 0; x < len(line); x++ {
			from := x
			for x < len(line) && line[x] <= depth {
				x++
			}
			if x > from {
				shown = appendRun(shown, first, image.Rect(inside.Min.X+from, y, inside.Min.X+x, y+1))
			}
		}
	}
	return shown
}

// appendRun adds a run of pixels, to a rectangle just above it if one from the first on is as wide.
func appendRun(shown []image.Rectangle, first int, run image.Rectangle) []image.Rectangle {
	for i := len(shown) - 1; i >= first; i-- {
		if above := &shown[i]; above.Max.Y == run.Min.Y && above.Min.X == run.Min.X && above.Max.X == run.Max.X {
			above.Max.Y++
			return shown
		}
	}
	return append(shown, run)
}
