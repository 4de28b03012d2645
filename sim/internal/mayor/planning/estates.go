package planning

import (
	"strings"

	"hearthgrid/internal/blueprint"
	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// Estate is a blueprint of several blocks, and how to choose a place for it. Rough ground always takes some of one.
type Estate struct {
	Title        string
	Text         string
	LeastPercent int32 // of the ground of its buildings, which has to be free
	// Where is given the whole area, with the streets around it.
	Where BlockJudge
}

// lostPercentCost is how many tiles further the mayor goes to fit one more percent of an estate.
const lostPercentCost = 2

// StampEstate plans an estate at the best place on the grid, with the street that leads to it. The plan is zero
// if any of it is locked.
func (t *Town) StampEstate(e Estate) Plan {
	design := t.design(e.Text)
	if design == nil {
		return Plan{}
	}
	var buildings []protocol.Rect
	var streets []protocol.Tile
	for _, piece := range design.Pieces {
		if piece.Shape == protocol.ShapeTile {
			streets = append(streets, piece.Area.Min)
		} else {
			buildings = append(buildings, piece.Area)
		}
	}
	l := t.land()
	var candidates []candidate
	for b := range l.grid.blocks(l.area) {
		area := protocol.Rect{Min: b.corner, Max: b.corner.Add(design.Size)}
		if area.Intersect(l.area) != area {
			continue
		}
		percent := l.percentFitting(buildings, b.corner)
		if percent < e.LeastPercent {
			continue
		}
		f := t.nearestGate(streets, b.corner)
		if cost := e.Where(area); cost < Far && f.cost < Far {
			cost += 2*f.cost + lostPercentCost*(100-percent) + remoteCost*max(t.commuteTo(f.gate)-nextDoor, 0)
			order := protocol.Command{Do: protocol.Stamp, Blueprint: e.Text, At: b.corner}
			candidates = append(candidates, candidate{cost: cost, order: order, area: area, frontage: f})
		}
	}
	c, found := t.best(candidates, func(_ candidate, preview protocol.Preview) bool {
		return int32(t.allowedBuildings(preview))*200 >= int32(len(buildings))*e.LeastPercent
	})
	if !found {
		return Wait("There is no room for %s.", words.WithArticle(strings.ToLower(e.Title)))
	}
	return Plan{What: e.Title, At: c.area.Centre(), Orders: append(t.approach(c.frontage), c.order)}
}

// design reads a blueprint. It returns nil if any of it is locked or hidden, or if a mod has changed the size of one of its buildings.
func (t *Town) design(text string) *blueprint.Blueprint {
	design, err := blueprint.Parse(withStandIns(text, t.Catalog), t.Catalog.Kinds)
	if err != nil {
		return nil
	}
	for _, piece := range design.Pieces {
		if !t.canOrder(&t.Catalog.Kinds[piece.Kind]) {
			return nil
		}
	}
	return design
}

func (t *Town) allowedBuildings(preview protocol.Preview) (allowed int) {
	for _, piece := range preview.Pieces {
		if piece.Allowed && t.Catalog.Kinds[piece.Kind].Shape != protocol.ShapeTile {
			allowed++
		}
	}
	return allowed
}

// percentFitting returns the share of a blueprint's buildings that would fit at a corner, weighing each by its side.
func (l *land) percentFitting(buildings []protocol.Rect, corner protocol.Tile) int32 {
	var fitting, all int32
	for _, area := range buildings {
		side := area.Max.X - area.Min.X
		all += side
		if l.fits(protocol.Rect{Min: area.Min.Add(corner), Max: area.Max.Add(corner)}) {
			fitting += side
		}
	}
	return 100 * fitting / all
}

// nearestGate returns where a blueprint's streets would be cheapest to join to the network.
func (t *Town) nearestGate(streets []protocol.Tile, corner protocol.Tile) frontage {
	l, n, f := t.land(), t.network(), frontage{cost: Far}
	for _, offset := range streets {
		if tile := offset.Add(corner); n.cost.At(tile) < f.cost && l.At(tile).pavable() {
			f.gate, f.cost = tile, n.cost.At(tile)
		}
	}
	return f
}
