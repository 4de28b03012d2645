package scene

import (
	"image"
	"slices"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// overscan is how many pixels along each edge of a screen are left out of a picture. A far view
// lacks the signs of buildings that are just off screen, which would show as seams.
const overscan = 64

// Scales returns the sizes of a tile that the camera has, in pixels, from the smallest.
func Scales() []float64 { return slices.Clone(zooms[:]) }

// Picture says how to draw a game that stands still, in main memory.
type Picture struct {
	Art     *sprites.Library
	Catalog *protocol.Catalog
	Look    func(protocol.View) *protocol.Snapshot
	Scale   float64 // This is one of Scales.
	Overlay protocol.Overlay

	// Screen is the size of the window to look like. The picture is put together from such screens,
	// because the detail of an overlay depends on how much is in view.
	Screen image.Point
	// Figure draws one of an overlay's figures around a point.
	Figure func(on *image.RGBA, at image.Point, figure string)
}

// PieceSize returns the largest area that Draw makes from one screen, in pixels.
func (p Picture) PieceSize() image.Point {
	return image.Rectangle{Max: p.Screen}.Inset(overscan).Size()
}

// Draw returns an area of the map, which is given in pixels from the map's corner.
func (p Picture) Draw(area image.Rectangle) *image.RGBA {
	screen := image.NewRGBA(image.Rectangle{Max: p.Screen})
	kept := screen.Rect.Inset(overscan)
	s := newScene(p.Art, p.Catalog, &memoryCanvas{screen: screen, art: p.Art})
	s.Camera = Camera{zoom: slices.Index(zooms[:], p.Scale), screen: p.Screen, scale: 1}

	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	for y := 0; y < area.Dy(); y += kept.Dy() {
		for x := 0; x < area.Dx(); x += kept.Dx() {
			s.Camera.putCornerAt(area.Min.Add(image.Pt(x, y)).Sub(kept.Min))
			p.drawScreen(s, screen)
			raster.Blit(picture, image.Pt(x, y), screen.SubImage(kept).(*image.RGBA))
		}
	}
	return picture
}

func (p Picture) drawScreen(s *Scene, screen *image.RGBA) {
	view := protocol.View{Overlay: p.Overlay}
	s.Camera.FillView(&view, image.Point{})
	snapshot := p.Look(view)
	s.draw(snapshot, Focus{Overlay: p.Overlay}, 1, roofFade)
	s.Figures(snapshot, p.Overlay, func(at image.Point, figure string) { p.Figure(screen, at, figure) })
}
