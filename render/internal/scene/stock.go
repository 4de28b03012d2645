package scene

import (
	"image"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// drawStock heaps goods on the tiles of an area, which the goods that are there
// share equally. full is how much of one good makes its heaps as large as they get.
func (s *Scene) drawStock(stock *protocol.Amounts, area protocol.Rect, full protocol.Amount) {
	if area.Empty() {
		return
	}
	// No good takes more than a row, and in a single row no more than a tile.
	across, down := area.Max.X-area.Min.X, area.Max.Y-area.Min.Y
	s.drawHeaps(stock, full, across*down, min(across, down), func(slot int32) Position {
		return corner(area.Min.Add(protocol.Tile{X: slot % across, Y: slot / across}))
	})
}

// drawRackedStock heaps a store's goods on the racks along its walls.
func (s *Scene) drawRackedStock(store *protocol.Building, full protocol.Amount) {
	const mostHeaps = 4
	bays := sprites.AppendBays(make([]image.Point, 0, 4*rackedSize), store.Area, store.Door)
	s.drawHeaps(&store.Held, full, int32(len(bays)), mostHeaps, func(slot int32) Position { return positionOf(bays[slot]) })
}

// drawHeaps shares so many slots between the goods that there are, each of which takes at most some number.
func (s *Scene) drawHeaps(stock *protocol.Amounts, full protocol.Amount, slots, most int32, place func(slot int32) Position) {
	var kinds int32
	for _, amount := range stock {
		if amount > 0 {
			kinds++
		}
	}
	if kinds == 0 {
		return
	}
	heaps, first := max(min(slots/kinds, most), 1), int32(0)
	for g, good := range s.catalog.Goods {
		if stock[g] == 0 {
			continue
		}
		sprite, slot := s.art.Good(good), first
		sizes := max(int32(len(sprite)-1), 1)
		for units := 1 + int32(min(stock[g], full)-1)*heaps*sizes/int32(max(full, 1)); units > 0; units -= sizes {
			s.put(sprite.Frame(int(min(units, sizes))), place(slot%slots))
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
