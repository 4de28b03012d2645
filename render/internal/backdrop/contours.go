package backdrop

import (
	"image"
	"slices"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// A band is a seamless sprite that covers the ground from a level up to the next band's.
type band struct {
	from    level
	sprite  string
	surface surface
}

// A surface says how a band follows the climate.
type surface struct {
	treatment func(climate.Look, climate.Depth) climate.Treatment // nil if it never changes
	whiteAt   climate.Depth                                       // Snow settles, and melts, in patches.
}

func turf(whiteAt climate.Depth) surface     { return surface{climate.Look.Turf, whiteAt} }
func bare(whiteAt climate.Depth) surface     { return surface{climate.Look.BareGround, whiteAt} }
func shallows(whiteAt climate.Depth) surface { return surface{climate.Look.Shallows, whiteAt} }

func (s surface) in(look climate.Look) climate.Treatment {
	if s.treatment == nil {
		return climate.Treatment{}
	}
	return s.treatment(look, s.whiteAt)
}

// The bands of each slope, from low to high. Below the first, nothing is painted.
var (
	meadowBands = []band{{0, "grass_shaded", turf(4)}, {52, "grass_lush", turf(3)}, {104, "grass", turf(2)}, {150, "grass_sunny", turf(1)}, {186, "grass_dry", turf(1)}}
	rockBands   = []band{{92, "grass_dry", turf(1)}, {120, "scree", bare(3)}}
	richBands   = []band{{100, "grass_lush", turf(3)}, {130, "soil_rich", turf(4)}}
	poorBands   = []band{{100, "grass_dry", turf(1)}, {130, "soil_poor", turf(2)}}
	lakeBands   = []band{
		{88, "grass_lush", turf(3)}, {102, "shore", bare(3)}, {123, "shore_wet", bare(5)},
		{131, "water_foam", shallows(2)}, {136, "water_shallow", shallows(4)}, {176, "water", surface{}}, {214, "water_deep", surface{}},
	}
)

// roughness is the most that the grain moves a level, either way.
const roughness = 8

// variants is how many frames of a band's sprite are scattered.
const variants = 4

// bandSet is the pictures for each level of a slope, at one size of tile.
type bandSet struct {
	bandAt   [256]uint8              // by level, an index into the lists below, whose entry 0 means no band
	pictures [][variants]*image.RGBA // nil where one is missing, or not the size of a tile
	colours  []raster.Colour         // one pixel of each band, used when tiles are too small for a picture
	traits   []sprites.Traits
}

func (c *bandSet) load(art *sprites.Library, bands []band, tile int, look climate.Look) {
	c.pictures, c.colours = append(c.pictures[:0], [variants]*image.RGBA{}), append(c.colours[:0], 0)
	c.traits = append(c.traits[:0], sprites.Traits{})
	end := len(c.bandAt)
	for i, b := range slices.Backward(bands) {
		for l := int(b.from); l < end; l++ {
			c.bandAt[l] = uint8(i + 1)
		}
		end = int(b.from)
	}
	for _, b := range bands {
		var frames [variants]*image.RGBA
		sprite, colour := art.Scenery(b.sprite), raster.Colour(0)
		traits := art.Watch(func() { // A band counts only in the chunks that show it.
			for v := range frames {
				if picture := art.Miniature(art.Treated(sprite.Frame(v), b.surface.in(look)), tile); picture != nil && picture.Rect.Size() == image.Pt(tile, tile) {
					frames[v], colour = picture, raster.At(picture, 0, 0)
				}
			}
		})
		c.pictures, c.colours, c.traits = append(c.pictures, frames), append(c.colours, colour), append(c.traits, traits)
	}
}

func (c *bandSet) band(level int) uint8 { return c.bandAt[min(max(level, 0), len(c.bandAt)-1)] }

// paintContours paints the bands of one grid of levels. It works on the squares between the centres
// of four tiles, across which the level is interpolated.
func (p *Painter) paintContours(slope *levelGrid, c *bandSet, area protocol.Rect) {
	area.Min = area.Min.Add(protocol.Tile{X: -1, Y: -1})
	var shown uint // a bit for each band
	for t := range area.Tiles() {
		x, y := t.X-p.levels.first.X, t.Y-p.levels.first.Y
		nw, ne, sw, se := int(slope[y][x]), int(slope[y][x+1]), int(slope[y+1][x]), int(slope[y+1][x+1])
		square := p.pixels(protocol.Square(t, 1)).Add(image.Pt(p.tile/2, p.tile/2))
		variant := sprites.TileHash(t) % variants
		lowest, highest := c.band(min(nw, ne, sw, se)-roughness), c.band(max(nw, ne, sw, se)+roughness)
		shown |= 2<<highest - 1<<lowest
		switch {
		case lowest == highest:
			raster.Blit(&p.picture, square.Min, c.pictures[lowest][variant])
		case p.tile > sprites.TileSize:
			p.paintDetailedCrossing(square, [...]int{nw, ne, sw, se}, c, variant)
		default:
			p.paintCrossing(square, [...]int{nw, ne, sw, se}, c, variant)
		}
	}
	for i, traits := range c.traits {
		if shown>>i&1 != 0 {
			p.art.Note(traits)
		}
	}
}

// Levels change by less than one from pixel to pixel, so across a square they have a fraction.
const (
	fraction = 8 // bits
	fine     = 1 << fraction
)

// slopeAcross returns the fine level at the start of one row of a square, and its step from pixel to pixel.
func slopeAcross(corners [4]int, down, side int) (start, step int) {
	left, right := lerp(corners[0]*fine, corners[2]*fine, down, side), lerp(corners[1]*fine, corners[3]*fine, down, side)
	return left - fine*roughness, (right - left) / side
}

// paintCrossing paints a square that a contour may cross, pixel by pixel.
func (p *Painter) paintCrossing(square image.Rectangle, corners [4]int, c *bandSet, variant int) {
	rough, stride, area := grain(), sprites.TileSize/p.tile, square.Intersect(p.picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		down, row := y-square.Min.Y, raster.Row(&p.picture, area, y)
		start, step := slopeAcross(corners, down, p.tile)
		first := area.Min.X - square.Min.X
		height, bumps := start+step*first, rough.row(y*stride)
		for i := range area.Dx() {
			bump := int(bumps[(area.Min.X+i)*stride&(len(bumps)-1)]) * 2 * roughness
			if picture := c.pictures[c.band((height+bump)>>fraction)][variant]; picture != nil {
				raster.Put(row, i, raster.Pixel(picture.Pix, down*p.tile+first+i))
			}
			height += step
		}
	}
}

// paintDetailedCrossing is paintCrossing for tiles that are larger than the art's. The contour keeps to the
// pixels of the art, so that it meets that of a chunk without detail.
func (p *Painter) paintDetailedCrossing(square image.Rectangle, corners [4]int, c *bandSet, variant int) {
	rough, multiple, area := grain(), p.tile/sprites.TileSize, square.Intersect(p.picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start, step := slopeAcross(corners, (y-square.Min.Y)/multiple, sprites.TileSize)
		for x := area.Min.X; x < area.Max.X; x += multiple {
			height := start + step*((x-square.Min.X)/multiple) + rough.at(x/multiple, y/multiple)*2*roughness
			if picture := c.pictures[c.band(height>>fraction)][variant]; picture != nil {
				copy(p.picture.Pix[p.picture.PixOffset(x, y):][:4*multiple], picture.Pix[picture.PixOffset(x-square.Min.X, y-square.Min.Y):])
			}
		}
	}
}
