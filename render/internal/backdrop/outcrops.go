package backdrop

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// An outcrop is made of slabs, whose tops are the cells round points that are scattered one to each
// rectangle of a grid. They owe nothing to the tiles, so even a square of rock has a ragged edge.
// All lengths here are in pixels of the art.
const (
	slabWidth, slabDepth = 13, 9
	tallestSlab          = 28
	// slabLevel is the level of rock from which a slab stands, give or take slabChance.
	slabLevel, slabChance = 134, 14
	// longestShadow is how far to the east a slab's shadow can fall.
	longestShadow = 4
)

var (
	rockOutline = raster.RGB(0x464150)
	rockShadow  = raster.RGB(0x201830).Faded(0x48)
	rockLight   = raster.RGB(0xe8e0cc)
)

type slab struct {
	at     image.Point
	height int // zero if the ground is bare
	tone   int // from -1 to 1
}

// slabGrid holds the slabs in and round a chunk.
type slabGrid struct {
	cells image.Rectangle
	slabs []slab // row by row
}

// cellOf returns the rectangle of the grid that a pixel is in. It is right for a few tiles beyond the map too.
func cellOf(at image.Point) image.Point {
	const offMap = 64
	return image.Pt((at.X+offMap*slabWidth)/slabWidth-offMap, (at.Y+offMap*slabDepth)/slabDepth-offMap)
}

// scatterSlabs returns the slabs that may show in some pixels, and the pixels on which any may stand.
func (p *Painter) scatterSlabs(t *protocol.Terrain, pixels image.Rectangle) (grid slabGrid, covered image.Rectangle) {
	grid.cells = image.Rectangle{Min: cellOf(pixels.Min), Max: cellOf(pixels.Max).Add(image.Pt(1, 1))}.Inset(-1)
	grid.slabs = make([]slab, 0, grid.cells.Dx()*grid.cells.Dy())
	for y := grid.cells.Min.Y; y < grid.cells.Max.Y; y++ {
		for x := grid.cells.Min.X; x < grid.cells.Max.X; x++ {
			random := sprites.TileHash(protocol.Tile{X: int32(x), Y: int32(y)})
			at := image.Pt(x*slabWidth+random%slabWidth, y*slabDepth+1+random>>5%(slabDepth-2))
			height := p.slabHeight(t, at, random>>9)
			grid.slabs = append(grid.slabs, slab{at, height, random>>3%3 - 1})
			if height > 0 {
				covered = covered.Union(image.Rect((x-1)*slabWidth, (y-1)*slabDepth, (x+2)*slabWidth, (y+2)*slabDepth))
			}
		}
	}
	return grid, covered
}

// slabHeight rises in steps towards the middle of an outcrop.
func (p *Painter) slabHeight(t *protocol.Terrain, at image.Point, random int) int {
	depth := p.levels.between(&p.levels.rock, at)
	if depth <= slabLevel-slabChance {
		return 0
	}
	tile := protocol.Tile{X: min(max(int32(at.X/sprites.TileSize), 0), t.Width-1), Y: min(max(int32(at.Y/sprites.TileSize), 0), t.Height-1)}
	if ground := t.At(tile); ground != protocol.Rock && ground != protocol.Grass {
		return 0
	}
	depth += random%(2*slabChance) - slabChance - slabLevel
	if depth < 0 {
		return 0
	}
	// Ridges and hollows run across the middle, which would otherwise be one flat top.
	const step = 6
	ridge := (patches().at(at.X/3, at.Y/2) - 128) * min(depth, 64) / 320
	return min(max(step-2+(depth/7+ridge+2)/step*step+random>>6%3*2, 4), tallestSlab)
}

// nearest returns the slab that a pixel is part of.
func (g *slabGrid) nearest(at image.Point) (found *slab) {
	cell, least := cellOf(at).Sub(g.cells.Min), math.MaxInt
	for y := cell.Y - 1; y <= cell.Y+1; y++ {
		row := g.slabs[y*g.cells.Dx()+cell.X-1:][:3]
		for i := range row {
			if dx, dy := row[i].at.X-at.X, row[i].at.Y-at.Y; dx*dx+2*dy*dy < least {
				found, least = &row[i], dx*dx+2*dy*dy
			}
		}
	}
	return found
}

// isBare reports whether no slab stands in or beside the rectangle of the grid that a pixel is in.
func (g *slabGrid) isBare(at image.Point) bool {
	cell := cellOf(at).Sub(g.cells.Min)
	for y := cell.Y - 1; y <= cell.Y+1; y++ {
		if row := g.slabs[y*g.cells.Dx()+cell.X-1:]; row[0].height+row[1].height+row[2].height > 0 {
			return false
		}
	}
	return true
}

// outcrop is the slabs of a chunk, as a map of the slab at each pixel. It is no finer than the art.
type outcrop struct {
	area  image.Rectangle
	slabs []*slab // row by row; nil where there is none

	stride int // how many pixels of the art make one of the map
	// A picture with detail has several pixels each way for one of the map. They are painted an offset at a time.
	multiple int
	offset   image.Point
}

// pixel returns the pixel of the picture, or of a sprite, that is being painted for one of the map.
func (o *outcrop) pixel(x, y int) image.Point { return image.Pt(x, y).Mul(o.multiple).Add(o.offset) }

// texture returns the colour of a seamless sprite at a pixel of the map.
func (o *outcrop) texture(sprite *image.RGBA, x, y int) raster.Colour {
	wrap := sprites.TileSize/o.stride - 1
	at := o.pixel(x&wrap, y&wrap)
	return raster.At(sprite, at.X, at.Y)
}

var bareGround slab

func (o *outcrop) at(x, y int) *slab {
	if image.Pt(x, y).In(o.area) {
		if found := o.slabs[(y-o.area.Min.Y)*o.area.Dx()+x-o.area.Min.X]; found != nil {
			return found
		}
	}
	return &bareGround
}

// paintOutcrop paints the rock of an area as one mass, and reports whether the art is there to do so.
func (p *Painter) paintOutcrop(t *protocol.Terrain, area protocol.Rect) bool {
	ledges, face := p.art.Named("rock-ledge"), p.art.Icon("rock-cliff")
	if !isTile(ledges.Frame(0)) || !isTile(face) {
		return false
	}
	if !p.levels.hasRock() {
		return true
	}
	stride, multiple := max(sprites.TileSize/p.tile, 1), max(p.tile/sprites.TileSize, 1)
	inside := image.Rectangle{Min: p.corner(area.Min).Div(multiple), Max: p.corner(area.Max).Div(multiple)}
	o := outcrop{area: inside.Inset(-longestShadow/stride - 1), stride: stride, multiple: multiple}
	o.area.Max.Y = inside.Max.Y + tallestSlab/stride + 2
	grid, covered := p.scatterSlabs(t, image.Rectangle{Min: o.area.Min.Mul(stride), Max: o.area.Max.Mul(stride)})
	o.area = o.area.Intersect(image.Rectangle{Min: covered.Min.Div(stride), Max: covered.Max.Div(stride)}.Inset(-1))
	o.trace(&grid, stride)
	var tops [variants]*image.RGBA
	for v := range tops {
		tops[v] = p.art.Miniature(p.art.Treated(ledges.Frame(v), p.look.BareGround(3)), p.tile)
	}
	cliff := p.art.Miniature(face, p.tile)
	for pass := range multiple * multiple {
		o.offset = image.Pt(pass%multiple, pass/multiple)
		for i, found := range o.slabs { // from the back to the front
			if found != nil {
				p.paintSlab(&o, o.area.Min.X+i%o.area.Dx(), o.area.Min.Y+i/o.area.Dx(), tops[(found.at.X+found.at.Y)&(variants-1)], cliff)
			}
		}
	}
	return true
}

func isTile(frame *ebiten.Image) bool {
	return frame != nil && frame.Bounds().Size() == image.Pt(sprites.TileSize, sprites.TileSize)
}

func (o *outcrop) trace(grid *slabGrid, stride int) {
	o.slabs = make([]*slab, o.area.Dx()*o.area.Dy())
	for y := o.area.Min.Y; y < o.area.Max.Y; y++ {
		row := o.slabs[(y-o.area.Min.Y)*o.area.Dx():]
		for x := o.area.Min.X; x < o.area.Max.X; x++ {
			at := image.Pt(x, y).Mul(stride)
			if grid.isBare(at) {
				x += ((cellOf(at).X+1)*slabWidth - 1 - at.X) / stride
			} else if found := grid.nearest(at); found.height > 0 {
				row[x-o.area.Min.X] = found
			}
		}
	}
}

// paintSlab paints the column of rock that stands on one pixel: its top, the face below that if it
// shows, and the shadow that it casts on the ground.
func (p *Painter) paintSlab(o *outcrop, x, y int, ledge, cliff *image.RGBA) {
	stride := o.stride
	here, north, south, west, east := o.at(x, y), o.at(x, y-1), o.at(x, y+1), o.at(x-1, y), o.at(x+1, y)
	top, colour := y-here.height/stride, o.texture(ledge, x, y)
	colour = colour.Towards(rockLight, uint8(3*here.height)).Towards(rockOutline, uint8(max(tallestSlab-8-here.height, 0)*3+12*(1+here.tone)))
	switch {
	case north.height == 0 || west.height == 0 || east.height == 0:
		colour = colour.Towards(rockOutline, uint8(0xff/stride))
	case north.height < here.height || west.height < here.height:
		colour = colour.Towards(rockOutline, uint8(0x90/stride))
	case south.height < here.height:
		colour = colour.Towards(rockLight, 0x90)
	case o.at(x-longestShadow/2/stride, y-1).height > here.height || west.height > here.height:
		colour = colour.Towards(rockOutline, 0x70)
	case north != here && north.height == here.height && here.tone == 0:
		colour = colour.Towards(rockOutline, 0x40)
	}
	raster.Dot(&p.picture, o.pixel(x, top), colour)
	foot := y - south.height/stride
	for down := top + 1; down <= foot; down++ {
		face := o.texture(cliff, x, down-top+here.at.X)
		switch {
		case down == foot && stride == 1 || west.height == 0 && x < here.at.X-slabWidth/2:
			face = rockOutline
		case x < here.at.X-1:
			face = face.Towards(rockLight, 0x30)
		case x > here.at.X+2:
			face = face.Towards(rockOutline, 0x60)
		}
		raster.Dot(&p.picture, o.pixel(x, down), face)
	}
	if east.height == 0 {
		for dx := 1; dx <= min(here.height/2+1, longestShadow)/stride && o.at(x+dx, y+1).height == 0; dx++ {
			raster.Dot(&p.picture, o.pixel(x+dx, y), rockShadow)
		}
	}
}
