package scene

import "hearthgrid/sim/protocol"

// caravanCorner returns the top-left corner of a caravan's sprite, which is two tiles a side.
func (s *Scene) caravanCorner(c *protocol.Caravan) Position {
	return s.between(c.Previous, c.Position).plus(-8*pixel, -14*pixel)
}

func (s *Scene) drawCaravans() {
	for i := range s.snapshot.Caravans {
		c := &s.snapshot.Caravans[i]
		s.put(s.art.Caravan(c, s.snapshot.Tick), s.caravanCorner(c))
	}
}

// markCaravans hangs a pair of scales over each caravan that has stopped to deal.
func (s *Scene) markCaravans() {
	for i := range s.snapshot.Caravans {
		if c := &s.snapshot.Caravans[i]; !c.Walking {
			s.put(s.art.Icon("icon_trade"), s.caravanCorner(c).plus(8*pixel, -4*pixel))
		}
	}
}
