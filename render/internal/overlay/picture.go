package overlay

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// MaxDetail is the most pixels that the side of a cell has in a picture of grades.
const MaxDetail = 8

const (
	// leastPatterned is the least detail that leaves room for a border and a pattern.
	leastPatterned = 3
	// patternSide is the side of the square that a pattern repeats in, in pixels.
	patternSide = 8
)

var (
	grades  = [...]raster.Colour{protocol.Slight: served, protocol.Marked: strained, protocol.Severe: unserved}
	borders = [...]raster.Colour{protocol.Slight: solid(Served), protocol.Marked: solid(Strained), protocol.Severe: solid(Unserved)}
)

// A Wash is the share of each grade's colour, out of 255, that lies between the marks of its pattern.
type Wash [len(grades)]uint8

// Land comes in sheets, and needs only a thin wash. Buildings have strong colours of their own, and
// those in trouble have to stand out.
var (
	OverLand      = Wash{protocol.Slight: 0x60, protocol.Marked: 0x58, protocol.Severe: 0x38}
	OverBuildings = Wash{protocol.Slight: 0x68, protocol.Marked: 0x88, protocol.Severe: 0x78}
)

// InPattern reports whether a pixel is part of a grade's pattern. The best grade is plain, the middle one
// dotted and the worst striped, so that they can be told apart with no sense of colour at all.
func InPattern(grade protocol.Grade, x, y int) bool {
	switch grade {
	case protocol.Marked:
		return y%4 == 0 && (x+y/2)%4 == 0
	case protocol.Severe:
		return (x+y)%patternSide == 0
	default:
		return false
	}
}

// Picture is a picture of an overlay's grades. Each patch of one grade is a thin wash with a pattern and
// a firm border, which leaves the town in view however large the patch is.
type Picture struct {
	image.RGBA
	detail   int
	patterns [len(grades)][patternSide][patternSide]raster.Colour
}

// Paint paints an area, which is given in cells, with so many pixels to the side of each. What has no
// grade is left clear.
func (p *Picture) Paint(r *protocol.Raster[protocol.Grade], area protocol.Rect, detail int, wash Wash) {
	p.detail = detail
	p.makePatterns(detail, wash)
	squareOf := func(cells protocol.Rect) image.Rectangle {
		return image.Rectangle{pixels(cells).Min.Mul(detail), pixels(cells).Max.Mul(detail)}
	}
	raster.Reframe(&p.RGBA, squareOf(area))
	clear(p.Pix)
	for cell := range area.Intersect(r.Area).Tiles() {
		grade := r.At(cell)
		if grade == protocol.Ungraded {
			continue
		}
		square := squareOf(protocol.Square(cell, 1))
		for y := square.Min.Y; y < square.Max.Y; y++ {
			row, pattern := raster.Row(&p.RGBA, square, y), &p.patterns[grade][y&(patternSide-1)]
			for i := range detail {
				raster.Put(row, i, pattern[(square.Min.X+i)&(patternSide-1)])
			}
		}
		if detail < leastPatterned {
			continue
		}
		for _, step := range [...]protocol.Tile{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if next := cell.Add(step); r.Area.Contains(next) && r.At(next) != grade {
				edge := square.Add(image.Pt(int(step.X), int(step.Y)).Mul(detail - 1)).Intersect(square)
				raster.Fill(&p.RGBA, edge, borders[grade])
			}
		}
	}
}

// LayOver draws the picture on an opaque one of the map. Where the colours are too strong for the town to
// show through, they take on its light and shade instead. The rest is then a little muted, so that a ripe
// field does not pass for a grade.
func (p *Picture) LayOver(dst *image.RGBA) {
	const middling, muting = 0xa0, 0x60 // the brightness of a town, and a share of the way to grey
	if p.detail >= leastPatterned {
		raster.Blit(dst, p.Rect.Min, &p.RGBA)
		return
	}
	area := p.Rect.Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		over, under := raster.Row(&p.RGBA, area, y), raster.Row(dst, area, y)
		for i := range area.Dx() {
			tint, c := raster.Pixel(over, i), raster.Pixel(under, i)
			switch brightness := c.Brightness(); {
			case tint == 0:
				c = c.Towards(raster.RGB(uint32(brightness)*0x010101), muting)
			case brightness > middling:
				c = tint.Over(c).Towards(raster.RGB(0xffffff), uint8(brightness-middling))
			default:
				c = tint.Over(c).Towards(raster.RGB(0), uint8(middling-brightness))
			}
			raster.Put(under, i, c)
		}
	}
}

func (p *Picture) makePatterns(detail int, wash Wash) {
	for grade, colour := range grades {
		opacity := wash[grade]
		if detail < leastPatterned { // The colour alone has to tell.
			opacity = 0xff
		}
		for y := range patternSide {
			for x := range patternSide {
				p.patterns[grade][y][x] = colour.Faded(opacity)
				if detail >= leastPatterned && InPattern(protocol.Grade(grade), x, y) {
					p.patterns[grade][y][x] = colour
				}
			}
		}
	}
}
