// Package scene draws a snapshot's map, buildings and people through a camera.
// From near by it draws sprites over cached chunks, and from a distance a chart.
// The same code draws for the window and for a picture, on one canvas or the other.
// It imports backdrop, chart, climate, overlay, raster, sprites and sim/protocol.
package scene

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/chart"
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/overlay"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Scene is the view of one game.
type Scene struct {
	Camera Camera

	art          *sprites.Library
	catalog      *protocol.Catalog
	terrain      terrainCache
	roofOpenness map[protocol.BuildingID]float32 // how far each open roof has faded
	flues        map[*ebiten.Image][]Position
	tints        *overlay.Tints
	chart        *chart.Chart

	canvas canvas
	depth  depthCanvas // This takes the place of the canvas within inDepth.
	gpu    *gpuCanvas  // This is the canvas again, or nil in a Picture's scene.

	unstretched *ebiten.Image // This is drawn on while the camera is between two zooms.

	// Of the last frame.
	drawn time.Time
	shown Camera
	sky   sky

	// Of the frame being drawn.
	snapshot  *protocol.Snapshot
	blend     float64
	daylight  daylight
	look      climate.Look
	shade     raster.Shade         // applied to whatever is drawn next
	people    []protocol.Person    // those on screen
	buildings []*protocol.Building // from north to south
	crowd     crowd
}

// Focus is what the player is pointing at.
type Focus struct {
	Hovered protocol.BuildingID
	Order   protocol.Command // the one under the cursor, if any
	Overlay protocol.Overlay
	Copying Copying

	Reversed protocol.Rect // the area of what is taken back or done again
}

// New returns a scene that looks at the middle of a colony.
func New(art *sprites.Library, catalog *protocol.Catalog, snapshot *protocol.Snapshot) *Scene {
	gpu := &gpuCanvas{white: art.Pixel}
	s := newScene(art, catalog, gpu)
	s.Camera, s.gpu, s.drawn = NewCamera(snapshot.Terrain.Bounds(), snapshot.Stats.Hub), gpu, time.Now()
	return s
}

func newScene(art *sprites.Library, catalog *protocol.Catalog, on canvas) *Scene {
	if art.HasDetail() {
		on = &detailCanvas{canvas: on, art: art}
	}
	s := &Scene{
		art: art, catalog: catalog, canvas: on,
		terrain: terrainCache{painter: backdrop.NewPainter(art, catalog)}, roofOpenness: map[protocol.BuildingID]float32{},
		flues: map[*ebiten.Image][]Position{},
		tints: overlay.New(catalog), chart: chart.New(art, catalog),
	}
	s.depth = depthCanvas{canvas: on, art: art, camera: &s.Camera, floor: noFloor}
	return s
}

// Draw draws a snapshot in the window, as it stands at this moment.
func (s *Scene) Draw(screen *ebiten.Image, snapshot *protocol.Snapshot, focus Focus) {
	now := time.Now()
	s.drawStretched(screen, func() { s.draw(snapshot, focus, snapshot.Pace.Blend(now), now.Sub(s.drawn)) })
	s.drawn, s.shown = now, s.Camera
}

// draw draws a frame on the canvas. It never reads the clock, so that a picture is repeatable: blend
// is how far people are into their step, and elapsed is the time since the last frame.
func (s *Scene) draw(snapshot *protocol.Snapshot, focus Focus, blend float64, elapsed time.Duration) {
	s.snapshot, s.blend = snapshot, blend
	s.daylight = daylightAt(snapshot.Tick, s.catalog.Night)
	s.look = climate.Of(&snapshot.Stats)
	s.sky.follow(snapshot.Stats.Weather.Sky, elapsed)
	s.daylight.shade = s.daylight.shade.Plus(s.sky.shade())
	if focus.Overlay != protocol.NoOverlay { // Night and cloud would muddy its colours.
		s.daylight = daylight{}
	}
	if s.Camera.distant() {
		s.drawDistant(focus)
		s.drawFalling()
		s.drawOverlay(focus.Overlay)
		if focus.Overlay != protocol.NoOverlay {
			s.drawDistantFlames()
		}
		s.drawRoute()
	} else {
		s.drawNear(focus, elapsed)
	}
	s.drawEffects(focus)
	s.drawSelection()
	s.drawGhost(focus.Order)
	s.drawReversal(focus)
	s.drawCopying(focus.Copying)
}

func (s *Scene) drawNear(focus Focus, elapsed time.Duration) {
	s.fadeRoofs(focus.Hovered, elapsed)
	s.sortBuildings()
	s.terrain.painter.Revealed = s.revealed(focus)
	s.shaded(s.daylight.shade, func() {
		s.drawTerrain(elapsed)
		s.inDepth(ownRow, s.drawAmongBuildings)
	})
	s.drawFires()
	s.drawFalling()
	s.drawOverlay(focus.Overlay)
	s.eachFire(s.drawFlames) // No overlay hides them.
	s.drawMarks()
}

// drawAmongBuildings draws what the trees and buildings in front of it hide.
func (s *Scene) drawAmongBuildings() {
	s.drawTopsOffMap()
	s.drawStumps()
	s.drawRipples()
	s.drawBuildings()
	s.drawPiles()
	s.drawRoute()
	s.shaded(s.daylight.lightened(0.3), s.drawPeople)
	s.shaded(s.daylight.lightened(0.3), s.drawCaravans)
	s.drawRooftops()
	s.drawSmoke()
	s.shaded(s.daylight.lightened(0.3), s.drawSickHomes)
}
