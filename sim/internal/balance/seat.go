package balance

import (
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// seat is a planning.Seat for a script. Each kind of view has its own snapshot, so that one does not overwrite another.
type seat struct {
	game               *sim.Game
	whole              protocol.Rect
	afar, near, trying func(protocol.View) *protocol.Snapshot
}

func newSeat(g *sim.Game) *seat {
	s := &seat{game: g, afar: g.Snapshots(), near: g.Snapshots(), trying: g.Snapshots()}
	s.whole = s.afar(protocol.View{}).Terrain.Bounds()
	return s
}

func (s *seat) Look() *protocol.Snapshot { return s.afar(protocol.View{Wide: s.whole}) }

func (s *seat) Inspect(area protocol.Rect) *protocol.Snapshot {
	return s.near(protocol.View{Area: area})
}

func (s *seat) Preview(c protocol.Command) protocol.Preview {
	return s.trying(protocol.View{Order: c}).Preview
}

func (s *seat) Order(c protocol.Command) error { return s.game.Apply(c) }
