package scene

import "hearthgrid/sim/protocol"

// drawStock heaps goods on the tiles of an area, which the goods that are there
// share equally. full is how much of one good makes its heaps as large as they get.
func (s *Scene) drawStock(stock *protocol.Amounts, area protocol.Rect, full protocol.Amount) {
	var kinds int32
	for _, amount := range stock {
		if amount > 0 {
			kinds++
		}
	}
	across, down := area.Max.X-area.Min.X, area.Max.Y-area.Min.Y
	if kinds == 0 || area.Empty() {
		return
	}
	// No good takes more than a row, and in a single row no more than a tile.
	heaps, first := max(min(across*down/kinds, across, down), 1), int32(0)
	for g, good := range s.catalog.Goods {
		if stock[g] == 0 {
			continue
		}
		sprite, slot := s.art.Good(good), first
		sizes := max(int32(len(sprite)-1), 1)
		for units := 1 + int32(min(stock[g], full)-1)*heaps*sizes/int32(max(full, 1)); units > 0; units -= sizes {
			at := area.Min.Add(protocol.Tile{X: slot % across, Y: slot / across % down})
			s.put(sprite.Frame(int(min(units, sizes))), corner(at))
			slot++
		}
		first += heaps
	}
}

func (s *Scene) drawPiles() {
	for i := range s.snapshot.Piles {
		pile := &s.snapshot.Piles[i]
		s.drawStock(&pile.Held, protocol.Square(pile.At, 1), 24)
	}
}
