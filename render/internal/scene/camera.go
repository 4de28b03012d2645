package scene

import (
	"image"
	"math"

	"hearthgrid/sim/protocol"
)

// zooms are the sizes of a tile at an interface scale of 1. Those from 16 up are
// whole multiples of the art, so that it stays sharp.
var zooms = [...]int{4, 8, 16, 32, 48, 64, 96}

const firstZoom = 3

// Position is a place on the map in tiles, with fractions.
type Position struct{ X, Y float64 }

// Tile returns the tile that p is on.
func (p Position) Tile() protocol.Tile {
	return protocol.Tile{X: int32(math.Floor(p.X)), Y: int32(math.Floor(p.Y))}
}

func corner(t protocol.Tile) Position { return Position{float64(t.X), float64(t.Y)} }

// Camera maps the map onto the screen.
type Camera struct {
	centre Position
	zoom   int // index into zooms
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
func (c *Camera) Resize(screen image.Point, scale int) { c.screen, c.scale = screen, scale }

// LookAt puts a tile in the middle of the screen.
func (c *Camera) LookAt(t protocol.Tile) { c.centre = Position{float64(t.X) + 0.5, float64(t.Y) + 0.5} }

// Pan moves the view by screen pixels. Its middle stays on the map.
func (c *Camera) Pan(dx, dy float64) {
	c.centre.X = min(max(c.centre.X+dx/c.tile(), 0), float64(c.bounds.Max.X))
	c.centre.Y = min(max(c.centre.Y+dy/c.tile(), 0), float64(c.bounds.Max.Y))
}

// Zoom goes in by steps, or out if they are negative, and keeps what is under
// a point of the screen where it is.
func (c *Camera) Zoom(steps int, at image.Point) {
	before := c.ToMap(at)
	c.zoom = min(max(c.zoom+steps, 0), len(zooms)-1)
	after := c.ToMap(at)
	c.Pan((before.X-after.X)*c.tile(), (before.Y-after.Y)*c.tile())
}

// Pixels returns the length of so many tiles on screen.
func (c *Camera) Pixels(tiles int32) int { return int(tiles) * zooms[c.zoom] * c.scale }

func (c *Camera) tile() float64 { return float64(c.Pixels(1)) }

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

func (c *Camera) toScreen(p Position) (x, y float64) {
	x, y = c.origin()
	return x + math.Round(p.X*c.tile()), y + math.Round(p.Y*c.tile())
}

// Visible returns the tiles on screen.
func (c *Camera) Visible() protocol.Rect {
	return protocol.Span(c.ToMap(image.Point{}).Tile(), c.ToMap(c.screen).Tile())
}
