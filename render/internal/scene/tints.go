package scene

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/sim/protocol"
)

// An overlay's colours differ in hue and in lightness, for colour-blind players.
var (
	Served   = color.NRGBA{0x38, 0x90, 0xff, 0x78}
	Strained = color.NRGBA{0xff, 0xe0, 0x50, 0x88}
	Unserved = color.NRGBA{0xc0, 0x20, 0x18, 0x98}
	dimmed   = color.NRGBA{0x10, 0x10, 0x20, 0x58}
)

// labelZoom is the least zoom at which figures fit on buildings.
const labelZoom = 2

// tints is an overlay, a pixel for each visible tile.
type tints struct {
	pixels  *image.RGBA
	picture *ebiten.Image
}

func (t *tints) set(area protocol.Rect, colour color.NRGBA) {
	tiles := image.Rect(int(area.Min.X), int(area.Min.Y), int(area.Max.X), int(area.Max.Y))
	draw.Draw(t.pixels, tiles, image.NewUniform(colour), image.Point{}, draw.Src)
}

func (s *Scene) drawOverlay(overlay protocol.Overlay) {
	if overlay == protocol.NoOverlay {
		return
	}
	// Two more than fit, so that the size holds while the camera pans.
	visible, t := s.Camera.Visible(), &s.tints
	size := s.Camera.screen.Div(s.Camera.Pixels(1)).Add(image.Pt(2, 2))
	if t.picture == nil || t.picture.Bounds().Size() != size {
		t.pixels, t.picture = image.NewRGBA(image.Rectangle{Max: size}), ebiten.NewImage(size.X, size.Y)
	}
	t.pixels.Rect = image.Rectangle{Max: size}.Add(image.Pt(int(visible.Min.X), int(visible.Min.Y)))
	t.set(visible, dimmed)
	switch overlay {
	case protocol.PowerOverlay:
		s.tintWires()
	case protocol.RoadOverlay:
		s.tintRoadReach(visible)
	default:
	}
	for i := range s.snapshot.Buildings {
		b := &s.snapshot.Buildings[i]
		if colour, _ := s.reading(overlay, b); colour.A > 0 {
			t.set(b.Area, colour)
		}
	}
	t.picture.WritePixels(t.pixels.Pix)
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(s.Camera.tile(), s.Camera.tile())
	op.GeoM.Translate(s.Camera.toScreen(corner(visible.Min)))
	s.screen.DrawImage(t.picture, &op)
}

func (s *Scene) tintWires() {
	for _, wire := range s.snapshot.Wires {
		colour := Served
		if wire.Network.Capacity == 0 {
			colour = Unserved
		} else if wire.Network.Wanted > wire.Network.Capacity {
			colour = Strained
		}
		s.tints.pixels.Set(int(wire.At.X), int(wire.At.Y), colour)
	}
}

func (s *Scene) tintRoadReach(visible protocol.Rect) {
	terrain, reach := &s.snapshot.Terrain, s.catalog.RoadReach
	colour, _ := color.RGBAModel.Convert(Served).(color.RGBA)
	for road := range visible.Grow(reach).Intersect(terrain.Bounds()).Tiles() {
		if terrain.At(road) != protocol.Road {
			continue
		}
		for dy := -reach; dy <= reach; dy++ {
			for rest, dx := reach-max(dy, -dy), max(dy, -dy)-reach; dx <= rest; dx++ {
				s.tints.pixels.SetRGBA(int(road.X+dx), int(road.Y+dy), colour)
			}
		}
	}
}

// reading returns an overlay's colour and figure for a building, if it has any.
func (s *Scene) reading(overlay protocol.Overlay, b *protocol.Building) (colour color.NRGBA, figure string) {
	kind := &s.catalog.Kinds[b.Kind]
	switch {
	case b.Site:
	case overlay == protocol.PowerOverlay && kind.Supplies > 0:
		figure = fmt.Sprintf("%d/%d", b.Load, kind.Supplies)
	case overlay == protocol.PowerOverlay && kind.Draws > 0:
		colour = either(b.Powered, Served, Unserved)
	case overlay == protocol.RoadOverlay && (kind.Zone != protocol.NoZone || kind.Supplies > 0):
		colour = either(b.RoadAccess, Served, Unserved)
	case overlay == protocol.JobOverlay && b.Jobs > 0:
		colour, figure = either(b.Workers == b.Jobs, Served, Strained), fmt.Sprintf("%d/%d", b.Workers, b.Jobs)
	case overlay == protocol.JobOverlay && b.Jobless > 0:
		colour, figure = Unserved, fmt.Sprint(b.Jobless)
	}
	return colour, figure
}

func either(so bool, yes, no color.NRGBA) color.NRGBA {
	if so {
		return yes
	}
	return no
}

// Figures calls show with each figure of an overlay, and where on screen it belongs.
func (s *Scene) Figures(snapshot *protocol.Snapshot, overlay protocol.Overlay, show func(at image.Point, figure string)) {
	if s.Camera.zoom < labelZoom {
		return
	}
	for i := range snapshot.Buildings {
		b := &snapshot.Buildings[i]
		if _, figure := s.reading(overlay, b); figure != "" {
			x, y := s.Camera.toScreen(Position{float64(b.Area.Min.X+b.Area.Max.X) / 2, float64(b.Area.Min.Y+b.Area.Max.Y) / 2})
			show(image.Pt(int(x), int(y)), figure)
		}
	}
}
