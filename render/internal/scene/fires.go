package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// blazeAt is how much fiercer a fire grows before a flame is large. The first is large at once, so that
// a new fire stands out among red roofs.
const blazeAt = protocol.Full / 4

// drawFires draws the open fires, and all but the flames of the buildings on fire. Each layer is drawn for
// all of them before the next, so that no glow lies over a neighbour's smoke.
func (s *Scene) drawFires() {
	s.shaded(s.daylight.shade, func() { s.eachFire(s.drawScorching) })
	s.eachFire(s.drawFireGlow)
	s.shaded(s.daylight.lightened(0.5), func() { s.eachFire(s.drawDarkSmoke) })
	for i := range s.people {
		if p := &s.people[i]; p.Activity == protocol.AtOpenFire && !p.Walking {
			s.drawOpenFire(p)
		}
	}
}

func (s *Scene) eachFire(draw func(*protocol.Building)) {
	for i := range s.snapshot.Buildings {
		if b := &s.snapshot.Buildings[i]; b.Flames > 0 {
			draw(b)
		}
	}
}

func (s *Scene) drawScorching(b *protocol.Building) {
	s.inDepth(b.Area.Max.Y-1, func() { s.drawTreated(b, climate.Scorched, 0.3+0.55*share(b.Flames)) })
}

// drawFireGlow lights the ground from each quarter of a building, so that a larger one lights more.
func (s *Scene) drawFireGlow(b *protocol.Building) {
	glow, middle := s.art.Scenery("fire_glow").Frame(0), middleOf(b.Area)
	apart := float64(b.Area.Max.X-b.Area.Min.X) / 3 * float64(share(b.Flames))
	for i, quarter := range [...]Position{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		opacity := s.glowOpacity(sprites.TileHash(b.Area.Min)+i) * (0.2 + 0.3*share(b.Flames))
		s.putCentred(glow, middle.plus(quarter.X*apart, quarter.Y*apart), opacity)
	}
}

// glowOpacity returns how strongly a fire lights what is round it. It flickers, and grows with the dark.
func (s *Scene) glowOpacity(random int) float32 {
	flicker := sprites.TileHash(protocol.Tile{X: int32(s.snapshot.Tick / sprites.FlameFrame), Y: int32(random)}) % 4
	return min(float32(s.daylight.shade.G)/float32(moonlit.G), 1) * (1 - float32(flicker)/24)
}

func (s *Scene) drawDarkSmoke(b *protocol.Building) {
	smoke := s.art.Scenery("smoke_dark")
	for n := range sprites.Puffs(b.Area) {
		puff := sprites.PuffOf(b.Area, n, s.snapshot.Tick)
		size := puff.Age*2/3 + b.Flames/3
		opacity := min(8*share(puff.Age), 1.6*(1-share(puff.Age)), 0.85) * (0.8 + 0.2*share(b.Flames))
		s.putCentred(smoke.Stage(size), middleOf(b.Area).plus(puff.DX, puff.DY+s.topOf(b)-float64(b.Area.Min.Y)), opacity)
	}
}

// drawFlames puts a flame on more of a building's tiles as the fire grows, and makes the oldest large.
func (s *Scene) drawFlames(b *protocol.Building) {
	small, large := s.art.Scenery("flame_small"), s.art.Scenery("flame_large")
	foot := float64(b.Area.Max.Y)
	stretch := (foot - s.topOf(b)) / (foot - float64(b.Area.Min.Y)) // The flames climb as high as the building.
	for t := range b.Area.Tiles() {
		flames := small
		switch since := b.Flames - catchesAt(b.Area, t); {
		case since < 0:
			continue
		case t == b.Area.Centre(), since > blazeAt && (t.X-b.Area.Min.X+t.Y-b.Area.Min.Y)%2 == 0:
			flames = large
		}
		random := sprites.TileHash(t)
		if frame := flames.Frame(int(s.snapshot.Tick/sprites.FlameFrame) + random); frame != nil {
			side := float64(frame.Bounds().Dx()) * pixel
			at := Position{float64(t.X), foot - 1 - (foot-1-float64(t.Y))*stretch}
			s.put(frame, at.plus(0.5-side/2+float64(random>>4%9-4)*pixel, 1-side-float64(random>>8%7)*pixel))
		}
	}
}

// catchesAt returns how fierce a building's fire is when it reaches a tile. It begins in the middle,
// and leaves some tiles alone so that the building can still be seen.
func catchesAt(building protocol.Rect, t protocol.Tile) protocol.Permille {
	centre := building.Centre()
	if t == centre {
		return 0
	}
	away := max(t.X-centre.X, centre.X-t.X) + max(t.Y-centre.Y, centre.Y-t.Y)
	return protocol.Permille(int(600*away/(building.Max.X-building.Min.X)) + sprites.TileHash(t)>>3%800 - 100)
}

func (s *Scene) drawOpenFire(p *protocol.Person) {
	at := s.spritePosition(p).plus(12*pixel, 2*pixel)
	s.putCentred(s.art.Icon("glow"), at.plus(0.5, 0.6), s.glowOpacity(int(p.ID)))
	s.put(s.art.Scenery("open_fire").Frame(int(s.snapshot.Tick/sprites.FlameFrame)+int(p.ID)), at)
}

// putCentred draws a picture with its middle at a position. Nil draws nothing.
func (s *Scene) putCentred(picture *ebiten.Image, at Position, opacity float32) {
	if picture != nil {
		half := float64(picture.Bounds().Dx()) * pixel / 2
		s.putFaded(picture, at.plus(-half, -half), opacity)
	}
}

func middleOf(area protocol.Rect) Position {
	return Position{float64(area.Min.X+area.Max.X) / 2, float64(area.Min.Y+area.Max.Y) / 2}
}
