package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	// foundationShare is the share of a building's work that goes into its foundations.
	foundationShare = protocol.Full / 5
	// siteHeap is how much of a good makes the largest heap on a site.
	siteHeap = 16
)

// drawTopOfSite draws again what of a site is above its footprint, to hide the people who pass behind it.
func (s *Scene) drawTopOfSite(b *protocol.Building, kind *protocol.Kind) {
	if b.Progress == 0 && b.Stage == 0 || s.art.Top(s.finishedPicture(b.Area, b.Facing, kind), b.Area) >= sprites.Pixels(b.Area).Min.Y {
		return
	}
	s.depth.floor = sprites.Pixels(b.Area).Min.Y
	s.drawSite(b, kind)
	s.depth.floor = noFloor
}

func (s *Scene) drawSite(b *protocol.Building, kind *protocol.Kind) {
	switch unfinished := s.art.Unfinished(kind, b.Stage); {
	case unfinished != nil:
		s.drawJoined("site_plot", b.Area)
		s.stand(s.art.Treated(unfinished, s.look.Roofs()), b.Area, 1)
	case kind.Stages > 0:
		s.drawStagedSite(b, kind)
	case max(kind.Size, kind.Depth) > 1:
		s.drawLargeSite(b, kind)
	default:
		s.drawSmallSite(b, kind)
	}
	s.drawStock(&b.Held, southRow(b.Area), siteHeap)
}

// drawStagedSite lets a monument that has no pictures of its stages rise once through all of them.
func (s *Scene) drawStagedSite(b *protocol.Building, kind *protocol.Kind) {
	whole := *b
	whole.Progress = protocol.Permille((b.Stage*int32(protocol.Full) + int32(b.Progress)) / kind.Stages)
	s.drawLargeSite(&whole, kind)
}

func (s *Scene) drawSmallSite(b *protocol.Building, kind *protocol.Kind) {
	stages, picture, at := s.art.Named("site"), s.art.Plan(kind, b.Facing), corner(b.Area.Min)
	switch {
	case b.Progress > 0:
		s.put(stages[1:].Stage(b.Progress), at)
		s.drawRising(picture, b.Area, share(b.Progress))
	case kind.Ground.Conducts():
		s.stand(picture, b.Area, 0.45)
	default:
		s.put(stages.Frame(0), at)
		s.stand(picture, b.Area, 0.3)
	}
}

// drawLargeSite shows a plan on bare earth, then foundations, then walls that rise behind a scaffold.
func (s *Scene) drawLargeSite(b *protocol.Building, kind *protocol.Kind) {
	s.drawJoined("site_plot", b.Area)
	switch {
	case b.Progress == 0:
		if s.art.OpenRoom(kind) || kind.Shape == protocol.ShapeField {
			s.drawPlan(b.Area, b.Door, b.Facing, kind, 0.3)
		} else {
			s.stand(s.art.Treated(s.finishedPicture(b.Area, b.Facing, kind), climate.Sketched), b.Area, 0.45)
		}
		s.put(s.art.Icon("site_stake"), corner(b.Area.Min))
		s.put(s.art.Icon("site_stake"), Position{float64(b.Area.Max.X - 1), float64(b.Area.Min.Y)})
	case kind.Shape == protocol.ShapeField:
		s.drawRising(s.art.Icon(kind.Name), b.Area, share(b.Progress))
	case b.Progress <= foundationShare:
		s.drawJoined("site_footing", b.Area)
	default:
		risen := share(b.Progress-foundationShare) / share(protocol.Full-foundationShare)
		s.drawJoined("site_footing", b.Area)
		if s.art.OpenRoom(kind) {
			s.drawRoom(b.Area, b.Door, kind, risen)
		} else {
			s.drawRising(s.finishedPicture(b.Area, b.Facing, kind), b.Area, risen)
		}
		s.drawScaffold(b.Area, 1+int32(risen*float32(b.Area.Max.Y-b.Area.Min.Y-1)))
	}
}

func share(p protocol.Permille) float32 { return float32(p) / float32(protocol.Full) }

func (s *Scene) drawJoined(name string, area protocol.Rect) {
	sprite := s.art.Named(name)
	for t := range area.Tiles() {
		s.put(sprite.Frame(sprites.Sides(t, area.Contains)), corner(t))
	}
}

func (s *Scene) drawScaffold(area protocol.Rect, storeys int32) {
	area.Min.Y = area.Max.Y - storeys
	for t := range area.Tiles() {
		s.put(s.art.Scaffold(t.X, area), corner(t))
	}
}

// drawRising shows a share of a picture, from the ground up.
func (s *Scene) drawRising(picture *ebiten.Image, area protocol.Rect, share float32) {
	if picture == nil {
		return
	}
	missing := int(float32(picture.Bounds().Dy()) * (1 - share))
	s.putRows(picture, missing, s.cornerOf(picture, area).plus(0, float64(missing)*pixel), 1)
}
