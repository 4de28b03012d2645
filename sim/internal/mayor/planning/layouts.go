package planning

import (
	"cmp"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// Streets is the blueprint of an empty block. The mayor's own layouts add their buildings to it.
const Streets = "size: 14x8\nroad 0,0-13,0 0,7-13,7 0,0-0,7 13,0-13,7\n"

// Layout is a blueprint of one block, and how to choose a block for it.
type Layout struct {
	Title string
	Text  string
	Least int // the fewest of its buildings that have to fit, or zero for all

	Where BlockJudge
}

// BlockJudge says how bad the inside of a block is for a layout, in tiles of walking, or Far if it will not do.
type BlockJudge func(inside protocol.Rect) int32

// Around prefers the blocks nearest a tile, and allows none further than reach.
func Around(tile protocol.Tile, reach int32) BlockJudge {
	return func(inside protocol.Rect) int32 {
		if distance := Apart(inside.Centre(), tile); distance <= reach {
			return distance
		}
		return Far
	}
}

// ByBlock judges a block as it would a building in the middle of its northern street.
func (j Judge) ByBlock() BlockJudge {
	return func(inside protocol.Rect) int32 {
		return j(inside, protocol.Tile{X: inside.Centre().X, Y: inside.Min.Y - 1})
	}
}

// These weigh the faults of a block against its distance, in tiles.
const (
	unusedBlockCost = 40 // if none of the layout fitted, and a share of it for a part
	remoteCost      = 3  // for each step beyond nextDoor from the nearest home, as somebody has to go and build it
	treeCost        = 1
	workedTreeCost  = 4 // for a tree that a woodcutter would lose
)

// nextDoor is the walk from a home within which a block counts as part of the town, in steps.
const nextDoor = 20

// WoodReach is how far around a woodcutter the trees count as its own, in tiles.
const WoodReach = 14

// keptWood is how many of a woodcutter's trees save a block from being built on at all.
const keptWood = 18

// Stamp plans a layout on the best block, with the street or bridge that it takes to reach it.
// The plan is zero if any of the layout is locked.
func (t *Town) Stamp(lay Layout) Plan {
	design := t.design(lay.Text)
	if design == nil {
		return Plan{}
	}
	var buildings []protocol.Rect
	for _, piece := range design.Pieces {
		if piece.Shape != protocol.ShapeTile {
			buildings = append(buildings, piece.Area)
		}
	}
	lay.Least = cmp.Or(lay.Least, len(buildings))
	l, woodcutters := t.land(), t.All("woodcutter")
	var candidates []candidate
	for b := range l.grid.blocks(l.area) {
		fitting := 0
		for _, area := range buildings {
			if l.fits(protocol.Rect{Min: area.Min.Add(b.corner), Max: area.Max.Add(b.corner)}) {
				fitting++
			}
		}
		if fitting < lay.Least {
			continue
		}
		f, joinable := t.frontageOf(b)
		cost := lay.Where(b.inside())
		if !joinable || cost >= Far {
			continue
		}
		cost += 2*f.cost + f.unpaved/4 + int32(unusedBlockCost*(len(buildings)-fitting)/len(buildings))
		cost += remoteCost * max(t.commuteTo(f.gate)-nextDoor, 0)
		switch trees := t.Trees(b.area()); {
		case trees == 0 || Within(woodcutters, WoodReach, b.area().Centre()) == 0:
			cost += treeCost * trees
		case trees < keptWood:
			cost += workedTreeCost * trees
		default:
			continue
		}
		order := protocol.Command{Do: protocol.Stamp, Blueprint: lay.Text, At: b.corner}
		candidates = append(candidates, candidate{cost: cost, order: order, area: b.area(), frontage: f})
	}
	c, found := t.best(candidates, func(_ candidate, preview protocol.Preview) bool {
		return t.allowedBuildings(preview) >= lay.Least
	})
	if !found {
		return Wait("There is no room for %s.", words.WithArticle(strings.ToLower(lay.Title)))
	}
	return Plan{What: lay.Title, At: c.area.Centre(), Orders: append(t.approach(c.frontage), c.order)}
}
