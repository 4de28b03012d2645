package scene

import (
	"strconv"

	"hearthgrid/sim/protocol"
)

// The frames of a lot's sprite.
const (
	zonedFrame = iota
	buildingFrame
	levelFrames
	abandonedFrames = levelFrames + int(protocol.TopLevel)
)

// drawLot picks one of a zone's looks, which are its sprite and NAME_2, NAME_3 and so on.
func (s *Scene) drawLot(b *protocol.Building, kind *protocol.Kind) {
	looks := s.lotLooks[b.Kind]
	if looks == nil {
		for look := s.art.Named(kind.Name); look != nil || looks == nil; look = s.art.Named(kind.Name + "_" + strconv.Itoa(len(looks)+1)) {
			looks = append(looks, look)
		}
		s.lotLooks[b.Kind] = looks
	}
	frame := [...]int{
		protocol.Undeveloped: zonedFrame, protocol.UnderConstruction: buildingFrame,
		protocol.Developed: levelFrames + int(b.Level) - 1, protocol.Abandoned: abandonedFrames + int(b.Level) - 1,
	}[b.State]
	s.put(looks[scatter(b.Area.Min)%len(looks)].Frame(frame), corner(b.Area.Min))
}

// drawCarrier draws someone with a load: in their arms, or on a road in a cart.
func (s *Scene) drawCarrier(p *protocol.Person, at Position, body func()) {
	load := s.art.Icon("carried_" + s.catalog.Goods[p.Good].Name)
	ahead := headings[p.Facing]
	if tile := at.plus(0.5, 0.5).Tile(); !s.snapshot.Terrain.Bounds().Contains(tile) || s.snapshot.Terrain.At(tile) != protocol.Road {
		body()
		s.put(load, at.plus(ahead.X*4*pixel, 3*pixel))
		return
	}
	cart := at.plus(ahead.X*11*pixel, ahead.Y*8*pixel+2*pixel)
	if p.Facing != protocol.North {
		body()
	}
	s.put(s.art.Named("cart").Frame(int(p.Facing)), cart)
	s.put(load, cart.plus(ahead.X*2*pixel, -2*pixel))
	if p.Facing == protocol.North {
		body()
	}
}

var headings = [...]Position{protocol.South: {0, 1}, protocol.West: {-1, 0}, protocol.North: {0, -1}, protocol.East: {1, 0}}
