package world

import (
	"cmp"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// AddedGroundAt returns the ground that the rules add at a tile of the map, whatever is built on it, or nil.
func (w *World) AddedGroundAt(t protocol.Tile) *rules.AddedGround {
	return w.Rules.AddedGround(w.Terrain.FertilityAt(t))
}

// GroundNoun returns what a sentence calls the ground of a tile.
func (w *World) GroundNoun(t protocol.Tile) string {
	if added := w.AddedGroundAt(t); added != nil && w.Terrain.At(t) == protocol.Grass {
		return added.Noun()
	}
	return protocol.GroundNames()[w.Terrain.At(t)]
}

// barePace returns the pace of a tile on which there is no road or floor.
func (w *World) barePace(t protocol.Tile) nav.Pace {
	switch added := w.AddedGroundAt(t); {
	case added == nil:
		return nav.Pace(w.Rules.People.Step)
	case added.Blocks:
		return nav.Blocked
	default:
		return nav.Pace(cmp.Or(added.Step, w.Rules.People.Step))
	}
}

// indexAddedGrounds files the tiles of each. They never change.
func (w *World) indexAddedGrounds() {
	w.addedGrounds = nil
	if len(w.Rules.AddedGrounds) == 0 {
		return
	}
	for range w.Rules.AddedGrounds {
		w.addedGrounds = append(w.addedGrounds, spatial.NewTileIndex(&w.Terrain))
	}
	for t := range w.Terrain.Bounds().Tiles() {
		if added := w.AddedGroundAt(t); added != nil {
			w.addedGrounds[added.Fertility-protocol.FirstAddedGround].Put(t, true)
		}
	}
}

// NearAddedGround reports whether a tile is within a distance of such ground, in a straight line.
func (w *World) NearAddedGround(ground *rules.AddedGround, t protocol.Tile, distance nav.Cost) bool {
	tiles := &w.addedGrounds[ground.Fertility-protocol.FirstAddedGround]
	_, found := tiles.Nearest(spatial.Query{From: t, Within: max(distance, 1)}, func(_ protocol.Tile, straight, _ nav.Cost) nav.Cost { return straight })
	return found
}
