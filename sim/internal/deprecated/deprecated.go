// Package deprecated fills the protocol's deprecated fields from those that replace them.
// The game itself reads none of them, but released programs do. It imports only protocol.
package deprecated

import "hearthgrid/sim/protocol"

func firstGoods(all *protocol.Amounts) protocol.Goods { return protocol.Goods(all[:]) }

// FillCatalog fills those of a catalog.
func FillCatalog(c *protocol.Catalog) {
	for i := range c.Kinds {
		k := &c.Kinds[i]
		k.Cost, k.Takes, k.Makes = firstGoods(&k.BuildCost), firstGoods(&k.Inputs), firstGoods(&k.Outputs)
		for level := range k.Materials[:min(len(k.Materials), len(k.Levels()))] {
			k.LevelCosts[level] = k.Levels()[level].Cost
			k.Materials[level] = firstGoods(&k.LevelCosts[level])
		}
	}
}

// FillSnapshot fills those of a snapshot, apart from its timeline, which it shares with others.
func FillSnapshot(s *protocol.Snapshot) {
	copy(s.Stats.Goods[:], s.Stats.ByGood[:])
	s.Preview.Cost = firstGoods(&s.Preview.BuildCost)
	s.Building.Stock, s.Building.Coming = firstGoods(&s.Building.Held), firstGoods(&s.Building.Incoming)
	for i := range s.Buildings {
		s.Buildings[i].Stock = firstGoods(&s.Buildings[i].Held)
	}
	for i := range s.Piles {
		s.Piles[i].Stock = firstGoods(&s.Piles[i].Held)
	}
	for i := range s.Alerts {
		s.Alerts[i].Goods = firstGoods(&s.Alerts[i].ByGood)
	}
}

// FillReading fills that of a point on the plots.
func FillReading(r *protocol.Reading) { r.Stock = firstGoods(&r.Held) }
