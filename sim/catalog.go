package sim

import (
	"hearthgrid/sim/internal/deprecated"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/protocol"
)

// Catalog describes the game's goods, buildings, needs and overlays.
func (g *Game) Catalog() *protocol.Catalog {
	r := g.world.Rules
	c := &protocol.Catalog{Seed: g.world.Settings.Seed, Night: r.Comfort.Night, RoadReach: r.Town.RoadReach}
	for _, good := range r.Goods {
		c.Goods = append(c.Goods, protocol.Good{Name: good.Name, Heat: good.Heat})
	}
	for _, k := range r.Kinds {
		kind := protocol.Kind{
			Name: k.Name, Title: k.Title, About: k.About, Shape: k.Shape, Size: k.Size,
			Inputs: k.Takes, Outputs: k.Makes, Holds: k.Holds, Reach: max(k.Reach, k.Pipes), Jobs: k.Jobs, Pausable: k.Pausable(),
			Category: k.Category, Ground: k.Ground, Zone: k.Zone, Supplies: k.Supplies, Draws: k.Draws, CartLoad: k.CartLoad,
			Burns: k.Burns, Heating: k.Heating, Seasonal: k.Seasonal, Douses: k.Douses > 0, Wards: k.Wards,
			Overlay: land.OverlayFor(&k),
			Drags:   k.Drags || k.Shape == protocol.ShapeTile || k.Shape == protocol.ShapeDistrict,
		}
		if !g.world.Settings.Sandbox {
			kind.BuildCost = k.Cost
			copy(kind.LevelCosts[:], k.Materials[:])
		}
		c.Kinds = append(c.Kinds, kind)
	}
	for n := range r.NeedCount() {
		need := r.Need(n)
		c.Needs = append(c.Needs, protocol.NeedInfo{Name: need.Name, Title: need.Title, Death: need.Death})
	}
	for _, overlay := range overlays.For(r) {
		c.Overlays = append(c.Overlays, overlay.OverlayInfo)
	}
	deprecated.FillCatalog(c)
	return c
}
