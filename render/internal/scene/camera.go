package scene

import (
	"image"
	"math"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// zooms are the sizes of a tile at an interface scale of 1. Those from 16 up are
// whole multiples of the art, so that it stays sharp, and the rest halve it.
var zooms = [...]float64{1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 2, 1, 2, 4, 8, 16, 32, 48, 64, 96}

// Indices into zooms.
const (
	villageZoom = 6 // the camera goes out this far however small the map
	firstZoom   = 9
)

// The heights of the screen that the bars cover, in interface pixels.
const (
	coveredAbove = 34
	coveredBelow = 132
)

// How far the map's edge can be pulled in from the sides of the screen and from the bars, in interface
// pixels. It is enough to bring any tile out from under a panel.
const (
	slackAcross = 300
	slackDown   = 96
)

// Position is a place on the map in tiles, with fractions.
type Position struct{ X, Y float64 }

// Tile returns the tile that p is on.
func (p Position) Tile() protocol.Tile {
	return protocol.Tile{X: int32(math.Floor(p.X)), Y: int32(math.Floor(p.Y))}
}

func (p Position) plus(dx, dy float64) Position { return Position{p.X + dx, p.Y + dy} }

func corner(t protocol.Tile) Position { return Position{float64(t.X), float64(t.Y)} }

// Camera converts between positions on the map and pixels on the screen.
type Camera struct {
	centre Position
	zoom   int     // index into zooms
	nearer float64 // the share of the way to the next nearer zoom; 0 unless it is gliding
	glide  glide
	screen image.Point
	scale  int
	bounds protocol.Rect
}

// NewCamera returns a camera that looks at a tile of a map.
func NewCamera(bounds protocol.Rect, at protocol.Tile) Camera {
	c := Camera{zoom: firstZoom, scale: 1, bounds: bounds}
	c.LookAt(at)
	return c
}

// Resize fits the camera to a screen and an interface scale.
func (c *Camera) Resize(screen image.Point, scale int) {
	c.screen, c.scale = screen, scale
	if c.zoom < c.farthest() {
		c.restAt(c.farthest())
	}
	c.Pan(0, 0)
}

// LookAt puts a tile in the middle of the screen, until Resize or Pan brings the view back within its limits.
func (c *Camera) LookAt(t protocol.Tile) { c.centre = Position{float64(t.X) + 0.5, float64(t.Y) + 0.5} }

// Visit is like LookAt, but also zooms in if the camera is too far out to show people.
func (c *Camera) Visit(t protocol.Tile) {
	c.LookAt(t)
	if c.distant() {
		c.restAt(firstZoom)
	} else {
		c.restAt(c.zoom)
	}
}

// Pan moves the view by screen pixels. It stops where the map's edge has come clear of the panels. A map
// that is narrower than the screen, or shorter than the space between the bars, stays in the middle.
func (c *Camera) Pan(dx, dy float64) {
	tile, size, scale := c.tile(), corner(c.bounds.Max), float64(c.scale)
	c.centre = Position{
		X: keepInView(c.centre.X*tile+dx, size.X*tile, float64(c.screen.X), 0, 0, slackAcross*scale) / tile,
		Y: keepInView(c.centre.Y*tile+dy, size.Y*tile, float64(c.screen.Y), coveredAbove*scale, coveredBelow*scale, slackDown*scale) / tile,
	}
}

// keepInView limits, along one axis, how far the middle of the screen is from the map's corner. Bars cover
// the screen before and after. All the lengths are in pixels.
func keepInView(middle, mapLength, screen, before, after, slack float64) float64 {
	if mapLength <= screen-before-after {
		return (mapLength + after - before) / 2
	}
	// Whatever the size of the screen, its middle stays on the map.
	first, last := max(screen/2-before-slack, 0), mapLength-max(screen/2-after-slack, 0)
	return min(max(middle, first), last)
}

// Zoom goes in by steps at once, or out if they are negative, and keeps what is under
// a point of the screen where it is, as far as Pan allows.
func (c *Camera) Zoom(steps int, at image.Point) {
	before := c.ToMap(at)
	c.restAt(min(max(c.zoom+steps, c.farthest()), len(zooms)-1))
	after := c.ToMap(at)
	c.Pan((before.X-after.X)*c.tile(), (before.Y-after.Y)*c.tile())
}

// Zooms returns how many steps there are from the nearest zoom to the farthest, both counted.
func (c *Camera) Zooms() int { return len(zooms) - c.farthest() }

// farthest returns the index of the furthest zoom allowed, which is the closest one that shows the
// whole map.
func (c *Camera) farthest() int {
	zoom := villageZoom
	for zoom > 0 && !c.fits(zoom) {
		zoom--
	}
	return zoom
}

func (c *Camera) fits(zoom int) bool {
	room := c.screen.Div(c.scale).Sub(image.Pt(0, coveredAbove+coveredBelow))
	return float64(c.bounds.Max.X)*zooms[zoom] <= float64(room.X) && float64(c.bounds.Max.Y)*zooms[zoom] <= float64(room.Y)
}

// distant reports whether tiles are smaller than the art, and so drawn as a chart.
func (c *Camera) distant() bool { return zooms[c.zoom] < sprites.TileSize }

// Pixels returns the length of so many tiles on screen.
func (c *Camera) Pixels(tiles int32) float64 { return float64(tiles) * c.tile() }

func (c *Camera) tile() float64 { return zooms[c.zoom] * float64(c.scale) * c.stretch() }

// origin is where the map's corner is on screen: a whole pixel, so that no seam
// opens between tiles.
func (c *Camera) origin() (x, y float64) {
	return math.Round(float64(c.screen.X)/2 - c.centre.X*c.tile()), math.Round(float64(c.screen.Y)/2 - c.centre.Y*c.tile())
}

// ToMap returns what is at a point of the screen.
func (c *Camera) ToMap(p image.Point) Position {
	x, y := c.origin()
	return Position{(float64(p.X) - x) / c.tile(), (float64(p.Y) - y) / c.tile()}
}

func (c *Camera) toScreen(p Position) image.Point {
	x, y := c.origin()
	return image.Pt(int(x+math.Round(p.X*c.tile())), int(y+math.Round(p.Y*c.tile())))
}

// place returns where a picture goes that has its corner at a position, and pixels of so many tiles.
func (c *Camera) place(at Position, tiles float64) placement {
	return placement{corner: c.toScreen(at), scale: tiles * c.tile()}
}

// putCornerAt puts a pixel, counted from the map's corner, in the top-left corner of the screen.
// Unlike Pan, it may leave the map.
func (c *Camera) putCornerAt(p image.Point) {
	c.centre = Position{(float64(p.X) + float64(c.screen.X)/2) / c.tile(), (float64(p.Y) + float64(c.screen.Y)/2) / c.tile()}
}

// Visible returns the tiles on screen.
func (c *Camera) Visible() protocol.Rect {
	return protocol.Span(c.ToMap(image.Point{}).Tile(), c.ToMap(c.screen.Sub(image.Pt(1, 1))).Tile())
}
