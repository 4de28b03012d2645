package viewer

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Plot describes a tile of the map.
func (v *Viewer) Plot(t protocol.Tile) protocol.Plot {
	plot := protocol.Plot{At: t, Ground: v.w.Terrain.At(t)}
	if b := v.w.Buildings.Get(v.w.Occupant(t)); b != nil {
		plot.Building, plot.Kind = b.ID, b.Kind
	}
	return plot
}

// Map copies the whole map.
func (v *Viewer) Map() *protocol.Map {
	t := &v.w.Terrain
	whole := &protocol.Map{Buildings: make([]protocol.Link, 0, v.w.Buildings.Len())}
	copyTerrain(&whole.Terrain, t)
	for place := range ecs.Query(v.w.Buildings) {
		whole.Buildings = append(whole.Buildings, v.link(place))
	}
	return whole
}
