package climate

import (
	"image"

	"hearthgrid/render/internal/raster"
)

// A surface is a connected part of a building that its dark outlines enclose, such as a roof or a wall.
type surface struct {
	bounds     image.Rectangle
	pixels     int
	brightness int                   // the sum over its pixels
	skyward    int                   // the columns in which no other surface is above it
	colours    map[raster.Colour]int // how many pixels it has of each
}

// facesTheSky reports whether a surface is a roof, or the top of something that stands by itself.
func (s *surface) facesTheSky() bool { return 3*s.skyward >= s.bounds.Dx() }

// isUpright reports whether a surface has the shape of a chimney or a post.
func (s *surface) isUpright() bool { return 4*s.bounds.Dy() > 5*s.bounds.Dx() }

// building is a frame divided into surfaces.
type building struct {
	frame    *image.RGBA
	skyline  []int      // by column, the row of the first outline; whatever is above it is ground
	surfaces []*surface // by pixel; nil for ground and outlines
	all      []*surface // each of them once
}

// coverRoofs lays snow on the parts of a building that face the sky, and on the ground round it.
func coverRoofs(frame *image.RGBA, depth Depth) {
	b := building{frame: frame}
	if !b.isOutlined() {
		coverTop(frame, depth)
		return
	}
	b.findSkyline()
	b.findSurfaces()
	b.findDormers()
	height := frame.Rect.Dy()
	deepestYard := min(frame.Rect.Dx(), height, 48) * 5 / 12 // Anything more below the last outline may be a wall.
	for x, column := range Columns(frame) {
		b.coverGround(x, 0, b.skyline[x], depth)
		if column.Foot >= height-deepestYard {
			b.coverGround(x, column.Foot, height, depth)
		}
		b.coverColumn(x, depth)
	}
}

// coverTop lays snow along the top of a picture whose roof cannot be told from its walls.
func coverTop(frame *image.RGBA, depth Depth) {
	for x := range frame.Rect.Dx() {
		left := depth.share(frame.Rect.Dy()/4) + ragged(x)
		for y := 0; y < frame.Rect.Dy() && left > 0; y++ {
			if raster.At(frame, x, y).Opaque() {
				raster.Dot(frame, image.Pt(x, y), plainSnow.Faded(0xe8))
				left--
			}
		}
	}
}

// ragged returns how many pixels the edge of the snow hangs down in a column.
func ragged(x int) int { return scatter(x/3, 0) % 2 }

func isOutline(c raster.Colour) bool {
	r, g, b := c.Channels()
	return c.Opaque() && max(r, g, b) < 0x38
}

// isOutlined reports whether the frame has enough outline to enclose a roof.
func (b *building) isOutlined() bool {
	outline, all := 0, 0
	for i := range len(b.frame.Pix) / 4 {
		c := raster.Pixel(b.frame.Pix, i)
		if c.Opaque() {
			all++
		}
		if isOutline(c) {
			outline++
		}
	}
	return outline*25 > all
}

func (b *building) findSkyline() {
	b.skyline = make([]int, b.frame.Rect.Dx())
	for x := range b.skyline {
		for b.skyline[x] < b.frame.Rect.Dy() && !isOutline(raster.At(b.frame, x, b.skyline[x])) {
			b.skyline[x]++
		}
	}
}

func (b *building) findSurfaces() {
	width := b.frame.Rect.Dx()
	b.surfaces = make([]*surface, width*b.frame.Rect.Dy())
	for i := range b.surfaces {
		b.flood(image.Pt(i%width, i/width))
	}
	for x := range width {
		for y := range b.frame.Rect.Dy() {
			if s := b.surfaceAt(x, y); s != nil {
				s.skyward++
				break
			}
		}
	}
}

func (b *building) surfaceAt(x, y int) *surface { return b.surfaces[y*b.frame.Rect.Dx()+x] }

// isUnclaimed reports whether a pixel belongs to a surface that has not been found yet.
func (b *building) isUnclaimed(at image.Point) bool {
	if !at.In(b.frame.Rect) || at.Y < b.skyline[at.X] || b.surfaceAt(at.X, at.Y) != nil {
		return false
	}
	c := raster.At(b.frame, at.X, at.Y)
	return c.Opaque() && !isOutline(c)
}

// flood finds the surface that a pixel is part of, if it is a new one.
func (b *building) flood(first image.Point) {
	if !b.isUnclaimed(first) {
		return
	}
	s := &surface{colours: map[raster.Colour]int{}}
	b.all = append(b.all, s)
	for waiting := []image.Point{first}; len(waiting) > 0; {
		at := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if !b.isUnclaimed(at) {
			continue
		}
		b.surfaces[at.Y*b.frame.Rect.Dx()+at.X] = s
		s.bounds = s.bounds.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		colour := raster.At(b.frame, at.X, at.Y)
		s.pixels, s.brightness = s.pixels+1, s.brightness+colour.Brightness()
		s.colours[colour]++
		waiting = append(waiting, at.Add(image.Pt(1, 0)), at.Sub(image.Pt(1, 0)), at.Add(image.Pt(0, 1)), at.Sub(image.Pt(0, 1)))
	}
}

// coverGround whitens the yard in some rows of a column, and the lit side of its bushes.
func (b *building) coverGround(x, from, to int, depth Depth) {
	const darkest = 90
	for y := from; y < to; y++ {
		if c := raster.At(b.frame, x, y); c.Opaque() && c.Brightness() > darkest {
			raster.Dot(b.frame, image.Pt(x, y), lyingSnow.of(c).Faded(uint8(depth.share(0xe0))))
		}
	}
}

// coverColumn lays snow on each slope in a column that faces the sky. The foot of a frame is left
// alone, as that is where the walls are, even if no outline parts them from the roof.
func (b *building) coverColumn(x int, depth Depth) {
	foot := b.frame.Rect.Dy() - (min(b.frame.Rect.Dx(), b.frame.Rect.Dy())+2)/3
	for top := 0; top < foot; {
		s, end := b.surfaceAt(x, top), top+1
		for end < foot && b.surfaceAt(x, end) == s {
			end++
		}
		if s != nil && s.facesTheSky() {
			b.coverSlope(s, x, top, end, depth)
		}
		top = end
	}
}

// coverSlope lays snow down from the ridge, further as it deepens. The eaves stay clear, so that the
// building keeps its colour. What is darker than most of the surface shows as shade in the snow.
func (b *building) coverSlope(s *surface, x, top, end int, depth Depth) {
	eaves := min((end-top)/3, 4)
	rows := max(depth.share(end-top-eaves), 1) + ragged(x)*min(eaves, 1)
	if s.isUpright() {
		rows = min(rows, 2)
	}
	mean := max(s.brightness/s.pixels, 1)
	for y := top; y < top+rows; y++ {
		snow := plainSnow
		switch percent := 100 * raster.At(b.frame, x, y).Brightness() / mean; {
		case percent > 104:
			snow = litSnow
		case percent < 76:
			snow = shadedSnow
		}
		raster.Dot(b.frame, image.Pt(x, y), snow)
	}
}
