package world

import (
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// OnShore reports whether a square shares a side with water.
func (w *World) OnShore(area protocol.Rect) bool {
	for side := range Around(area).Tiles() {
		if w.OnMap(side) && w.Terrain.At(side) == protocol.Water {
			return true
		}
	}
	return false
}

// HasWater reports whether a search finds a well, or a shore that accept, if any, allows.
func (w *World) HasWater(q Query, accept func(shore protocol.Tile) bool) bool {
	if w.Nearest(w.Offering(Water), q) != 0 {
		return true
	}
	_, found := w.NearestSource(protocol.Water, q, accept)
	return found
}

// coversLastShore reports whether blocking some open tiles, which splits
// nothing, would leave their region without water.
func (w *World) coversLastShore(area protocol.Rect, blocks func(protocol.Tile) bool) bool {
	if !w.Settings.Feels[protocol.Thirst] || !w.OnShore(area) {
		return false
	}
	region := w.Grid.Region(area.Min)
	return !w.HasWater(Query{From: area.Min, Region: region}, func(shore protocol.Tile) bool {
		return slices.ContainsFunc(nav.Sides[:], func(side protocol.Tile) bool {
			return !blocks(shore.Add(side)) && w.Grid.Region(shore.Add(side)) == region
		})
	})
}
