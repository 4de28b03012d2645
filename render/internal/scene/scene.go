// Package scene draws a snapshot's map, buildings and people through a camera.
// From near by it draws sprites over cached chunks, and from a distance a chart.
// It imports chart, what chart imports, and sim/protocol.
package scene

import (
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/chart"
	"hearthgrid/render/internal/overlay"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Scene is the view of one game.
type Scene struct {
	Camera Camera

	art     *sprites.Library
	catalog *protocol.Catalog
	terrain terrainCache
	lifted  map[protocol.BuildingID]float32 // how far each open roof has faded
	flues   map[*ebiten.Image][]Position
	tints   *overlay.Tints
	chart   *chart.Chart

	tintPicture, chartPicture texture

	// Of the last frame.
	drawn time.Time
	shown Camera

	// Of the frame being drawn.
	screen   *ebiten.Image
	snapshot *protocol.Snapshot
	blend    float64
	daylight daylight
	shade    raster.Shade      // on what is drawn next
	people   []protocol.Person // from north to south
}

// Focus is what the player is pointing at.
type Focus struct {
	Hovered protocol.BuildingID
	Order   protocol.Command // the one under the cursor, if any
	Overlay protocol.Overlay
}

// New returns a scene that looks at the middle of a colony.
func New(art *sprites.Library, catalog *protocol.Catalog, s *protocol.Snapshot) *Scene {
	return &Scene{
		Camera: NewCamera(s.Terrain.Bounds(), s.Stats.Hub), art: art, catalog: catalog,
		terrain: terrainCache{painter: backdrop.NewPainter(art, catalog)}, lifted: map[protocol.BuildingID]float32{},
		flues: map[*ebiten.Image][]Position{},
		tints: overlay.New(catalog), chart: chart.New(art, catalog), drawn: time.Now(),
	}
}

// Draw draws a snapshot as it stands at this moment.
func (s *Scene) Draw(screen *ebiten.Image, snapshot *protocol.Snapshot, focus Focus) {
	now := time.Now()
	s.screen, s.snapshot, s.blend = screen, snapshot, snapshot.Pace.Blend(now)
	s.daylight = daylightAt(snapshot.Tick, s.catalog.Night)
	if s.Camera.distant() {
		s.drawDistant(focus)
		s.drawOverlay(focus.Overlay)
		s.drawRoute()
	} else {
		s.drawNear(focus, now.Sub(s.drawn))
	}
	s.drawSelection()
	s.drawGhost(focus.Order)
	s.drawn, s.shown = now, s.Camera
}

func (s *Scene) drawNear(focus Focus, elapsed time.Duration) {
	s.liftRoofs(focus.Hovered, elapsed)
	s.shaded(s.daylight.shade, func() {
		s.drawTerrain()
		s.drawRipples()
		s.drawBuildings()
		s.drawPiles()
		s.drawRoute()
		s.shaded(s.daylight.eased(0.3), s.drawPeople)
		s.drawRoofs()
		s.drawSmoke()
	})
	s.drawOverlay(focus.Overlay)
	s.drawMarks()
}

// shaded has the pictures that a function draws lie in a shade.
func (s *Scene) shaded(shade raster.Shade, draw func()) {
	outer := s.shade
	s.shade = shade
	draw()
	s.shade = outer
}

func (s *Scene) lighting() (light ebiten.ColorScale) {
	light.Scale(float32(^s.shade.R)/0xff, float32(^s.shade.G)/0xff, float32(^s.shade.B)/0xff, 1)
	return light
}

// put draws a picture with its top-left corner at a position. Nil draws nothing.
func (s *Scene) put(picture *ebiten.Image, at Position) { s.putFaded(picture, at, 1) }

func (s *Scene) putFaded(picture *ebiten.Image, at Position, opacity float32) {
	if picture == nil || opacity <= 0 {
		return
	}
	x, y := s.Camera.toScreen(at)
	scale, size := s.Camera.tile()/sprites.TileSize, picture.Bounds().Size()
	if x >= float64(s.Camera.screen.X) || y >= float64(s.Camera.screen.Y) || x+float64(size.X)*scale <= 0 || y+float64(size.Y)*scale <= 0 {
		return
	}
	op := ebiten.DrawImageOptions{ColorScale: s.lighting()}
	op.GeoM.Scale(scale, scale)
	op.GeoM.Translate(x, y)
	op.ColorScale.ScaleAlpha(opacity)
	if scale < 1 {
		op.Filter = ebiten.FilterLinear
	}
	s.screen.DrawImage(picture, &op)
}

// fill tints the rectangle between two positions, at least a pixel each way.
func (s *Scene) fill(from, to Position, colour color.NRGBA) {
	x0, y0 := s.Camera.toScreen(from)
	x1, y1 := s.Camera.toScreen(to)
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(max(x1-x0, 1), max(y1-y0, 1))
	op.GeoM.Translate(x0, y0)
	op.ColorScale.ScaleWithColor(colour)
	s.screen.DrawImage(s.art.Pixel, &op)
}

// pixel is one pixel of the art, in tiles.
const pixel = 1.0 / sprites.TileSize

func (p Position) plus(dx, dy float64) Position { return Position{p.X + dx, p.Y + dy} }

func (s *Scene) outline(from, to Position, colour color.NRGBA) {
	s.fill(from, Position{to.X, from.Y + pixel}, colour)
	s.fill(Position{from.X, to.Y - pixel}, to, colour)
	s.fill(from, Position{from.X + pixel, to.Y}, colour)
	s.fill(Position{to.X - pixel, from.Y}, to, colour)
}

// leastFrame is the side of the smallest frame, in interface pixels.
const leastFrame = 9

// frame is an outline that grows from a distance, so that it can be found.
func (s *Scene) frame(from, to Position, colour color.NRGBA) {
	least := leastFrame / zooms[s.Camera.zoom]
	dx, dy := max(least-(to.X-from.X), 0)/2, max(least-(to.Y-from.Y), 0)/2
	s.outline(from.plus(-dx, -dy), to.plus(dx, dy), colour)
}

func (s *Scene) dot(at Position, colour color.NRGBA) {
	s.fill(at.plus(-pixel, -pixel), at.plus(pixel, pixel), colour)
}
