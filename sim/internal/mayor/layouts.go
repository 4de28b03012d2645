package mayor

import (
	"cmp"
	"strings"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/protocol"
)

// streets is the blueprint of an empty block. The mayor's own layouts add their buildings to it.
const streets = "size: 14x8\nroad 0,0-13,0 0,7-13,7 0,0-0,7 13,0-13,7\n"

// layout is a blueprint of one block, and how to choose a block for it.
type layout struct {
	title string
	text  string
	least int // the fewest of its buildings that have to fit, or zero for all

	// where says how bad a block is, in tiles of walking, or far if it will not do.
	where func(block) int32
}

// around prefers the blocks nearest a tile, and allows none further than reach.
func around(tile protocol.Tile, reach int32) func(block) int32 {
	return func(b block) int32 {
		if distance := apart(b.area().Centre(), tile); distance <= reach {
			return distance
		}
		return far
	}
}

// These weigh the faults of a block against its distance, in tiles.
const (
	unusedBlockCost = 40 // if none of the layout fitted, and a share of it for a part
	remoteCost      = 3  // for each step beyond nextDoor from the nearest home, as somebody has to go and build it
	treeCost        = 1
	workedTreeCost  = 4 // for a tree that a woodcutter would lose
)

const nextDoor = 20

// keptWood is how many of a woodcutter's trees save a block from being built on at all.
const keptWood = 18

// stamp plans a layout on the best block, with the street or bridge that it takes to reach it.
func (t *town) stamp(lay layout) plan {
	design, err := blueprint.Parse(lay.text, t.catalog.Kinds)
	if err != nil { // A mod has changed the size of one of its buildings.
		return plan{}
	}
	var buildings []protocol.Rect
	for _, piece := range design.Pieces {
		if piece.Shape != protocol.ShapeTile {
			buildings = append(buildings, piece.Area)
		}
	}
	lay.least = cmp.Or(lay.least, len(buildings))
	l, woodcutters := t.land(), t.all("woodcutter")
	var candidates []candidate
	for b := range l.grid.blocks(l.area) {
		fitting := 0
		for _, area := range buildings {
			if l.fits(protocol.Rect{Min: area.Min.Add(b.corner), Max: area.Max.Add(b.corner)}) {
				fitting++
			}
		}
		if fitting < lay.least {
			continue
		}
		f, joinable := t.frontageOf(b)
		cost := lay.where(b)
		if !joinable || cost >= far {
			continue
		}
		cost += 2*f.cost + f.unpaved/4 + int32(unusedBlockCost*(len(buildings)-fitting)/len(buildings))
		cost += remoteCost * max(t.commuteTo(f.gate)-nextDoor, 0)
		switch trees := t.woods().in(b.area()); {
		case trees == 0 || within(woodcutters, woodReach, b.area().Centre()) == 0:
			cost += treeCost * trees
		case trees < keptWood:
			cost += workedTreeCost * trees
		default:
			continue
		}
		order := protocol.Command{Do: protocol.Stamp, Blueprint: lay.text, At: b.corner}
		candidates = append(candidates, candidate{cost: cost, order: order, area: b.area(), frontage: f})
	}
	c, found := t.best(candidates, func(_ candidate, preview protocol.Preview) bool {
		allowed := 0
		for _, piece := range preview.Pieces {
			if piece.Allowed && t.catalog.Kinds[piece.Kind].Shape != protocol.ShapeTile {
				allowed++
			}
		}
		return allowed >= lay.least
	})
	if !found {
		return wait("There is no room for %s.", withArticle(strings.ToLower(lay.title)))
	}
	return plan{what: lay.title, at: c.area.Centre(), orders: append(t.approach(c.frontage), c.order)}
}
